//! `watch` through many turns of real play, cut into by resets, state loads and disconnects.

mod emulator;

use std::fs::File;
use std::io::{BufRead, BufReader};
use std::process::Stdio;
use std::sync::mpsc::channel;
use std::time::Duration;

use mindreader::recording::{Entry, Reader};

use self::emulator::{Emulator, Fight, Host, Line};
use super::setting;
use crate::support::terminal::Terminal;
use crate::support::{BINARY, Running, Sandbox, eventually};

/// A figure from `/proc/PID/status`.
fn status(process: &str, name: &str) -> u64 {
    let text = std::fs::read_to_string(format!("/proc/{}/status", process.trim())).unwrap();
    let line = text.lines().find_map(|line| line.strip_prefix(name)).unwrap();
    line.split_whitespace().nth(1).unwrap().parse().unwrap()
}

fn turns_recorded(sandbox: &Sandbox) -> u64 {
    let mut reader = Reader::open(&sandbox.path("run.mrec")).unwrap();
    let entries = std::iter::from_fn(|| reader.next_entry().unwrap());
    entries.filter(|entry| matches!(entry, Entry::Turn { .. })).count() as u64
}

/// How many times the emulator connects, and how many turns it plays each time.
fn schedule() -> (u64, u64) {
    let turns = setting("MINDREADER_TURNS", 400);
    let visits = (turns / 1000).max(4);
    (visits, turns / visits)
}

/// The first quarter of the readings is left for the allocator to settle.
fn assert_flat(kibibytes: &[u64], slack: u64) {
    let (settled, most) = (kibibytes[kibibytes.len() / 4], kibibytes.iter().max().unwrap());
    println!("{settled} KiB once settled, at most {most}, at last {:?}", kibibytes.last());
    assert!(*most <= settled + slack, "{kibibytes:?}");
}

fn no_turn_is_lost_or_doubled(fight: Fight, host: Host) {
    let (sandbox, mut emulator) = (Sandbox::new(), Emulator::new(fight, host));
    let mut command = sandbox.command(emulator.watch_command().split(' ').chain(["--json"]));
    let errors = File::create(sandbox.path("errors")).unwrap();
    let mut watch = Running(command.stdout(Stdio::piped()).stderr(errors).spawn().unwrap());
    let (out, (sender, printed)) = (BufReader::new(watch.0.stdout.take().unwrap()), channel());
    let parse = |line: String| serde_json::from_str::<Line>(&line).unwrap();
    std::thread::spawn(move || out.lines().try_for_each(|it| sender.send(parse(it.unwrap()))));
    emulator.idle_until(|| String::from_utf8_lossy(&sandbox.read("errors")).contains("is there"));

    let ((visits, turns), mut memory) = (schedule(), Vec::new());
    for _ in 0..visits {
        for expected in emulator.visit(turns) {
            assert_eq!(printed.recv_timeout(Duration::from_secs(60)), Ok(expected));
        }
        memory.push(status(&watch.0.id().to_string(), "RssAnon"));
    }
    drop(watch);
    assert_eq!(printed.recv().ok(), None);
    assert_eq!(turns_recorded(&sandbox), emulator.turns);
    println!("{} turns, in {visits} connections", emulator.turns);
    assert_flat(&memory, 2 << 10);
}

#[test]
fn gen_2_loses_no_turn_and_memory_stays_flat() {
    no_turn_is_lost_or_doubled(Fight::gen2(), Host::mgba());
}

#[test]
fn gen_3_loses_no_turn_and_memory_stays_flat() {
    no_turn_is_lost_or_doubled(Fight::gen3(), Host::mgba());
}

#[test]
fn bizhawks_files_lose_no_turn_and_memory_stays_flat() {
    no_turn_is_lost_or_doubled(Fight::gen2(), Host::bizhawk());
}

#[test]
fn the_panels_advisers_leave_no_threads_or_memory_behind() {
    const FEW_THREADS: u64 = 4;
    let (sandbox, mut emulator) = (Sandbox::new(), Emulator::new(Fight::gen2(), Host::mgba()));
    let script = format!("echo $$ > pid; exec '{BINARY}' {}", emulator.watch_command());
    let mut terminal =
        Terminal::run_program(&sandbox, "/bin/sh".as_ref(), &["-c", &script], (80, 40));
    let figure = |name| status(&String::from_utf8(sandbox.read("pid")).unwrap(), name);

    let ((visits, turns), mut memory) = (schedule(), Vec::new());
    for _ in 0..visits {
        emulator.visit(turns);
        eventually(|| turns_recorded(&sandbox) == emulator.turns, || "turns are missing".into());
        eventually(|| figure("Threads") <= FEW_THREADS, || "threads are left".into());
        memory.push(figure("RssAnon"));
    }
    println!("{} turns, with a peak of {} KiB", emulator.turns, figure("VmHWM"));
    assert_flat(&memory, 32 << 10);
    terminal.press("q");
    terminal.assert_exits_and_restores();
}
