mod advice;
mod forks;
mod graph;
mod ideas;
mod naive;
mod searches;
