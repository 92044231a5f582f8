//! An emulator that plays a real fight over and over, and knows what each frame should bring.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::net::TcpListener;

use fastrand::Rng;
use mindreader::game::Game;
use mindreader::hints::Hints;
use mindreader::session::Session;
use mindreader::source::tape::Tape;
use mindreader::source::{AdvanceRam, Cartridge, Event, Ram};
use mindreader::view::Update;
use serde::Deserialize;

use crate::faults::mutate::pick;
use crate::support::{Sandbox, advance, eventually};

const PAGE: usize = 256;

/// What matters here of a line that `watch --json` prints.
#[derive(Clone, Debug, Deserialize, PartialEq)]
#[serde(tag = "event", rename_all = "lowercase")]
pub enum Line {
    Decision { frame: u32 },
    Outcome { action: Action },
    Gap,
}

#[derive(Clone, Debug, Deserialize, PartialEq)]
pub struct Action {
    name: String,
}

/// A fight, and what each of its frames brings when it is played straight through.
pub struct Fight {
    game: Game,
    rom: Vec<u8>,
    /// The letter of its console's frame packets.
    letter: u8,
    frames: Vec<(Vec<u8>, Vec<Line>)>,
    menus: Vec<usize>,
}

impl Fight {
    pub fn gen2() -> Self {
        let mut frames: Vec<_> = Tape::demo().frames().step_by(8).map(Ram::from).collect();
        frames.dedup();
        Self::new(Game::Crystal, vec![0; 0x8000], b'F', frames)
    }

    pub fn gen3() -> Self {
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

/// Where the script's packets go.
pub enum Host {
    Mgba(TcpListener),
    /// A folder, and how many files have been begun in it.
    BizHawk(Sandbox, u32),
}

impl Host {
    pub fn mgba() -> Self {
        Self::Mgba(TcpListener::bind("127.0.0.1:0").unwrap())
    }

    pub fn bizhawk() -> Self {
        Self::BizHawk(Sandbox::new(), 0)
    }

    fn flag(&self) -> String {
        match self {
            Self::Mgba(listener) => format!("--mgba {}", listener.local_addr().unwrap().port()),
            Self::BizHawk(folder, _) => format!("--bizhawk {}", folder.path("").display()),
        }
    }

    fn connect(&mut self) -> Box<dyn Write> {
        match self {
            Self::Mgba(listener) => Box::new(listener.accept().unwrap().0),
            Self::BizHawk(folder, count) => {
                *count += 1;
                Box::new(File::create(folder.path(&format!("bizhawk-{count:06}.frames"))).unwrap())
            }
        }
    }
}

/// Stands in for the script.
pub struct Emulator {
    fight: Fight,
    host: Host,
    link: Option<BufWriter<Box<dyn Write>>>,
    sent: Vec<u8>,
    frame: u32,
    pub turns: u64,
    rng: Rng,
}

impl Emulator {
    pub fn new(fight: Fight, host: Host) -> Self {
        let rng = Rng::with_seed(1);
        Self { fight, host, link: None, sent: Vec::new(), frame: 0, turns: 0, rng }
    }

    pub fn watch_command(&self) -> String {
        format!("watch {} --game {} --record run.mrec", self.host.flag(), self.fight.game)
    }

    /// Opens a socket, or begins a file.
    fn connect(&mut self) {
        self.flush();
        (self.link, self.sent) = (Some(BufWriter::new(self.host.connect())), Vec::new());
        self.load_rom();
    }

    fn flush(&mut self) {
        if let Some(link) = &mut self.link {
            link.flush().unwrap();
        }
    }

    fn hang_up(&mut self) {
        if let Host::BizHawk(..) = self.host {
            self.send(&[b"MRD1C"]);
        }
        self.flush();
        self.link = None;
    }

    /// What BizHawk wrote before `watch` looked is history, so this idles until it is found.
    pub fn idle_until(&mut self, is_found: impl Fn() -> bool) {
        self.connect();
        let idle = || {
            self.reset();
            self.flush();
            is_found()
        };
        eventually(idle, || "it was never found".into());
        self.hang_up();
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
    pub fn visit(&mut self, turns: u64) -> Vec<Line> {
        self.connect();
        let (mut expected, last_turn) = (Vec::new(), self.turns + turns);
        // BizHawk's script goes on to a new file now and then, in mid play.
        let mut new_file_due = matches!(self.host, Host::BizHawk(..));
        while self.turns < last_turn {
            let (start, length) = (self.interrupt(), self.fight.frames.len());
            for at in start..length.min(self.rng.usize(start + 1..2 * length)) {
                if at > start + 10 && std::mem::take(&mut new_file_due) {
                    self.connect();
                }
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
        self.hang_up();
        expected
    }

    /// Resets, reopens the ROM or loads a state. Gives the frame of the fight that comes next.
    fn interrupt(&mut self) -> usize {
        match (self.rng.u8(..8), &self.host) {
            // In BizHawk, a ROM that is reopened ends the visit.
            (0..3, _) | (3, Host::BizHawk(..)) => self.reset(),
            (3, Host::Mgba(_)) => {
                self.send(&[b"MRD1C"]);
                self.load_rom();
            }
            _ => {
                self.frame += 100;
                return *pick(&mut self.rng, &self.fight.menus);
            }
        }
        0
    }
}
