//! The commands that judge a finished run.

use std::path::PathBuf;

use clap::Args;

use super::Hack;

#[derive(Debug, Args)]
pub struct Report {
    /// Recordings, or folders of them [default: all in the data folder]
    #[arg(value_name = "RECORDING")]
    pub recordings: Vec<PathBuf>,
    /// Print one JSON object
    #[arg(long, group = "form")]
    pub json: bool,
    /// Print a row for each turn
    #[arg(long, group = "form")]
    pub csv: bool,
    /// Print a web page, with plots
    #[arg(long, group = "form")]
    pub html: bool,
}

#[derive(Debug, Args)]
pub struct Verify {
    /// A recording, or a movie: BizHawk's .bk2 or .tasproj, or GSE's .gm2
    #[arg(value_name = "RECORDING|MOVIE")]
    pub file: PathBuf,
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
    /// The movie's ROM
    #[arg(long, value_name = "FILE")]
    pub rom: Option<PathBuf>,
    /// The Gambatte library that comes with BizHawk
    #[arg(long, value_name = "FILE")]
    pub core: Option<PathBuf>,
    /// The movie's boot ROM
    #[arg(long, value_name = "FILE")]
    pub boot_rom: Option<PathBuf>,
    #[command(flatten)]
    pub hack: Hack,
}
