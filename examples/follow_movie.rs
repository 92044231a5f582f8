//! Checks that the battle engine allows every trainer turn of a movie of a retail game.
//!
//! `cargo run --release --example follow_movie -- MOVIE ROM GAMBATTE BOOT_ROM`

use std::process::ExitCode;

use anyhow::{Context, Result};
use mindreader::game::RomHash;
use mindreader::gen2::battle::{Opponent, Party};
use mindreader::gen2::data::Tables;
use mindreader::gen2::fight::{Fight, Question};
use mindreader::gen2::ram::RamMap;
use mindreader::gen2::symbols::{Symbol, Symbols};
use mindreader::source::Wram;
use mindreader::source::movie::{Breakpoint, Machine, Movie, Playback, Stop};

fn main() -> Result<ExitCode> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [movie, rom, core, boot_rom] = &arguments[..] else {
        anyhow::bail!("give a movie, its ROM, Gambatte's library and a boot ROM");
    };
    let (movie, rom, boot_rom) =
        (Movie::open(movie.as_ref())?, std::fs::read(rom)?, std::fs::read(boot_rom)?);
    let game = RomHash::of(&rom).game().context("the ROM is not a retail game's")?;
    let (tables, map, symbols) =
        (Tables::of(game.into()), RamMap::of(game.into()), Symbols::of(game));
    let at = |name| symbols.get(name).map(|Symbol { bank, address }| Breakpoint { bank, address });
    let breakpoints @ [turn_begins, _] = [at("AIChooseMove")?, at("ExitBattle")?];

    let mut playback =
        Playback::start(&movie, Machine { core: core.as_ref(), rom: &rom, boot_rom: &boot_rom })?;
    let (mut before, mut turns, mut impossible) = (None, 0, 0);
    while let Some(stop) = playback.advance(&breakpoints) {
        let wram = playback.wram();
        let now = match stop {
            Stop::FrameEnded => continue,
            Stop::Reset => {
                before = None;
                continue;
            }
            Stop::Breakpoint(hit) => (hit == turn_begins).then(|| map.fight(wram)).transpose()?,
        };
        if let Some(before) = before.filter(|fight: &Fight| fight.battle.opponent != Opponent::Wild)
        {
            let is_there =
                |fight: &Fight| now.map_or_else(|| ends_so(fight, map, wram), |now| *fight == now);
            turns += 1;
            if !reorderings(before).any(|before| can_lead_to(tables, &before, &is_there)) {
                impossible += 1;
                println!("the turn that ends at frame {} is impossible", playback.frame());
            }
        }
        before = now;
    }
    println!("{turns} trainer turns, {impossible} impossible");
    Ok(if turns > 0 && impossible == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// The fight as it is, and then with any two moves swapped, as Select does in the move list.
fn reorderings(fight: Fight) -> impl Iterator<Item = Fight> {
    [(0, 0), (0, 1), (0, 2), (0, 3), (1, 2), (1, 3), (2, 3)].into_iter().map(move |(one, other)| {
        let mut fight = fight;
        let player = &mut fight.battle.player;
        let entry = &mut player.party.members[player.party.active.index()];
        for pokemon in entry.iter_mut().chain([&mut player.active]) {
            pokemon.moves.0.swap(one, other);
            pokemon.pp.swap(one, other);
        }
        fight
    })
}

/// Whether any choices and any rolls end the turn in this way.
fn can_lead_to(tables: &Tables, fight: &Fight, is_there: &impl Fn(&Fight) -> bool) -> bool {
    let mut outcomes =
        fight.choices(tables).flat_map(|choice| fight.outcomes(tables, choice).unwrap_or_default());
    outcomes.any(|(outcome, _)| match outcome.fight.question() {
        Question::Turn | Question::Over(_) => is_there(&outcome.fight),
        _ => can_lead_to(tables, &outcome.fight, is_there),
    })
}

/// Whether the fight is over, and leaves the party as RAM has it.
fn ends_so(fight: &Fight, map: &RamMap, wram: &Wram) -> bool {
    let lasting = |party: Party| {
        party.members.map(|member| {
            member.map(|one| (one.level, one.hp, one.status, one.stats, one.happiness))
        })
    };
    let party = fight.battle.player.party;
    matches!(fight.question(), Question::Over(_))
        && map.team(wram).is_ok_and(|(real, _)| lasting(real) == lasting(party))
        && party.iter().all(|(slot, _)| map.training(wram, slot) == fight.training[slot.index()])
}
