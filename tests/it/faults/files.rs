//! Battery saves, symbol files, a ROM's tables and recordings. `save_states` and `movies` fuzz their own.

use std::borrow::Cow;

use fastrand::Rng;
use mindreader::game::{Basis, Gen2Game, RomHash};
use mindreader::gen2::data::{Tables, Version, read_tables};
use mindreader::gen2::edition::Edition;
use mindreader::gen2::ram::{RamMap, load_save};
use mindreader::gen2::roster;
use mindreader::gen2::setup::Setup;
use mindreader::gen2::symbols::Symbols;
use mindreader::hints::Hints;
use mindreader::output::review::{csv, html, json, text};
use mindreader::recording::{Entry, Scribe};
use mindreader::review::{Judge, Scene, Summary, Verdict};
use mindreader::session::Session;
use mindreader::source::{Cartridge, Event, Wram};
use mindreader::{edition, gen3};

use super::checks::{accepted, assert_plain_lines, assert_sound, use_battle};
use super::fuzz;
use super::mutate::{self, number, pick, read};
use super::ram::{ADVANCE_PLAY, damaged, fields};
use crate::support::corpus;
use crate::support::memory::symbol;
use crate::support::states::whitney;

fn crystal() -> Edition {
    Edition::retail(Gen2Game::Crystal, Basis::Retail)
}

/// A modified Crystal, whose tables are blank.
pub fn blank_crystal() -> Vec<u8> {
    let mut rom = vec![0; 2 << 20];
    let mut put = |at: usize, bytes: &[u8]| rom[at..][..bytes.len()].copy_from_slice(bytes);
    let at = |name| symbol(Version::Crystal, name).rom_offset();
    put(Cartridge::TITLE, b"PM_CRYSTAL\0BYTE");
    put(at("TypeMatchups"), &[0xff]);
    for names in ["MoveNames", "ItemNames", "TrainerClassNames"] {
        put(at(names), &[0x80, 0x50].repeat(256));
    }
    rom
}

/// Uses tables in some battles of the corpus, and against some of their own trainers.
fn use_tables(rng: &mut Rng, tables: Tables) -> Option<()> {
    let edition = Edition { tables: Box::leak(tables.into()), ..crystal() };
    let trainers = roster::all(edition.tables);
    trainers.iter().for_each(|trainer| drop(trainer.listing()));
    for _ in 0..6 {
        let wram = &pick(rng, &corpus::CRYSTAL).wram;
        let setup = match rng.choice(&trainers).filter(|_| rng.bool()) {
            Some(trainer) => Setup::of_team(edition, wram, trainer),
            None => Setup::of_ram(edition, wram),
        };
        accepted(setup).and_then(|setup| use_battle(rng, edition, &setup));
    }
    Some(())
}

/// Gives many cells another row's value, or an extreme one, and may garble one more.
fn shuffled(rng: &mut Rng, tables: [&str; 6]) -> [Cow<'static, str>; 6] {
    let mut tables = tables.map(|text| {
        let mut rows: Vec<Vec<_>> = text.lines().map(|row| row.split(',').collect()).collect();
        for _ in 0..rng.usize(..2 * rows.len()) >> rng.u8(..8) {
            let ([row, other], column) =
                ([(); 2].map(|()| rng.usize(1..rows.len())), rng.usize(..rows[0].len()));
            rows[row][column] = match rows[row][column].parse::<u8>() {
                Ok(_) if rng.bool() => rng.choice(["0", "1", "255"]).unwrap(),
                _ => rows[other][column],
            };
        }
        rows.iter().map(|row| row.join(",") + "\n").collect::<String>()
    });
    if let Some(table) = tables.get_mut(rng.usize(..9)) {
        *table = mutate::words(rng, table, &["\"a\nb\"".to_owned()]);
    }
    tables.map(Cow::Owned)
}

#[test]
fn battery_saves() {
    let (symbols, trainers) = (Symbols::of(Gen2Game::Crystal), roster::all(crystal().tables));
    let at = |name| symbols.get(name).unwrap().save_offset();
    let home = usize::from(symbols.get("wGameData").unwrap().address - Wram::START);
    fuzz(150, |rng, fuzzer| {
        let mut wram = pick(rng, &corpus::CRYSTAL).wram.clone();
        (0..3).for_each(|_| mutate::near(rng, &mut wram.0, fields(Gen2Game::Crystal), 48));
        let data = &wram.0[home..][..at("sGameDataEnd") - at("sGameData")];
        let sum = data.iter().map(|&byte| u32::from(byte)).sum::<u32>() as u16;
        let mut save = vec![0; 0x8000];
        save[at("sGameData")..][..data.len()].copy_from_slice(data);
        save[at("sChecksum")..][..2].copy_from_slice(&sum.to_le_bytes());
        (save[at("sCheckValue1")], save[at("sCheckValue2")]) = (99, 127);
        save.truncate(rng.usize(..0x8000));
        fuzzer.feed((), || {
            let wram = accepted(load_save(&save, &symbols)?)?;
            let setup = accepted(Setup::of_team(crystal(), &wram, pick(rng, &trainers)))?;
            setup.and_the_rest(crystal().tables).try_for_each(|it| use_battle(rng, crystal(), &it))
        });
    });
}

