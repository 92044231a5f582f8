//! The command line. The comments on commands and flags are their `--help`.

mod live;
mod predict;
mod review;
mod shared;
mod tools;

use clap::{Parser, Subcommand};

pub use self::live::{Demo, Graphics, Play, Replay, Watch};
pub use self::predict::{Advice, Predict, Sampling};
pub use self::review::{Report, Verify};
pub use self::shared::{Hack, Links, Recording};
pub use self::tools::{Completions, Doctor, Man, Script, Tables, Trainers};
use crate::gen2::sample::WORKER_COMMAND;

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
