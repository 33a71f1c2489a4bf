//! The whole game without a window or a graphics card: real input events in, and out come the
//! labels on the screen, the entities and the files.

mod access;
mod boards;
mod bounds;
mod campaign;
mod cancelling;
mod company;
mod controls;
mod drawing;
mod editing;
mod editor_files;
mod failure;
mod handing_over;
mod harness;
mod importing;
mod journey;
mod keyboards;
mod ladder;
mod late_results;
mod looks;
mod monkey;
mod packs;
mod playing;
mod pointing;
mod receiving;
mod reviewing;
mod saving;
mod spoiling;
mod standards;
mod timing;