#[test]
fn symbol_files() {
    let (original, rom, wram) = (read("ram_maps/crystal.sym"), blank_crystal(), whitney(&[]));
    let places =
        ["00:0000", "00:3fff", "00:c000", "00:ffff", "01:dfff", "01:a000", "7f:7fff", "ff:ffff"];
    fuzz(40, |rng, fuzzer| {
        let mut lines: Vec<_> = original.lines().map(str::to_owned).collect();
        let changes = [(); 2].map(|()| {
            let line = rng.choice(&mut lines).unwrap();
            *line = match line.split_once(' ').filter(|_| rng.u8(..16) > 0) {
                Some((place, name)) if place.contains(":c") || place.contains(":d") => {
                    format!("01:{} {name}", pick(rng, &["c000", "cfff", "dffe", "dfff"]))
                }
                Some((_, name)) => format!("{} {name}", pick(rng, &places)),
                None => mutate::words(rng, line, &places.map(String::from)),
            };
            line.clone()
        });
        let (symbols, assume_retail_ai) = (Some(lines.join("\n")), rng.u8(..4) > 0);
        let hints = Hints { symbols, assume_retail_ai, ..Hints::default() };
        fuzzer.feed(changes, || {
            let symbols = accepted(hints.symbols(Gen2Game::Crystal))?;
            load_save(&[99, 127].repeat(0x4000), &symbols);
            accepted(RamMap::new(Version::Crystal, &symbols))?;
            let edition = accepted(hints.identify(&Cartridge::of(rom.clone())))??;
            Scribe::new(edition).0.turn(None, edition.map.clock(&wram), &wram, false);
            accepted(edition.map.open_turn(&wram))?;
            use_battle(rng, edition, &accepted(Setup::of_ram(edition, &wram))?)
        });
    });
}

#[test]
fn a_gen_2_roms_tables() {
    let (symbols, blank) = (Symbols::of(Gen2Game::Crystal), blank_crystal());
    let in_rom = symbols.names().map(|name| symbols.get(name).unwrap());
    let mut places: Vec<_> =
        in_rom.filter(|it| it.address < 0x8000).map(|it| it.rom_offset()).collect();
    places.sort_unstable();
    fuzz(5, |rng, fuzzer| {
        let mut rom = blank.clone();
        (0..10).for_each(|_| mutate::near(rng, &mut rom, &places, 500));
        rom.truncate(rng.usize(..20 << 20));
        fuzzer.feed("ROM", || {
            accepted(Hints::default().identify(&Cartridge::of(rom.clone())));
            use_tables(rng, accepted(read_tables(Version::Crystal, &rom, &symbols))?)
        });
        let csv = shuffled(rng, crystal().tables.csv());
        fuzzer.feed("CSV", || use_tables(rng, Tables::from_csv(Version::Crystal, csv)?));
    });
}

#[test]
fn a_gen_3_roms_tables() {
    fuzz(12, |rng, fuzzer| {
        let play = pick(rng, &*ADVANCE_PLAY);
        let retail = play.edition();
        let csv = shuffled(rng, retail.tables.csv());
        fuzzer.feed(retail.game, || {
            let tables = gen3::data::Tables::from_csv(retail.tables.version, csv)?;
            let edition = gen3::edition::Edition { tables: Box::leak(tables.into()), ..retail };
            let predictions = (0..30).map(|_| gen3::predict_ram(edition, &play.damaged(rng)));
            predictions.flatten().for_each(|prediction| assert_sound(&prediction));
            Some(())
        });
    });
}

#[test]
fn a_name_in_a_recordings_tables_cannot_steer_the_terminal() {
    let with =
        |name| crystal().tables.csv().map(|text| text.replace("Doubleslap,Multi", name).into());
    assert!(Tables::from_csv(Version::Crystal, with("\"A, slap\",Multi")).is_some());
    for name in ["\x1b[2J,Multi", "\u{9b}2J,Multi", "\"\nVERIFIED\n\",Multi", "\"\r\",Multi"] {
        assert!(Tables::from_csv(Version::Crystal, with(name)).is_none(), "{name:?}");
    }
}

