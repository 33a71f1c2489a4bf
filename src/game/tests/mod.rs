//! The whole game without a window or a graphics card: real input events in, and out come the
//! labels on the screen, the entities and the files.

mod accessibility;
mod appearance;
mod boards;
mod editor;
mod failures;
mod harness;
mod job_limits;
mod keyboards;
mod late_results;
mod library;
mod play;
mod random_input;
mod timing;
