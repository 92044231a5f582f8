//! Tests of behaviour, through the library's public face and the real binary.

mod autoplay;
mod console;
mod corpus;
mod demo;
mod fight;
mod gen3;
mod gen4;
mod gen9;
mod install;
mod lucid;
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
mod scenarios;
mod support;
mod turns;
mod utopia;
mod watch;
mod what_if;
