//! Tests of behaviour, through the library's public face and the real binary.

mod autoplay;
mod corpus;
mod demo;
mod movies;
mod panel;
mod play;
mod predict;
mod properties;
mod real_games;
mod recordings;
mod roms;
mod rules;
mod save_states;
mod support;
mod turns;
mod watch;
