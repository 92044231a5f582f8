//! Odds as a console rolls them, and odds that are measured on a ROM.

mod hack;
mod odds;
mod picks;
mod sampling;
