mod analysis;
mod graph;
mod hints_and_reviews;
mod ideas;
mod naive;
mod searches;
