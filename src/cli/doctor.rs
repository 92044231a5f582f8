//! `mindreader doctor`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::Result;
use tokio::time::{Instant, timeout_at};

use super::args::Doctor;
use super::{inputs, printable, script};
use crate::edition::Edition;
use crate::game::Basis;
use crate::hints::Hints;
use crate::output::wording;
use crate::source::embedded::{self, Core, CoreError};
use crate::source::external::{Emulator, Link};
use crate::source::{self, Cartridge, Event};

/// Long enough for every source to have asked twice.
const LISTENING_TIME: Duration = Duration::from_millis(900);

/// What was found, or else what to do about it.
type Finding = Result<String, String>;

pub fn run(args: &Doctor) -> Result<()> {
    let (hints, links) = (args.hack.hints(None)?, args.links.resolve()?);
    let script = script::leave_for(&links);
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let probes = links.iter().map(|link| probe(link, &hints, script.as_deref()));
    let emulators = runtime.block_on(futures_util::future::join_all(probes));

    let out = &mut io::stdout().lock();
    writeln!(out, "Emulators, for `watch`")?;
    for (link, finding) in links.iter().zip(emulators) {
        report(out, &link.emulator().to_string(), finding)?;
    }
    writeln!(out, "\nThe mGBA core, for `play`")?;
    report(out, "Core", core(args.core.clone()))?;

    writeln!(out, "\nROMs")?;
    let roms = rom_files(&args.roms);
    if roms.is_empty() {
        report(out, "None here", Err("name a ROM or its folder: mindreader doctor ROM".into()))?;
    }
    for path in roms {
        let cartridge = inputs::cartridge(&path).map_err(|error| format!("{error:#}"));
        report(
            out,
            &format!("{path:?}"),
            cartridge.and_then(|cartridge| verdict(&hints, &cartridge)),
        )?;
    }
    Ok(())
}

fn report(out: &mut impl Write, subject: &str, finding: Finding) -> io::Result<()> {
    let mark = if finding.is_ok() { "ok" } else { "--" };
    let (Ok(text) | Err(text)) = finding;
    writeln!(out, "  {mark}  {subject}: {}", printable(text).replace('\n', "\n      "))
}

async fn probe(link: &Link, hints: &Hints, script: Option<&Path>) -> Finding {
    let emulator = link.emulator();
    let mut advice = format!("not found. {}.", wording::how_to_connect(emulator));
    match (emulator, script) {
        (Emulator::Mgba | Emulator::BizHawk, Some(script)) => {
            advice += &format!("\nThe script is {script:?}.")
        }
        (Emulator::RetroArch, _) => {
            advice += "\nThat opens its commands to your whole network, so use a firewall."
        }
        _ => {}
    }
    let (sender, mut events) = source::channel();
    let (task, deadline) =
        (tokio::spawn(link.clone().follow(sender)), Instant::now() + LISTENING_TIME);
    let mut finding = Err(advice);
    while let Ok(Some(event)) = timeout_at(deadline, events.recv()).await {
        match event {
            Event::Connected(_) => finding = Ok("found, but it is paused or has no game".into()),
            Event::Loaded(cartridge) => {
                finding = verdict(hints, &cartridge).map(|game| format!("running {game}"))
            }
            Event::Notice(problem) => {
                finding = Err(problem);
                break;
            }
            _ => {}
        }
    }
    task.abort();
    finding
}

fn verdict(hints: &Hints, cartridge: &Cartridge) -> Finding {
    let Some(edition) =
        Edition::identify(hints, cartridge).map_err(|refusal| refusal.to_string())?
    else {
        return Ok("a ROM that can't be seen; `watch --rom FILE` has it checked".into());
    };
    let (game, basis) = edition.game();
    Ok(match basis {
        Basis::Retail => game.to_string(),
        Basis::Modified => format!("a modified {game}, with the retail AI"),
        Basis::Measured | Basis::MovesMeasured => {
            format!("a modified {game}, whose own AI is measured")
        }
        Basis::Assumed | Basis::Published => format!("what is assumed to be {game}"),
    })
}

fn core(named: Option<PathBuf>) -> Finding {
    let path = named.map_or_else(embedded::find_core, Ok).map_err(|missing| missing.to_string())?;
    // Getting as far as refusing an empty ROM shows that it works.
    match Core::open(&path, &[]) {
        Ok(_) | Err(CoreError::NotARom) => Ok(format!("{path:?}")),
        Err(error) => Err(format!("{path:?}: {:#}", anyhow::Error::new(error))),
    }
}

fn rom_files(named: &[PathBuf]) -> Vec<PathBuf> {
    let is_rom = |path: &PathBuf| {
        path.extension()
            .is_some_and(|end| ["gb", "gbc", "gba"].iter().any(|rom| end.eq_ignore_ascii_case(rom)))
    };
    let expand = |path: &PathBuf| match std::fs::read_dir(path) {
        Ok(entries) => entries.flatten().map(|entry| entry.path()).filter(is_rom).collect(),
        Err(_) => vec![path.clone()],
    };
    let mut files: Vec<_> = if named.is_empty() {
        expand(&".".into())
    } else {
        named.iter().flat_map(expand).collect()
    };
    files.sort();
    files
}
