//! The commands that look things up, or help with setting up.

use std::path::PathBuf;

use clap::Args;

use super::{Hack, Links};
use crate::game::Game;
use crate::source::external::MGBA_PORT;

#[derive(Debug, Args)]
pub struct Trainers {
    /// Part of a trainer's class or name, or a species in the party [default: everyone]
    pub query: Vec<String>,
    /// The game
    #[arg(long, ignore_case = true, default_value = "crystal")]
    pub game: Game,
    /// A modified Gold, Silver or Crystal, to list its own trainers
    #[arg(long, value_name = "FILE", conflicts_with = "game")]
    pub rom: Option<PathBuf>,
    /// Print one JSON object for each trainer
    #[arg(long)]
    pub json: bool,
}

#[derive(Debug, Args)]
pub struct Doctor {
    /// ROMs to check, or folders of them [default: the current folder]
    #[arg(value_name = "ROM")]
    pub roms: Vec<PathBuf>,
    /// mGBA's libretro core [default: where packages and RetroArch put it]
    #[arg(long, value_name = "FILE", env = "MINDREADER_CORE")]
    pub core: Option<PathBuf>,
    #[command(flatten)]
    pub hack: Hack,
    #[command(flatten)]
    pub links: Links,
}

#[derive(Debug, Args)]
pub struct Script {
    /// Where to write it [default: standard output]
    pub file: Option<PathBuf>,
    /// The port for it to listen on in mGBA
    #[arg(long, default_value_t = MGBA_PORT, value_parser = clap::value_parser!(u16).range(1..))]
    pub port: u16,
}

#[derive(Debug, Args)]
pub struct Tables {
    /// The game
    pub rom: PathBuf,
    /// The folder to write to
    pub folder: PathBuf,
    #[command(flatten)]
    pub hack: Hack,
}

#[derive(Debug, Args)]
pub struct Completions {
    /// The shell
    pub shell: clap_complete::Shell,
}

#[derive(Debug, Args)]
pub struct Man {
    /// The folder to write to, such as ~/.local/share/man/man1
    pub folder: PathBuf,
}
