//! `mindreader report`.

use std::io::Write;
use std::process::ExitCode;

use anyhow::Result;

use super::args::Report;
use super::review::{self, Recording};
use super::{NOT_DONE, is_closed_pipe, say, standard_output};
use crate::output::review::{csv, html, json, text};
use crate::review::{Summary, Verdict};

pub fn run(args: &Report) -> Result<ExitCode> {
    let files = review::recordings(&args.recordings)?;
    let out = &mut standard_output();
    let (mut summary, mut object) = (Summary::default(), json::Object::default());
    let mut failures = Vec::new();
    if args.csv {
        out.write_all(csv::HEADER.as_bytes())?;
    }
    for file in &files {
        summary.begin_file(review::short_name(file));
        let mut hear = |verdict: Verdict| {
            summary.add(&verdict);
            match verdict {
                Verdict::Turn(turn) if args.json => object.turn(out, &summary.row(turn))?,
                Verdict::Turn(turn) if args.csv => csv::turn(out, &summary.row(turn))?,
                _ => {}
            }
            Ok(())
        };
        match Recording::open(file).and_then(|recording| recording.judge(&mut hear)) {
            Err(error) if is_closed_pipe(&error) => return Err(error),
            Err(error) => failures.push(format!("{error:#}")),
            Ok(end) => end.mention(file),
        }
    }

    let nothing_read = failures.len() == files.len() && summary.fights().is_empty();
    match args {
        Report { json: true, .. } => {
            let error = (!failures.is_empty()).then(|| ("error", failures.join("; ").into()));
            object.finish(out, &summary, error.as_slice())?;
        }
        Report { csv: true, .. } => {}
        _ if nothing_read => {}
        Report { html: true, .. } => html::page(out, &summary)?,
        _ => text::report(out, &summary)?,
    }
    out.flush()?;
    failures.iter().for_each(say);
    Ok(if failures.is_empty() { ExitCode::SUCCESS } else { ExitCode::from(NOT_DONE) })
}
