//! The command line.

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand};

use crate::game::Game;
use crate::source::desktop::DEFAULT_PORT;

const EXAMPLES: &str = "\
Examples:
  mindreader demo                     See a real fight, with nothing to set up
  mindreader                          Follow desktop mGBA
  mindreader play crystal.gbc         Play in the terminal, beside the panel
  mindreader predict wram.bin --json  Predict from a RAM dump";

/// Exact odds of the enemy's next action in Pokémon Gold, Silver and Crystal
#[derive(Debug, Parser)]
#[command(version, after_help = EXAMPLES, args_conflicts_with_subcommands = true)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub watch: Watch,
}

#[derive(Debug, Subcommand)]
pub enum Command {
    /// Play a bundled recording of a real gym fight through the panel
    Demo(Demo),
    /// Follow a running mGBA (the default)
    Watch(Watch),
    /// Run a ROM on the embedded mGBA core, beside the panel
    Play(Play),
    /// Predict the enemy's action from RAM dumps
    Predict(Predict),
    /// Hand out the Lua script that links desktop mGBA to `watch`
    Script(Script),
    /// Write a ROM's moves, types, species, items and trainers as CSV files
    Tables(Tables),
}

#[derive(Debug, Args)]
pub struct Demo {
    /// Print one JSON object a line, in place of the panel
    #[arg(long)]
    pub json: bool,
}

#[derive(Debug, Args)]
pub struct Live {
    /// Follow this game's rules on a ROM that isn't recognised
    #[arg(long, ignore_case = true)]
    pub game: Option<Game>,
    /// Print one JSON object a line, in place of the panel
    #[arg(long)]
    pub json: bool,
}

#[derive(Debug, Args)]
pub struct Port {
    /// The port on this computer that mGBA's script listens on
    #[arg(long, default_value_t = DEFAULT_PORT, value_parser = clap::value_parser!(u16).range(1..))]
    pub port: u16,
}

#[derive(Debug, Args)]
pub struct Watch {
    #[command(flatten)]
    pub link: Port,
    #[command(flatten)]
    pub live: Live,
}

#[derive(Debug, Args)]
pub struct Play {
    /// The game
    pub rom: PathBuf,
    /// mGBA's libretro core [default: where packages and RetroArch put it]
    #[arg(long, value_name = "FILE", env = "MINDREADER_CORE")]
    pub core: Option<PathBuf>,
    /// The battery save [default: the ROM's name with .sav]
    #[arg(long, value_name = "FILE")]
    pub save: Option<PathBuf>,
    /// How to draw the game
    #[arg(long, value_name = "KIND", default_value = "auto")]
    pub graphics: Graphics,
    /// Run this many frames as fast as possible, then stop
    #[arg(long, value_name = "N")]
    pub frames: Option<u64>,
    #[command(flatten)]
    pub live: Live,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Graphics {
    Auto,
    Kitty,
    Sixel,
    Blocks,
}

#[derive(Debug, Args)]
pub struct Predict {
    /// Dumps of WRAM, of 8 or 32 KiB, taken at the battle menu
    #[arg(required = true, value_name = "FILE")]
    pub files: Vec<PathBuf>,
    /// The game [default: worked out from the RAM]
    #[arg(long, ignore_case = true)]
    pub game: Option<Game>,
    /// The ROM that the dumps came from, to identify the game by
    #[arg(long, value_name = "FILE")]
    pub rom: Option<PathBuf>,
    /// Print one JSON object for each file
    #[arg(long)]
    pub json: bool,
}

#[derive(Debug, Args)]
pub struct Script {
    /// Where to write it [default: standard output]
    pub file: Option<PathBuf>,
    #[command(flatten)]
    pub link: Port,
}

#[derive(Debug, Args)]
pub struct Tables {
    /// The game
    pub rom: PathBuf,
    /// The folder to write to
    pub folder: PathBuf,
    /// The game that the ROM is based on, if it isn't recognised
    #[arg(long, ignore_case = true)]
    pub game: Option<Game>,
}
