//! Odds as a console rolls them, and odds that are measured on a ROM.

mod hack;
mod sampling;
