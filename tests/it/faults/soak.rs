//! `watch` through many turns of real play, cut into by resets, state loads and disconnects.

use std::io::{BufRead, BufReader, BufWriter, Write};
use std::net::{TcpListener, TcpStream};
use std::process::Stdio;
use std::sync::mpsc::channel;
use std::time::Duration;

use fastrand::Rng;
use mindreader::game::Game;
use mindreader::gen2::identify::Hints;
use mindreader::recording::{Entry, Reader};
use mindreader::session::Session;
use mindreader::source::tape::Tape;
use mindreader::source::{AdvanceRam, Cartridge, Event, Ram};
use mindreader::view::Update;
use serde::Deserialize;

use super::mutate::pick;
use super::setting;
use crate::support::terminal::Terminal;
use crate::support::{BINARY, Sandbox, advance, eventually};

const PAGE: usize = 256;

/// What matters here of a line that `watch --json` prints.
#[derive(Clone, Debug, Deserialize, PartialEq)]
#[serde(tag = "event", rename_all = "lowercase")]
enum Line {
    Decision { frame: u32 },
    Outcome { action: Action },
    Gap,
}

#[derive(Clone, Debug, Deserialize, PartialEq)]
struct Action {
    name: String,
}

/// A fight, and what each of its frames brings when it is played straight through.
struct Fight {
    game: Game,
    rom: Vec<u8>,
    /// The letter of its console's frame packets.
    letter: u8,
    frames: Vec<(Vec<u8>, Vec<Line>)>,
    menus: Vec<usize>,
}

impl Fight {
    fn gen2() -> Self {
        let mut frames: Vec<_> = Tape::demo().frames().step_by(8).map(Ram::from).collect();
        frames.dedup();
        Self::new(Game::Crystal, vec![0; 0x8000], b'F', frames)
    }

    fn gen3() -> Self {
        let rom = advance::cartridge(b"MINDREADER\0\0TEST", &AdvanceRam::blank())[..0x100].to_vec();
        Self::new(Game::FireRed, rom, b'A', advance::tape("firered").1.into_iter().map(Ram::from))
    }

    fn new(game: Game, rom: Vec<u8>, letter: u8, rams: impl IntoIterator<Item = Ram>) -> Self {
        let [mut session, mut loader] = [(); 2].map(|()| {
            let mut session = Session::new(Hints { game: Some(game), ..Hints::default() });
            session.take(Event::Loaded(Cartridge::of(rom.clone())));
            session
        });
        let mut fight = Self { game, rom, letter, frames: Vec::new(), menus: Vec::new() };
        let mut is_due = false;
        for mut ram in rams {
            let updates = session.take(Event::Frame(0, ram.clone()));
            // In Gen 3 a turn can open just before its menu, and a state shows it only from there.
            loader.take(Event::Jumped);
            let has_turn = |all: &[Update]| all.iter().any(|it| matches!(it, Update::Decision(_)));
            is_due |= has_turn(&updates);
            if is_due && has_turn(&loader.take(Event::Frame(0, ram.clone()))) {
                is_due = false;
                fight.menus.push(fight.frames.len());
            }
            let lines = updates.into_iter().filter_map(|update| match update {
                Update::Decision(_) => Some(Line::Decision { frame: 0 }),
                Update::Outcome(it) => {
                    Some(Line::Outcome { action: Action { name: it.action.name } })
                }
                _ => None,
            });
            fight.frames.push((ram.bytes_mut().to_vec(), lines.collect()));
        }

        fight
    }
}

/// Stands in for the script in mGBA.
struct Emulator {
    fight: Fight,
    listener: TcpListener,
    link: Option<BufWriter<TcpStream>>,
    sent: Vec<u8>,
    frame: u32,
    turns: u64,
    rng: Rng,
}

impl Emulator {
    fn new(fight: Fight) -> Self {
        let (listener, rng) = (TcpListener::bind("127.0.0.1:0").unwrap(), Rng::with_seed(1));
        Self { fight, listener, link: None, sent: Vec::new(), frame: 0, turns: 0, rng }
    }

