//! `mindreader predict`: reads each file, answers what was asked of it, and prints that.

mod advice;
mod answer;
mod editions;
mod sample;
mod subject;

use std::io::Write;
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Context, Result};

use self::answer::{Answer, Answerer};
use self::subject::Reader;
use super::args::Predict;
use super::{NOT_DONE, say, standard_output};
use crate::output::{json, sweep, text, wording};

pub fn run(args: &Predict) -> Result<ExitCode> {
    let hints = args.hack.hints(args.rom.as_deref())?;
    let mut reader = Reader::new(&hints, args.trainer.as_deref());
    let mut answerer = Answerer::new(args, &hints);
    let (mut out, mut status) = (standard_output(), ExitCode::SUCCESS);
    let (mut is_first, mut any_rolled) = (true, false);
    for file in &args.files {
        let answers = reader.read(file).and_then(|subject| {
            let is_state = subject.is_state();
            let answers = answerer.answer(subject)?;
            any_rolled |= is_state && answers.iter().any(Answer::rests_on_an_earlier_roll);
            Ok(answers)
        });
        match answers.with_context(|| format!("{file:?}")) {
            Ok(answers) => {
                for answer in &answers {
                    if !args.json {
                        introduce(&mut out, args, file, std::mem::take(&mut is_first))?;
                    }
                    print(&mut out, args, answer)?;
                }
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

/// Sets one answer apart from the last.
fn introduce(out: &mut impl Write, args: &Predict, file: &Path, is_first: bool) -> Result<()> {
    if !is_first {
        writeln!(out)?;
    }
    if args.files.len() > 1 && !args.csv {
        writeln!(out, "{file:?}")?;
    }
    Ok(())
}

fn print(out: &mut impl Write, args: &Predict, answer: &Answer) -> std::io::Result<()> {
    match answer {
        Answer::Prediction(prediction) if args.json => json::write(out, prediction),
        Answer::Prediction(prediction) => text::prediction(out, prediction),
        Answer::Sweep(path, rows) if args.json => {
            rows.iter().try_for_each(|(value, prediction)| {
                json::write(out, &json::Varied { vary: path, value: *value, prediction })
            })
        }
        Answer::Sweep(path, rows) if args.csv => sweep::csv(out, path, rows),
        Answer::Sweep(path, rows) if args.markdown => sweep::markdown(out, path, rows),
        Answer::Sweep(path, rows) => sweep::text(out, path, rows),
        Answer::Scenario(text) => out.write_all(text.as_bytes()),
    }
}
