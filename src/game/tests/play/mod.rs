//! Tests of playing a level and reviewing it.

mod controls;
mod fences;
mod ice_companions_sentries;
mod playing;
mod pointer;
mod review;
mod spoilers;
