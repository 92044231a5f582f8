//! Save states of a real fight, and `play` on the real mGBA core.

use mindreader::game::RomHash;
use mindreader::gen3::ai::Vacancy;
use mindreader::gen3::battle::Position;
use mindreader::gen3::data::{Tables, Version};
use mindreader::gen3::ram::RamMap;
use mindreader::gen3::release::Release;
use mindreader::gen3::{self, edition::Edition};
use mindreader::source::AdvanceRam;
use mindreader::source::embedded::{Buttons, Core, find_core};
use serde_json::{Value, json};

use super::with;
use crate::support::packing::{zip, zstd};
use crate::support::{Sandbox, advance};

const FIRERED: u32 = 0xdd88_761c;

fn first_menu() -> Box<AdvanceRam> {
    let map = RamMap::of(Version::FireRedLeafGreen);
    let is_menu =
        |ram: &AdvanceRam| map.signals(ram).is_some_and(|it| it.at_menu) && map.battle(ram).is_ok();
    advance::tape("firered").1.into_iter().find(|ram| is_menu(ram)).unwrap()
}

/// What the real core saves of a cartridge that holds the first menu, with the ROM's hash replaced.
fn state(title: &[u8; 16], hash: u32) -> Vec<u8> {
    let mut core =
        Core::open(&find_core().unwrap(), &advance::cartridge(title, &first_menu())).unwrap();
    (0..5).for_each(|_| core.run_frame(Buttons::empty()));
    let mut state = core.save_state().unwrap();
    assert!(core.load_state(&state, &[]));
    state[8..12].copy_from_slice(&hash.to_le_bytes());
    state
}

fn predict(file: &[u8], flags: &[&str]) -> Value {
    let sandbox = Sandbox::new();
    sandbox.write("file", file);
    sandbox.run(["predict", "--json", "file"].iter().chain(flags).copied()).json_lines().remove(0)
}

fn of_the_dump() -> Value {
    predict(&advance::dump(&first_menu()), &["--game", "firered"])
}

#[test]
fn each_emulators_state_gives_the_answer_of_the_dump() {
    let (expected, state) = (of_the_dump(), state(b"POKEMON FIREBPRE", FIRERED));
    assert!(
        expected["actions"].is_null() && expected["knockouts"][0]["slot"].is_u64(),
        "{expected}"
    );
    let counted = [&(state.len() as u32).to_le_bytes()[..], &state].concat();
    let retroarch = [&b"RASTATE\x01MEM "[..], &counted, b"END \0\0\0\0"].concat();
    for file in [state, retroarch, zip(&[("Core.bin.zst", &zstd(&counted))])] {
        assert_eq!(predict(&file, &[]), with(expected.clone(), json!({"basis": "retail"})));
    }
}

#[test]
fn a_state_that_gets_no_answer_says_why() {
    let changed = |name, value| {
        let (mut ram, at) =
            (first_menu(), Release::hashed(RomHash(FIRERED)).unwrap().symbol(name).address);
        ram.0[AdvanceRam::index(at).unwrap()] ^= value;
        advance::dump(&ram)
    };
    let named = ["--game", "leafgreen"];
    let cases: [(_, &[_], _); 8] = [
        (state(b"POKEMON FIREBPRE", FIRERED), &["--game", "gold"], "--game says Gold"),
        (state(b"POKEMON FIREBPRE", 1), &[], "not a retail FireRed: name its file with --rom"),
        (state(b"POKEMON FIREBPRD", 1), &[], "not the English release of FireRed"),
        (advance::dump(&first_menu()), &[], "name it with --game"),
        (changed("gMain.inBattle", 2), &named, "not in a battle"),
        (changed("gBattleTypeFlags", 8), &named, "move choice is not predicted"),
        (changed("gBattleTypeFlags", 2), &named, "link battle"),
        (changed("gEnemyParty", 1), &named, "checksum"),
    ];
    for (file, flags, cause) in cases {
        let answer = predict(&file, flags);
        assert!(answer["error"].as_str().is_some_and(|error| error.contains(cause)), "{answer}");
    }
}

#[test]
fn play_runs_an_advance_game() {
    let sandbox = Sandbox::new();
    sandbox.write("game.gba", advance::cartridge(b"MINDREADER\0\0TEST", &first_menu()));
    let run = sandbox.run(["play", "game.gba", "--game", "firered", "--frames", "20", "--json"]);
    let last = run.json_lines().pop().unwrap_or_else(|| panic!("{}", run.err));
    assert_eq!(
        (&last["event"], &last["knockouts"]),
        (&json!("decision"), &of_the_dump()["knockouts"])
    );
}

#[test]
fn the_windows_hold_all_that_the_maps_name() {
    assert_eq!(
        AdvanceRam::WINDOWS.iter().map(|(_, length)| length).sum::<usize>(),
        AdvanceRam::SIZE
    );
    for map in ["ruby_sapphire", "firered_leafgreen", "emerald"] {
        let text =
            std::fs::read_to_string(crate::support::project_file(&format!("ram_maps/{map}.map")))
                .unwrap();
        for line in
            text.lines().take_while(|line| *line != "; Tables").filter(|line| line.starts_with('g'))
        {
            let numbers: Vec<_> = line
                .split_whitespace()
                .skip(1)
                .map(|hex| u32::from_str_radix(hex, 16).unwrap())
                .collect();
            let [first, last] =
                [0, numbers[0] - 1].map(|offset| AdvanceRam::index(numbers[1] + offset));
            let is_whole = first
                .zip(last)
                .is_some_and(|(first, last)| last - first + 1 == numbers[0] as usize);
            assert!(is_whole || line.starts_with("gSaveBlock") && numbers[0] > 4, "{line}");
        }
    }
}

#[test]
fn damaged_ram_is_refused_or_answered_without_a_panic() {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut answered = 0;
    for game in ["firered", "ruby", "emerald"] {
        let (rom, frames) = advance::tape(game);
        let release = Release::hashed(RomHash(rom)).unwrap();
        let edition = Edition::retail(release.game, mindreader::game::Basis::Retail).unwrap();
        let places = [
            "gBattleTypeFlags",
            "gBattlerPartyIndexes",
            "gBattleMons",
            "gBattleMons",
            "gAbsentBattlerFlags",
            "gCurrentMove",
            "gEnemyParty",
            "gPlayerParty",
        ]
        .map(|name| release.symbol(name));
        for _ in 0..1500 {
            let mut ram = rng.choice(&frames).unwrap().clone();
            for _ in 0..rng.u8(1..6) {
                let place = rng.choice(places).unwrap();
                ram.0[AdvanceRam::index(place.address + rng.u32(..place.size)).unwrap()] =
                    *rng.choice(&[0, 1, 15, 255, rng.clone().u8(..)]).unwrap();
            }
            let Ok(prediction) = gen3::predict_ram(edition, &ram) else { continue };
            assert!(prediction.replacement.iter().all(|one| one.figure.bounds()[1] <= 1.0));
            let (battle, last_move) = gen3::read(edition, &ram).unwrap();
            for position in Position::ALL {
                let odds =
                    Vacancy { battle, position, last_move }.odds(Tables::of(release.version));
                assert!(
                    odds.iter()
                        .all(|(slot, _)| battle.party(position)[slot.index()].unwrap().hp > 0)
                );
            }
            answered += 1;
        }
    }
    assert!(answered > 500, "{answered}");
}
