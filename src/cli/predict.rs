//! `mindreader predict`.

use std::io::{self, BufWriter, Write};
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Context, Result};

use super::args::Predict;
use super::{NOT_DONE, say, setup};
use crate::game::Game;
use crate::gen2::{describe, ram};
use crate::output::{json, text};
use crate::prediction::Prediction;
use crate::source::states;

pub fn run(args: &Predict) -> Result<ExitCode> {
    let game = match &args.rom {
        Some(rom) => Some(setup::read_rom(rom, args.game)?.0),
        None => args.game,
    };
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    let mut status = ExitCode::SUCCESS;
    for file in &args.files {
        match predict(file, game).with_context(|| format!("{file:?}")) {
            Ok(prediction) if args.json => json::write(&mut out, &prediction)?,
            Ok(prediction) if args.files.len() == 1 => text::prediction(&mut out, &prediction)?,
            Ok(prediction) => {
                writeln!(out, "{file:?}")?;
                text::prediction(&mut out, &prediction)?;
                writeln!(out)?;
            }
            Err(error) => {
                let error = format!("{error:#}");
                out.flush()?;
                say(&error);
                if args.json {
                    json::write(&mut out, &json::Failure { error })?;
                }
                status = ExitCode::from(NOT_DONE);
            }
        }
    }
    out.flush()?;
    Ok(status)
}

fn predict(file: &Path, game: Option<Game>) -> Result<Prediction> {
    let (game, battle) = ram::read_at_menu(&states::read(file)?.wram, game)?;
    Ok(describe::predict(game, &battle)?)
}
