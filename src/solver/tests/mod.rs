mod advice;
mod graph;
mod naive;
mod searches;