    fn watch_command(&self) -> String {
        let port = self.listener.local_addr().unwrap().port();
        format!("watch --mgba {port} --game {} --record run.mrec", self.fight.game)
    }

    fn send(&mut self, parts: &[&[u8]]) {
        parts.iter().for_each(|part| self.link.as_mut().unwrap().write_all(part).unwrap());
    }

    fn load_rom(&mut self) {
        let rom = self.fight.rom.clone();
        self.send(&[b"MRD1R", &(rom.len() as u32).to_be_bytes(), &rom]);
    }

    fn show(&mut self, ram: &[u8]) {
        let changed: Vec<_> = (ram.chunks(PAGE).enumerate())
            .filter(|&(index, page)| self.sent.chunks(PAGE).nth(index) != Some(page))
            .collect();
        self.frame += 1;
        self.send(&[
            b"MRD1",
            &[self.fight.letter],
            &self.frame.to_be_bytes(),
            &[changed.len() as u8],
        ]);
        changed.into_iter().for_each(|(index, page)| self.send(&[&[index as u8], page]));
        ram.clone_into(&mut self.sent);
    }

    fn reset(&mut self) {
        self.frame += 100;
        self.show(&vec![0; self.fight.frames[0].0.len()]);
    }

    /// Connects, plays this many turns or a few more, and hangs up. Gives what they should bring.
    fn visit(&mut self, turns: u64) -> Vec<Line> {
        (self.link, self.sent) = (Some(BufWriter::new(self.listener.accept().unwrap().0)), vec![]);
        self.load_rom();
        let (mut expected, last_turn) = (Vec::new(), self.turns + turns);
        while self.turns < last_turn {
            let start = match self.rng.u8(..8) {
                0..3 => {
                    self.reset();
                    0
                }
                3 => {
                    self.send(&[b"MRD1C"]);
                    self.load_rom();
                    0
                }
                _ => {
                    self.frame += 100;
                    *pick(&mut self.rng, &self.fight.menus)
                }
            };
            let length = self.fight.frames.len();
            for at in start..length.min(self.rng.usize(start + 1..2 * length)) {
                let (ram, mut lines) = self.fight.frames[at].clone();
                self.show(&ram);
                if at == start && self.fight.menus.contains(&at) {
                    lines = vec![Line::Decision { frame: 0 }];
                }
                for line in &mut lines {
                    if let Line::Decision { frame } = line {
                        (*frame, self.turns) = (self.frame, self.turns + 1);
                    }
                }
                expected.extend(lines);
            }
        }
        self.link.take().unwrap().flush().unwrap();
        expected
    }
}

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

fn no_turn_is_lost_or_doubled(fight: Fight) {
    let (sandbox, mut emulator) = (Sandbox::new(), Emulator::new(fight));
    let mut command = sandbox.command(emulator.watch_command().split(' ').chain(["--json"]));
    let mut watch = Killed(command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap());
    let (out, (sender, printed)) = (BufReader::new(watch.0.stdout.take().unwrap()), channel());
    let parse = |line: String| serde_json::from_str::<Line>(&line).unwrap();
    std::thread::spawn(move || out.lines().try_for_each(|it| sender.send(parse(it.unwrap()))));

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

struct Killed(std::process::Child);

impl Drop for Killed {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).ok();
    }
}

#[test]
fn gen_2_loses_no_turn_and_memory_stays_flat() {
    no_turn_is_lost_or_doubled(Fight::gen2());
}

#[test]
fn gen_3_loses_no_turn_and_memory_stays_flat() {
    no_turn_is_lost_or_doubled(Fight::gen3());
}

#[test]
fn the_panels_advisers_leave_no_threads_or_memory_behind() {
    const FEW_THREADS: u64 = 4;
    let (sandbox, mut emulator) = (Sandbox::new(), Emulator::new(Fight::gen2()));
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
