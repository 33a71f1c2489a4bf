mod advice;
mod naive;
mod searches;
