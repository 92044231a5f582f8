//! Plays a Gen 3 ROM until a fight suits, and writes it as a tape for the tests.
//!
//! `cargo run --example record_gen3_tapes ROM | xz > tests/data/GAME-play.tape.xz`

#[path = "../tests/it/gen3/autoplay/mod.rs"]
mod autoplay;

use std::io::Write;

use anyhow::{Context, Result};
use autoplay::{Console, Fight};
use mindreader::game::RomHash;
use mindreader::gen3::battle::Format;
use mindreader::gen3::data::{Tables, Version};
use mindreader::gen3::ram::RamMap;
use mindreader::gen3::release::Release;
use mindreader::source::AdvanceRam;
use mindreader::source::tape::{Step, Tape};

fn main() -> Result<()> {
    let rom = std::fs::read(std::env::args_os().nth(1).context("name a ROM")?)?;
    let release = Release::hashed(RomHash::of(&rom)).context("that is not a retail Gen 3 ROM")?;
    let (tables, mut console) = (Tables::of(release.version), Console::boot(release, &rom));
    let format = match release.version {
        Version::FireRedLeafGreen => Format::Single,
        Version::RubySapphire => Format::Double,
        Version::Emerald => Format::Partnered,
    };
    let rng = &mut fastrand::Rng::with_seed(1);
    loop {
        let fight = Fight::random(rng, tables);
        if fight.format != format || fight.enemies.is_none() {
            continue;
        }
        let (mut steps, mut last) = (Vec::<Step>::new(), AdvanceRam::blank());
        let ended = autoplay::play(&mut console, &fight, rng, |ram| {
            let now = what_is_read(release, ram);
            let changes: Vec<_> =
                (0..).zip(now.0).filter(|&(at, byte)| last.0[usize::from(at)] != byte).collect();
            match steps.last_mut() {
                Some(step) if changes.is_empty() => step.frames += 1,
                _ => steps.push(Step { changes, frames: 1 }),
            }
            last = now;
        });
        if ended {
            return Ok(
                std::io::stdout().write_all(&Tape { rom: release.hash.0, steps }.to_bytes()?)?
            );
        }
    }
}

fn what_is_read(release: Release, ram: &AdvanceRam) -> Box<AdvanceRam> {
    let map = RamMap::of(release.version);
    let mut kept = map.battle_fields(ram);
    let address = |name| release.symbol(name).address;
    let buffers = ["gBattleBufferA", "gBattleBufferB"].map(address);
    let messages =
        buffers.into_iter().flat_map(|start| (0..4).map(move |position| start + 0x200 * position));
    let signals =
        [("gBattleMainFunc", 4), ("gBattleOutcome", 1), ("gBattleControllerExecFlags", 1)];
    let signals = signals.map(|(name, size)| (address(name), size));
    // Only those that change what the signals say, so that the tape is short.
    for (start, size) in signals.into_iter().chain(messages.map(|start| (start, 2))) {
        let at = AdvanceRam::index(start).expect("the windows hold the signals");
        let before = (kept.clone(), map.signals(&kept));
        kept.0[at..at + size].copy_from_slice(&ram.0[at..at + size]);
        let is_needed = before.1 != map.signals(&kept)
            || size == 1 && map.signals(ram).is_some_and(|it| it.at_menu);
        if !is_needed {
            kept = before.0;
        }
    }
    assert_eq!(map.signals(&kept), map.signals(ram));
    kept
}
