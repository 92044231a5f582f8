//! Groups of flags that several commands take.

use std::path::PathBuf;

use clap::Args;

use crate::game::Game;

#[derive(Debug, Args)]
#[command(next_help_heading = "The ROM")]
pub struct Hack {
    /// The game, where nothing else tells
    #[arg(long, ignore_case = true)]
    pub game: Option<Game>,
    /// The .sym file of a hack that moves RAM or code
    #[arg(long, value_name = "FILE")]
    pub symbols: Option<PathBuf>,
    /// Give the retail AI's odds, marked as assumed, on a ROM whose AI differs or can't be checked, and don't measure it
    #[arg(long)]
    pub assume_retail_ai: bool,
}

#[derive(Debug, Default, PartialEq, Eq, Args)]
#[command(next_help_heading = "Emulators (all are looked for, unless some are named)")]
pub struct Links {
    /// mGBA, whose script listens on this port
    #[arg(long, value_name = "PORT", value_parser = clap::value_parser!(u16).range(1..))]
    pub mgba: Option<Option<u16>>,
    /// BizHawk, whose script is in this folder
    #[arg(long, value_name = "FOLDER")]
    pub bizhawk: Option<Option<PathBuf>>,
    /// RetroArch, on this computer or at this address
    #[arg(long, value_name = "HOST:PORT")]
    pub retroarch: Option<Option<String>>,
    /// GSE, found by name or by this process id
    #[arg(long, value_name = "PID")]
    pub gse: Option<Option<u32>>,
}

#[derive(Debug, Args)]
pub struct Recording {
    /// Record to this new file [default: one in the data folder]
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
    /// Don't record
    #[arg(long, conflicts_with = "record")]
    pub no_record: bool,
}
