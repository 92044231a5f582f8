//! The battle engine, against the real game and against itself.

mod beat_up;
mod compare;
mod damage;
mod kept;
mod properties;
mod random;
mod real_turns;
mod retorts;
mod trials;
mod walks;
