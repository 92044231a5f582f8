//! `mindreader predict`.

mod sample;
mod typed;

use std::io::Write;
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Context, Result};

use self::sample::Measurer;
use super::args::Predict;
use super::{NOT_DONE, say, standard_output};
use crate::files;
use crate::gen2::edition::Edition;
use crate::gen2::identify::{Hints, Refusal};
use crate::output::{json, text, wording};
use crate::prediction::Prediction;
use crate::scenario::Scenario;
use crate::source::{Cartridge, states};

pub fn run(args: &Predict) -> Result<ExitCode> {
    let mut predictor = Predictor {
        hints: args.hack.hints(args.rom.as_deref())?,
        measurer: Measurer::new(&args.sampling),
        last: None,
    };
    let mut any_rolled = false;
    let mut out = standard_output();
    let mut status = ExitCode::SUCCESS;
    for file in &args.files {
        let result = predictor.predict(file).map(|(prediction, is_state)| {
            any_rolled |= is_state && prediction.rests_on_an_earlier_roll();
            prediction
        });
        match result.with_context(|| format!("{file:?}")) {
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
    if any_rolled && !args.json {
        say(wording::ALREADY_ROLLED);
    }
    Ok(status)
}

struct Predictor {
    hints: Hints,
    measurer: Measurer,
    /// Checking a modified ROM takes far longer than a prediction, and most files share one.
    last: Option<(Cartridge, Result<Option<Edition>, Refusal>)>,
}

impl Predictor {
    /// The prediction, and whether the file is a save state.
    fn predict(&mut self, file: &Path) -> Result<(Prediction, bool)> {
        let bytes = files::read(file, states::FILE_LIMIT)?;
        if Scenario::recognises(&bytes) {
            self.measurer.refuse_scenario()?;
            return Ok((typed::predict(&Scenario::parse(&bytes)?, self.hints.game)?, false));
        }
        let snapshot = states::parse(&bytes)?;
        let cartridge = &snapshot.cartridge;
        self.last.take_if(|(last, _)| last != cartridge);
        let (_, known) =
            self.last.get_or_insert_with(|| (cartridge.clone(), self.hints.identify(cartridge)));
        let (edition, battle) = Edition::read(known.clone()?, &snapshot.wram)?;
        let prediction = self.measurer.predict(&self.hints, &snapshot, edition, &battle)?;
        Ok((prediction, snapshot.is_state()))
    }
}
