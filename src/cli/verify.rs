//! `mindreader verify`.

use std::fs::File;
use std::io::{Read, Write};
use std::process::ExitCode;

use anyhow::{Context, Result, bail, ensure};
use indicatif::{ProgressBar, ProgressStyle};

use super::args::Verify;
use super::review::{self, End, Recording};
use super::{NOT_DONE, inputs, is_closed_pipe, say, standard_output};
use crate::ending::Ending;
use crate::files;
use crate::gen2::turns::{self, Moment};
use crate::output::review::{json, text};
use crate::recording::{Entry, Scribe};
use crate::review::{Conclusion, Judge, Summary, Verdict};
use crate::source::movie::{Machine, Movie};

/// The exit status when a decision was impossible.
const REFUTED: u8 = 1;

pub fn run(args: &Verify) -> Result<ExitCode> {
    // Other commands may end quietly when nobody reads on, but here success is a verdict.
    verify(args)
        .or_else(|error| if is_closed_pipe(&error) { Ok(NOT_DONE.into()) } else { Err(error) })
}

fn verify(args: &Verify) -> Result<ExitCode> {
    let out = &mut standard_output();
    let (mut summary, mut object) = (Summary::default(), json::Object::default());
    summary.begin_file(review::short_name(&args.file));
    let progress = ProgressBar::no_length();
    let mut hear = |verdict: Verdict| {
        summary.add(&verdict);
        match verdict {
            Verdict::Turn(turn) if args.json => object.turn(out, &summary.row(turn))?,
            Verdict::Turn(turn) => text::decision(out, &summary.row(turn))?,
            Verdict::NotJudged { frame, why } if !args.json => text::not_judged(out, frame, &why)?,
            _ => {}
        }
        // The list and the bar may share a terminal.
        if progress.length().is_some() {
            progress.suspend(|| out.flush())?;
        }
        Ok(())
    };
    let read = read(args, &progress, &mut hear);
    progress.finish_and_clear();

    let (frames, trouble) = match read {
        Ok(frames) => (frames, None),
        Err(error) if summary.last_turn().is_none() && !args.json => return Err(error),
        Err(error) => (None, Some(format!("{error:#}"))),
    };
    let conclusion = summary.conclusion(trouble);
    if args.json {
        object.finish_verifying(out, &summary, frames, &conclusion)?;
    } else {
        text::conclusion(out, &summary, frames, &conclusion)?;
    }
    out.flush()?;
    Ok(match conclusion {
        Conclusion::Verified => ExitCode::SUCCESS,
        Conclusion::Impossible => ExitCode::from(REFUTED),
        Conclusion::Inconclusive(cause) => {
            say(cause);
            ExitCode::from(NOT_DONE)
        }
    })
}

/// Judges every turn, and gives the length of the run if it is a movie.
fn read(
    args: &Verify,
    progress: &ProgressBar,
    hear: &mut impl FnMut(Verdict) -> Result<()>,
) -> Result<Option<u64>> {
    let mut start = Vec::new();
    (File::open(&args.file).and_then(|file| file.take(8).read_to_end(&mut start)))
        .with_context(|| format!("can't read {:?}", args.file))?;
    if Movie::is_movie(&start) {
        return play_movie(args, progress, hear).map(Some);
    }
    if args.rom.is_some() || args.hack.game.is_some() {
        say("A recording names its own game, so --rom and --game are not used.");
    }
    let end = Recording::open(&args.file)?.judge(hear)?;
    ensure!(end == End::Whole, "the recording was cut short, so the rest of the run is missing");
    Ok(None)
}

fn play_movie(
    args: &Verify,
    progress: &ProgressBar,
    hear: &mut impl FnMut(Verdict) -> Result<()>,
) -> Result<u64> {
    let movie = Movie::open(&args.file).with_context(|| format!("{:?}", args.file))?;
    let Verify { rom: Some(rom_path), core: Some(core), boot_rom: Some(boot_rom), .. } = args
    else {
        bail!(
            "a movie needs --rom, --boot-rom, and --core: the Gambatte library that comes with BizHawk"
        );
    };
    let boot_rom = files::read(boot_rom, files::SAVE_LIMIT)
        .with_context(|| format!("can't read {boot_rom:?}"))?;
    let hints = args.hack.hints(None)?;
    let (edition, rom) = inputs::identified_rom(&hints, rom_path)?;

    let (mut scribe, following) = Scribe::new(edition);
    let mut judge = Judge::default();
    let mut heard = judge.take(following, hear);
    progress
        .set_style(ProgressStyle::with_template("{wide_bar} frame {pos} of {len}, {eta} left")?);
    progress.set_length(movie.frames());

    let machine = Machine { core, rom: &rom, boot_rom: &boot_rom };
    turns::replay(&movie, machine, &hints.symbols(edition.game)?, edition, |moment| {
        let entry = match moment {
            Moment::BattleBegan => Entry::FightBegan,
            Moment::TurnOpened { frame, wram } => scribe.turn(Some(frame), None, wram, false),
            Moment::Settled { action, when_due } => scribe.outcome(action, when_due),
            Moment::BattleEnded { wram } => Entry::FightEnded(
                edition.map.signals(wram).map_or(Ending::Other, |last| Ending::of(&last)),
            ),
            Moment::Reset => Entry::Jumped,
            Moment::Progress { frame } => return progress.set_position(frame),
        };
        if heard.is_ok() {
            heard = judge.take(entry, hear);
        }
    })?;
    heard.and_then(|()| judge.finish(hear)).map(|()| movie.frames())
}
