//! The command line.

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand};

use crate::game::Game;
use crate::gen2::sample::WORKER_COMMAND;
use crate::gen2::sweep::Sweep;
use crate::source::external::MGBA_PORT;

const EXAMPLES: &str = "\
Examples:
  mindreader demo                     See a real fight, with nothing to set up
  mindreader                          Follow mGBA, BizHawk, RetroArch or GSE
  mindreader play crystal.gbc         Play in the terminal, beside the panel
  mindreader predict game.ss1 --json  Predict from a save state
  mindreader trainers whitney         Look a trainer up
  mindreader report                   Look back over your fights";

const PREDICT_EXAMPLES: &str = "\
Examples:
  mindreader predict game.ss1                        The odds, and damage both ways
  mindreader predict game.ss1 --scenario > now.toml  The same battle, to edit
  mindreader predict now.toml --advice               Thresholds, and each choice's risks
  mindreader predict now.toml --vary player.hp       A table over your HP
  mindreader predict game.sav --trainer Whitney --plan \"X Attack, then Headbutt\"
  mindreader predict game.ss1 --rom hack.gbc --sample 10000";

const VERIFY_EXAMPLES: &str = "\
Examples:
  mindreader verify run.mrec
  mindreader verify run.bk2 --rom gold.gbc --core libgambatte.dll --boot-rom gbc_bios.bin";

/// Exact odds of the enemy's next action in Pokémon Gold, Silver and Crystal
///
/// It also predicts who comes in next in Gen 3, which item a trainer uses in Gen 4, and the hacks Lucid and Utopia.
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
    /// Follow a running emulator (the default)
    Watch(Watch),
    /// Run a ROM on the embedded mGBA core, beside the panel
    Play(Play),
    /// Predict the enemy's action from scenarios, save states or RAM dumps
    #[command(after_help = PREDICT_EXAMPLES)]
    Predict(Predict),
    /// List trainers, with their parties, items and AI
    Trainers(Trainers),
    /// Step through a recording in the panel
    Replay(Replay),
    /// Compare recorded predictions with what the enemy really did
    Report(Report),
    /// Check that every AI decision in a recording or a movie was possible
    #[command(after_help = VERIFY_EXAMPLES)]
    Verify(Verify),
    /// Say which emulators, core and ROMs can be found, and what to do about the rest
    Doctor(Doctor),
    /// Hand out the Lua script that links mGBA or BizHawk to `watch`
    Script(Script),
    /// Write a ROM's moves, types, species, items and trainers as CSV files
    Tables(Tables),
    /// Print a shell's completions
    Completions(Completions),
    /// Write the man pages
    Man(Man),
    /// Run trials for another mindreader, which starts this itself
    #[command(name = WORKER_COMMAND, hide = true)]
    SampleWorker,
}

#[derive(Debug, Args)]
pub struct Demo {
    /// Print one JSON object a line, in place of the panel
    #[arg(long)]
    pub json: bool,
}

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

#[derive(Debug, Args)]
pub struct Replay {
    /// The recording
    pub recording: PathBuf,
    /// Print one JSON object a line, in place of the panel
    #[arg(long)]
    pub json: bool,
}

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
pub struct Predict {
    /// Scenarios in TOML or JSON, or save states or dumps of WRAM taken while the player is choosing
    #[arg(required = true, value_name = "FILE")]
    pub files: Vec<PathBuf>,
    /// Print one JSON object for each file
    #[arg(long, group = "form")]
    pub json: bool,
    #[command(flatten)]
    pub advice: super::predict::advice::Advice,
    /// Fight this trainer with the file's party, which may also be a battery save or outside a battle
    #[arg(long, value_name = "NAME", conflicts_with = "sample")]
    pub trainer: Option<String>,
    /// Print a table over one value: player.hp, enemy.level=18..22, player.dvs.defense, enemy.stages.attack, player.rage
    #[arg(long, value_name = "VALUE[=FROM..TO]", conflicts_with = "sample")]
    pub vary: Option<Sweep>,
    /// Print that table as CSV
    #[arg(long, group = "form", requires = "vary")]
    pub csv: bool,
    /// Print that table as Markdown
    #[arg(long, group = "form", requires = "vary")]
    pub markdown: bool,
    /// Print the battle as a scenario, to edit or share
    #[arg(long, group = "form", conflicts_with_all = ["vary", "any_advice", "sample"])]
    pub scenario: bool,
    /// The ROM that the files came from
    #[arg(long, value_name = "FILE")]
    pub rom: Option<PathBuf>,
    #[command(flatten)]
    pub sampling: Sampling,
    #[command(flatten)]
    pub hack: Hack,
}

#[derive(Debug, Args)]
pub struct Sampling {
    /// Also measure the odds, by having the ROM pick a move N times [default: 10000 on a ROM with its own AI]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    pub sample: Option<u64>,
    /// mGBA's libretro core, to measure on [default: where packages and RetroArch put it]
    #[arg(long, value_name = "FILE", env = "MINDREADER_CORE")]
    pub core: Option<PathBuf>,
}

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
