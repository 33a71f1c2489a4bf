//! The textbook searches, each in its own file. `tree.rs` has the code that four of them share. They can be
//! chosen on the command line and in the game's solver lab.
//!
//! To *expand* a position is to try every move from it. *Plain* tiles are floor, walls and rough ground.

pub mod astar;
pub mod bfs;
pub mod dijkstra;
pub mod dp;
pub mod manhattan;
pub mod rook;
pub mod tree;
pub mod zero_one;
