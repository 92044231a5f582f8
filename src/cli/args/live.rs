//! The commands that show the panel.

use std::path::PathBuf;

use clap::Args;

use super::{Hack, Links, Recording};

#[derive(Debug, Args)]
pub struct Demo {
    /// Print one JSON object a line, in place of the panel
    #[arg(long)]
    pub json: bool,
}

#[derive(Debug, Args)]
pub struct Watch {
    /// Print one JSON object a line, in place of the panel
    #[arg(long)]
    pub json: bool,
    /// Keep the enemy's rolled move and its frame revealed, as for making a TAS
    #[arg(long)]
    pub reveal: bool,
    #[command(flatten)]
    pub recording: Recording,
    /// The ROM's file, for an emulator that doesn't show it
    #[arg(long, value_name = "FILE")]
    pub rom: Option<PathBuf>,
    /// mGBA's libretro core, to measure a ROM with its own AI [default: where packages and RetroArch put it]
    #[arg(long, value_name = "FILE", env = "MINDREADER_CORE")]
    pub core: Option<PathBuf>,
    #[command(flatten)]
    pub hack: Hack,
    #[command(flatten)]
    pub links: Links,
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
    pub recording: Recording,
    /// Print one JSON object a line, in place of the panel
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub hack: Hack,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Graphics {
    Auto,
    Kitty,
    Sixel,
    Blocks,
}

#[derive(Debug, Args)]
pub struct Replay {
    /// The recording
    pub recording: PathBuf,
    /// Print one JSON object a line, in place of the panel
    #[arg(long)]
    pub json: bool,
}
