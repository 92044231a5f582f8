//! `mindreader predict`.

use std::path::PathBuf;

use clap::Args;

use super::Hack;
use crate::gen2::sweep::Sweep;

#[derive(Debug, Args)]
pub struct Predict {
    /// Scenarios in TOML or JSON, or save states or dumps of WRAM taken while the player is choosing
    #[arg(required = true, value_name = "FILE")]
    pub files: Vec<PathBuf>,
    /// Print one JSON object for each file
    #[arg(long, group = "form")]
    pub json: bool,
    #[command(flatten)]
    pub advice: Advice,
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

#[derive(Debug, Default, Args)]
#[group(id = "any_advice")]
pub struct Advice {
    /// Add the HP values at which the odds change, and what each of your choices risks this turn
    #[arg(long)]
    pub advice: bool,

    /// Also search for best play, and give each choice's chance to win. It takes a few seconds
    #[arg(long)]
    pub best: bool,

    /// Play out the whole fight by a plan, such as "X Attack twice, then Strength; Potion below 20 HP"
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub plan: Option<String>,

    /// Find the lowest starting HP at which the plan wins this often
    #[arg(long, value_name = "PERCENT", requires = "plan", value_parser = percentage)]
    pub win: Option<f64>,

    /// Play the plan this many times [default: exact if small, or else enough for ±0.3 point]
    #[arg(long, value_name = "N", requires = "plan", value_parser = clap::value_parser!(u32).range(1..=100_000_000))]
    pub playouts: Option<u32>,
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

/// Such as "95" or "99.5%". Less than 1 with no sign is a share, as in the JSON.
fn percentage(text: &str) -> Result<f64, &'static str> {
    let number: f64 = text.trim_end_matches('%').trim().parse().unwrap_or(f64::NAN);
    let share = if number < 1.0 && !text.ends_with('%') { number } else { number / 100.0 };
    (share > 0.0 && share < 1.0).then_some(share).ok_or("give a percentage above 0 and below 100")
}