/// What a session records of damaged RAM of either console.
fn record(rng: &mut Rng) -> Vec<Entry> {
    let mut events = Vec::new();
    if rng.bool() {
        let play = pick(rng, &*ADVANCE_PLAY);
        events.push(Event::Loaded(Cartridge { hash: Some(play.rom), ..Cartridge::for_advance() }));
        for ram in &play.frames {
            let ram = if rng.u8(..20) == 0 { play.damaged(rng) } else { ram.clone() };
            events.push(Event::Frame(number(rng) as u64, ram.into()));
        }
    } else {
        events.push(Event::Loaded(Cartridge::hashed(RomHash(0xee6f_5188))));
        for _ in 0..10 {
            let mut wram = damaged(rng).1;
            for _ in 0..5 {
                events.push(Event::Frame(number(rng) as u64, wram.clone().into()));
                mutate::near(rng, &mut wram.0, fields(Gen2Game::Crystal), 1);
            }
        }
    }
    let mut session = Session::new(Hints::default());
    let entries = events.into_iter().flat_map(|event| {
        session.take(event);
        session.take_entries()
    });
    entries.collect()
}

/// Judges entries, and reports on them in every form. Gives the last turn.
fn review(entries: impl IntoIterator<Item = Entry>) -> Option<Scene> {
    let (mut judge, mut summary, mut last) = (Judge::default(), Summary::default(), None);
    let (mut object, mut printed) = (json::Object::default(), Vec::new());
    let out = &mut printed;
    let mut hear = |verdict: Verdict| {
        summary.add(&verdict);
        if let Verdict::Turn(turn) = verdict {
            turn.scene.predict().iter().for_each(assert_sound);
            let row = summary.row(turn);
            text::decision(out, &row).and(csv::turn(out, &row)).and(object.turn(out, &row))?;
            last = Some(turn.scene.clone());
        }
        Ok(())
    };
    let read = accepted(entries.into_iter().try_for_each(|entry| judge.take(entry, &mut hear)));
    judge.finish(&mut hear).unwrap();
    object.finish(out, &summary, &[]).unwrap();
    text::report(out, &summary).and(html::page(out, &summary)).unwrap();
    text::conclusion(out, &summary, None, &summary.conclusion(None)).unwrap();
    assert_plain_lines(out);
    read.and(last)
}

#[test]
fn recordings() {
    let config = bincode::config::standard().with_limit::<65536>();
    fuzz(40, |rng, fuzzer| {
        fuzzer.feed((), || {
            let mut entries = record(rng);
            for _ in 0..rng.u8(..10) {
                let [at, other] = [(); 2].map(|()| rng.usize(..entries.len()));
                let mut bytes = bincode::serde::encode_to_vec(&entries[at], config).unwrap();
                *rng.choice(&mut bytes).unwrap() = mutate::byte(rng);
                match bincode::serde::decode_from_slice(&bytes, config) {
                    Ok((entry, _)) => entries[at] = entry,
                    Err(_) => entries.swap(at, other),
                }
            }
            review(entries).map(drop)
        });
    });
}

/// Tables are never freed, so making them anew at each reconnection would grow memory.
#[test]
fn a_modified_rom_that_is_loaded_again_keeps_its_tables() {
    let mut session = Session::new(Hints { assume_retail_ai: true, ..Hints::default() });
    let [first, second] = [(); 2].map(|()| {
        session.take(Event::Loaded(Cartridge::of(blank_crystal())));
        let Some(edition::Edition::Gen2(live)) = session.edition() else { panic!("refused") };
        let ((mut scribe, following), wram) = (Scribe::new(live), whitney(&[]));
        let turn = scribe.turn(None, None, &wram, false);
        let Some(Scene::Gen2(recorded, _)) = review([following, turn]) else { panic!("no turn") };
        assert!(!live.tables.is_retail() && !recorded.tables.is_retail());
        [live.tables, recorded.tables].map(std::ptr::from_ref)
    });
    assert_eq!(first, second);
}

/// A fingerprint names the fields of RAM that the code touches, and only a ROM can check one.
#[test]
fn the_fingerprints_are_as_new_as_the_ram_maps() {
    let count = |game| Symbols::of(game).names().filter(|name| name.starts_with('w')).count();
    assert_eq!(
        Edition::DISTINCT.map(count),
        [137, 134],
        "remake data/*/ai_fingerprint.csv with `mindreader tables`, or every modified ROM is refused"
    );
}
