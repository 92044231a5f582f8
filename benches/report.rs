//! Times `mindreader report` on a recording of a million turns: real play, over and over.

use std::fs::{self, File};
use std::io::BufWriter;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Result, ensure};
use mindreader::game::RomHash;
use mindreader::hints::Hints;
use mindreader::recording::{Entry, Writer};
use mindreader::session::Session;
use mindreader::source::tape::Tape;
use mindreader::source::{Cartridge, Event};

const TURNS: usize = 1_000_000;

fn main() -> Result<()> {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join("million.mrec");
    write_recording(&path)?;
    for form in [&[][..], &["--html"], &["--csv"], &["--json"]] {
        let mut report = Command::new(env!("CARGO_BIN_EXE_mindreader"));
        report.arg("report").args(form).arg(&path).stdout(Stdio::null());
        let start = Instant::now();
        ensure!(report.status()?.success(), "the report failed");
        println!("report {:<8}{:>6.2} s", form.concat(), start.elapsed().as_secs_f64());
    }
    Ok(())
}

fn write_recording(path: &Path) -> Result<()> {
    let tape = Tape::from_bytes(&fs::read("tests/data/crystal-play.tape")?)?;
    let mut session = Session::new(Hints::default());
    let frames = (0..).zip(tape.frames()).map(|(number, wram)| Event::Frame(number, wram.into()));
    let mut entries = Vec::new();
    for event in [Event::Loaded(Cartridge::hashed(RomHash(tape.rom)))].into_iter().chain(frames) {
        session.take(event);
        entries.extend(session.take_entries());
    }
    let mut writer = Writer::new(BufWriter::new(File::create(path)?))?;
    let mut turns = 0;
    for mut entry in entries.into_iter().cycle() {
        if let Entry::Turn { clock, .. } = &mut entry {
            // A moment of its own, so that it is counted as evidence and not as a repeat.
            *clock = Some(turns as i64);
            turns += 1;
        }
        if turns > TURNS {
            break;
        }
        writer.append(&entry)?;
    }
    ensure!(turns > TURNS, "the tape has no turns");
    Ok(())
}
