//! The textbook searches, one to a file.

pub mod astar;
pub mod bfs;
pub mod dijkstra;
pub mod dp;
pub mod manhattan;
pub mod rook;
pub mod tree;
pub mod zero_one;
