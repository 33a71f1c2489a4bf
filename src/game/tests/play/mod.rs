//! Tests of playing a level and reviewing it.

mod controls;
mod fences;
mod hints;
mod ice_companions_sentries;
mod lessons;
mod playing;
mod pointer;
mod review;
mod spoilers;
