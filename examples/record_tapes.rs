//! Records the demo, and the tapes of real play that the tests follow without a ROM.
//!
//! ```sh
//! MINDREADER_ROMS=folder cargo run --release --example record_tapes
//! ```
//!
//! With `demo` after that, it records only the demo.

#![expect(dead_code, reason = "it borrows the tests' automated player, and needs only part")]

#[path = "../tests/it/autoplay/mod.rs"]
mod autoplay;
#[path = "../tests/it/support"]
mod support {
    pub mod memory;
}

use std::fs;

use anyhow::Result;
use fastrand::Rng;
use mindreader::game::RomHash;
use mindreader::gen2::ai::Action;
use mindreader::gen2::data::{Move, Species};
use mindreader::gen2::ram::RamMap;
use mindreader::source::Wram;
use mindreader::source::embedded::Buttons;
use mindreader::source::tape::{Step, Tape};

use crate::autoplay::console::Console;
use crate::autoplay::fights::{Enemy, Fight, Member};
use crate::autoplay::{masher, play};

const CRYSTAL: RomHash = RomHash(0xee6f_5188);
const GOLD: RomHash = RomHash(0x6bde_3c3e);

fn main() -> Result<()> {
    fs::write("data/demo.tape", demo().to_bytes()?)?;
    if std::env::args().any(|argument| argument == "demo") {
        return Ok(());
    }
    mashed(CRYSTAL, "tests/data/crystal-play")?;
    mashed(GOLD, "tests/data/gold-play")
}

/// Whitney, against a Croconaw that pauses at each menu. Tries until it wins in a few turns.
fn demo() -> Tape {
    let croconaw = Member {
        species: Species::new(159).expect("a species"),
        level: 24,
        experience: 10_300,
        moves: [Move::Headbutt, Move::Leer, Move::Bite, Move::WaterGun],
        traded: false,
    };
    let whitney = Enemy::Trainer { class: 2, number: 1, in_tower: false, hurt_ace_leads: false };
    let (enemy_moves, party) = (Vec::new(), vec![croconaw]);
    let fight = Fight { enemy: whitney, enemy_moves, party, animations: false, shift_style: false };

    let mut console = Console::boot(CRYSTAL);
    let map = RamMap::of(console.version());
    for thinking_time in 240.. {
        let (mut frame, mut waited) = (0, 0);
        let pilot = |console: &mut Console| {
            frame += 1;
            waited = if map.at_menu(console.core.wram()) { waited + 1 } else { 0 };
            let presses = frame / 4 % 2 == 0 && !(1..thinking_time).contains(&waited);
            if presses { Buttons::A } else { Buttons::empty() }
        };
        let mut recorder = Recorder::new(CRYSTAL, map);
        let turns = play(&mut console, &fight, pilot, |wram, _| {
            // The demo opens on the first menu.
            if map.at_menu(wram) || !recorder.tape.steps.is_empty() {
                recorder.record(wram);
            }
        });
        if console.memory().get("wBattleResult") == 0 && (6..=9).contains(&turns.len()) {
            return recorder.tape;
        }
    }
    unreachable!("the range has no end")
}

/// Random fights, and beside them the referee's list of what the enemy did.
/// Fights that bring no rare kind of turn are left out once there are enough.
fn mashed(rom: RomHash, path: &str) -> Result<()> {
    const RARE_TURNS: usize = 6;
    const ORDINARY_FIGHTS: usize = 25;
    let mut console = Console::boot(rom);
    let mut recorder = Recorder::new(rom, RamMap::of(console.version()));
    let (mut rng, mut truth) = (Rng::with_seed(1), Vec::new());
    let rare: [fn(&Option<Action>) -> bool; 3] = [
        |action| matches!(action, Some(Action::Item(_))),
        |action| matches!(action, Some(Action::Switch(_))),
        |action| matches!(action, Some(Action::Flee)),
    ];
    for count in 0.. {
        let lacking: Vec<_> =
            rare.iter().filter(|is| truth.iter().filter(|a| is(a)).count() < RARE_TURNS).collect();
        if lacking.is_empty() && count >= ORDINARY_FIGHTS {
            break;
        }
        let (steps, ram) = (recorder.tape.steps.len(), recorder.ram.clone());
        let fight = Fight::random(&mut rng, console.version());
        let turns = play(&mut console, &fight, masher(rng.fork()), |wram, _| recorder.record(wram));
        console.return_to_overworld();
        (0..30).for_each(|_| recorder.record(console.core.wram()));

        let actions: Vec<_> = turns.iter().map(|turn| turn.action).collect();
        if count < ORDINARY_FIGHTS || lacking.iter().any(|is| actions.iter().any(is)) {
            truth.extend(actions);
        } else {
            recorder.tape.steps.truncate(steps);
            recorder.ram = ram;
        }
    }
    fs::write(format!("{path}.tape"), recorder.tape.to_bytes()?)?;
    let lines: String = truth.iter().map(|action| format!("{action:?}\n")).collect();
    Ok(fs::write(format!("{path}.txt"), lines)?)
}

/// Keeps only the bytes that the reader's results depend on, so a tape holds nothing else of the game.
struct Recorder {
    tape: Tape,
    ram: Box<Wram>,
    map: &'static RamMap,
}

impl Recorder {
    fn new(rom: RomHash, map: &'static RamMap) -> Self {
        let tape = Tape { rom: rom.0, steps: Vec::new() };
        Self { tape, ram: Box::new(Wram([0; Wram::SIZE])), map }
    }

    fn record(&mut self, real: &Wram) {
        let read = |wram: &Wram| {
            let fight = self.map.at_menu(wram).then(|| self.map.fight(wram));
            (self.map.signals(wram), fight, self.map.battle(wram))
        };
        let wanted = read(real);
        if let Some(last) = self.tape.steps.last_mut().filter(|_| read(&self.ram) == wanted) {
            return last.frames += 1;
        }
        let mut next = real.clone();
        let mut changes = Vec::new();
        for index in (0..Wram::SIZE).filter(|&index| real.0[index] != self.ram.0[index]) {
            next.0[index] = self.ram.0[index];
            if read(&next) != wanted {
                next.0[index] = real.0[index];
                changes.push((index as u16, real.0[index]));
            }
        }
        *self.ram = next;
        self.tape.steps.push(Step { changes, frames: 1 });
    }
}
