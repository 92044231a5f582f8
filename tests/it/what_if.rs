//! KO chances, thresholds, `--vary` and `--trainer`.

use mindreader::game::{Basis, Gen2Game, RomHash};
use mindreader::gen2::battle::Who;
use mindreader::gen2::edition::Edition;
use mindreader::gen2::symbols::Symbols;
use mindreader::gen2::{describe, thresholds};
use mindreader::source::Wram;
use mindreader::source::embedded::Buttons;
use serde_json::{Value, json};

use crate::autoplay::console::Console;
use crate::autoplay::fights::Fight;
use crate::scenarios::{MILTANK, answer, answers};
use crate::support::states::whitney;
use crate::support::{Sandbox, corpus, project_file};

/// The KO chances of the player's one move, on a wild Miltank with these keys.
fn chances(name: &str, enemy: &str) -> [f64; 4] {
    let scenario = format!(
        "game = 'gold'\nplayer = {{ species = 'Croconaw', level = 20, moves = ['{name}'] }}\n\
         [enemy]\nspecies = 'Miltank'\nlevel = 20\nstats = {{ hp = 80 }}\n{enemy}"
    );
    serde_json::from_value(answer(scenario)["damage"]["player"][0]["ko"].clone()).unwrap()
}

#[test]
fn ko_chances_count_rolls_critical_hits_and_held_items() {
    let close = |found: [f64; 4], wanted: [f64; 4]| {
        assert!(
            found.iter().zip(wanted).all(|(one, other)| (one - other).abs() < 1e-12),
            "{found:?}"
        );
    };
    close(chances("Seismic Toss", "hp = 60"), [0.0, 0.0, 1.0, 1.0]);
    close(chances("Seismic Toss", "hp = 60\nitem = 'Berry'"), [0.0, 0.0, 0.0, 1.0]);
    close(chances("Seismic Toss", "hp = 40\nitem = 'Leftovers'"), [0.0, 0.0, 1.0, 1.0]);
    let band: f64 = 30.0 / 256.0;
    close(
        chances("Seismic Toss", "hp = 9\nitem = 'Focus Band'"),
        [1, 2, 3, 4].map(|uses| 1.0 - band.powi(uses)),
    );
    close(chances("Super Fang", "hp = 4"), [0.0, 0.0, 1.0, 1.0]);
    close(chances("False Swipe", "hp = 1"), [0.0; 4]);
    // Psywave does 1 to 29 here.
    assert!((chances("Psywave", "hp = 20")[0] - 10.0 / 29.0).abs() < 1e-12);
    // Scratch does 7 to 9, and at least 13 on a critical hit.
    assert!((chances("Scratch", "hp = 11")[0] - 17.0 / 256.0).abs() < 1e-12);
    // Against this Defense, each Doubleslap does 1, or 2 on the top roll, critical or not.
    let wall = "\nbattle_stats = { defense = 255 }\nstages = { defense = -1 }";
    let (all, four) = (1.0 / 8.0, 1.0 / 8.0 * (1.0 - (38.0_f64 / 39.0).powi(4)));
    let low = 38.0_f64 / 39.0;
    let three = 3.0 / 8.0 * (1.0 - low.powi(3) - 3.0 * low.powi(2) / 39.0);
    assert!(
        (chances("Doubleslap", &format!("hp = 5{wall}"))[0] - all - four - three).abs() < 1e-12
    );
}

#[test]
fn the_bands_tile_the_hp_and_each_has_the_odds_of_both_its_ends() {
    let mut changes = 0;
    for state in corpus::all().step_by(7) {
        let edition = Edition::retail(state.game, Basis::Retail);
        let battle = edition.map.battle(&state.wram).unwrap();
        let found = thresholds::find(edition.tables, &battle).unwrap();
        for (who, bands) in [(Who::Player, found.player), (Who::Enemy, found.enemy)] {
            let covered = bands.iter().flat_map(|band| band.hp[0]..=band.hp[1]);
            assert!(covered.eq(1..=battle.side(who).hp.max));
            for (band, hp) in bands.iter().flat_map(|band| band.hp.map(|hp| (band, hp))) {
                let mut there = battle;
                there.side_mut(who).active.hp.current = hp;
                for choice in describe::predict(edition, &there).unwrap().choices() {
                    let listed = band.actions.iter().find(|listed| listed.action == choice.action);
                    let odds = listed.map_or(0.0, |listed| listed.figure.bounds()[0]);
                    assert!((odds - choice.figure.bounds()[0]).abs() < 0.005, "{band:?}");
                }
                assert_eq!(
                    band.current,
                    band.rules.is_empty(),
                    "{}: {band:?}",
                    state.answers.index
                );
            }
            changes += bands.len() - 1;
        }
    }
    assert!(changes > 500, "{changes}");
}

#[test]
fn advice_names_the_rule_behind_each_threshold() {
    assert!(answer(MILTANK)["thresholds"].is_null());
    let bands = &answers(MILTANK, &["--advice"])[0]["thresholds"];
    let lowest = &bands["player"][0];
    assert!(lowest["rules"][0].as_str().unwrap().starts_with("Risky on "), "{lowest}");
    let stomp = answer(MILTANK)["damage"]["enemy"][1].clone();
    assert_eq!(
        (&stomp["name"], &bands["player"][1]["actions"][0]["name"]),
        (&json!("Stomp"), &json!("Stomp"))
    );
    assert_eq!(bands["player"][1]["hp"][1], stomp["max"].as_u64().unwrap() - 1);
}

#[test]
fn each_row_of_a_sweep_is_the_scenario_with_that_value() {
    let base = std::fs::read_to_string(project_file("scenarios/falkner-totodile.toml")).unwrap();
    let cases = [
        ("player.hp=7..9", "hp = 22", "hp = 8"),
        ("level=12..14", "level = 11", "level = 13"),
        ("Player.DVs.Defense=0..2", "defense = 10", "defense = 1"),
        ("player.rage=4..6", "rage = 3", "rage = 5"),
        ("player.stages.attack=-3..-1", "accuracy = -1", "accuracy = -1, attack = -2"),
        ("enemy.level=19..21", "fainted = [1]", "fainted = [1]\nlevel = 20"),
        ("enemy.hp=1..3", "fainted = [1]", "fainted = [1]\nhp = 2"),
    ];
    for (vary, old, new) in cases {
        let mut rows = answers(&base, &["--vary", vary]);
        let row = rows[1].as_object_mut().unwrap();
        assert!(row.remove("vary").is_some() && row.remove("value").is_some());
        assert_eq!((rows.len(), &rows[1]), (3, &answer(base.replace(old, new))), "{vary}");
    }
}

#[test]
fn a_sweep_is_a_table_in_text_markdown_or_csv() {
    let sandbox = Sandbox::new();
    sandbox.write("file", MILTANK);
    let table =
        |flags: &[&str]| sandbox.run(["predict", "file", "--vary"].iter().chain(flags).copied());
    let stages = "enemy.stages.defense=-2..1";
    insta::assert_snapshot!(table(&[stages]).out + &table(&[stages, "--markdown"]).out);

    let csv = table(&["hp", "--csv"]).out;
    let rows: Vec<Vec<_>> = csv.lines().map(|line| line.split(',').collect()).collect();
    let stomp = rows[0].iter().position(|&title| title == "odds of Stomp").unwrap();
    assert_eq!((rows.len(), rows[40][0]), (63, "40"));
    assert_eq!(
        rows[40][stomp].parse::<f64>().unwrap(),
        answer(MILTANK)["actions"][2]["probability"]
    );

    for (vary, cause) in [
        ("player.level", "give its dvs and stat_exp too"),
        ("player.hp=1..63", "can only go from 1 to 62"),
        ("player.hp=9..1", "is not a range"),
        ("player.dvs.defens", "did you mean \"player.dvs.defense\""),
    ] {
        let run = table(&[vary]);
        assert!(run.status == 2 && run.err.contains(cause), "{}", run.err);
    }
}

/// A battery save of this RAM, as the game writes one.
fn saved(wram: &Wram) -> Vec<u8> {
    let symbols = Symbols::of(Gen2Game::Crystal);
    let at = |name| symbols.get(name).unwrap().save_offset();
    let home = usize::from(symbols.get("wGameData").unwrap().address - Wram::START);
    let data = &wram.0[home..home + at("sGameDataEnd") - at("sGameData")];
    let sum = data.iter().map(|&byte| u32::from(byte)).sum::<u32>() as u16;
    let mut save = vec![0; 0x8030];
    save[at("sGameData")..][..data.len()].copy_from_slice(data);
    save[at("sChecksum")..][..2].copy_from_slice(&sum.to_le_bytes());
    (save[at("sCheckValue1")], save[at("sCheckValue2")]) = (99, 127);
    save
}

#[test]
fn a_trainer_is_fought_with_the_party_of_any_dump_or_save() {
    let pack: &[u8] = &[1, 17, 3, 0xff];
    let in_battle = whitney(&[("wNumItems", pack)]);
    let outside =
        whitney(&[("wNumItems", pack), ("wBattleMode", &[0]), ("wWindowStackSize", &[0])]);
    let real = answer(in_battle.0);
    // A save starts with scratch space, which may hold what looks like a byte order mark.
    let marked = [&[0xff, 0xfe], &saved(&outside)[2..]].concat();
    for file in [in_battle.0.to_vec(), outside.0.to_vec(), saved(&outside), marked] {
        let each = answers(&file, &["--trainer", "whitney"]);
        assert_eq!((&each[0]["actions"], &each[0]["damage"]), (&real["actions"], &real["damage"]));
        assert_eq!((each.len(), &each[1]["enemy"]["name"]), (2, &json!("Miltank")));
        assert_eq!(each[1]["replacement"], json!([]));

        let sandbox = Sandbox::new();
        sandbox.write("file", file);
        let written = sandbox.run(["predict", "file", "--trainer", "Red", "--scenario"]).out;
        assert!(written.contains("\"Super Potion\" = 3") && written.contains("Red\""), "{written}");
    }
    let team = MILTANK.split("[enemy]").next().unwrap();
    let names: Vec<Value> = answers(team, &["--trainer", "Bugsy"])
        .iter()
        .map(|one| one["enemy"]["name"].clone())
        .collect();
    assert_eq!(names, ["Metapod", "Kakuna", "Scyther"]);
}

#[test]
fn a_save_needs_a_trainer_and_a_sound_checksum() {
    let sandbox = Sandbox::new();
    let mut save = saved(&whitney(&[]));
    sandbox.write("good", &save);
    save[0x2100] ^= 1;
    sandbox.write("bad", save);
    sandbox.write("blank", [0xff; 0x8000]);
    sandbox.write("blank with a clock", [0xff; 0x8030]);
    for (args, cause) in [
        (&["good"][..], "name one with --trainer"),
        (&["good", "--trainer", "Witney"], "did you mean \"Whitney\""),
        (&["good", "--trainer", "Red", "--game", "gold"], "this is for Crystal, not Gold"),
        (&["bad", "--trainer", "Red"], "battery save whose checksum is wrong"),
        (&["blank", "--trainer", "Red"], "no Gold, Silver or Crystal is saved"),
        (&["blank with a clock"], "no Gold, Silver or Crystal is saved"),
    ] {
        let run = sandbox.run(["predict"].iter().chain(args).copied());
        assert!(run.status == 2 && run.err.contains(cause), "{}", run.err);
    }
}

#[test]
#[ignore = "needs MINDREADER_ROMS"]
fn a_save_that_the_real_game_wrote_gives_the_party_that_it_had() {
    for rom in [0xee6f_5188, 0x6bde_3c3e].map(RomHash) {
        let mut console = Console::boot(rom);
        Fight::random(&mut fastrand::Rng::with_seed(5), console.version()).begin(&mut console);
        let fighting = console.core.wram().clone();
        console.return_to_overworld();
        let at =
            |name| usize::from(Symbols::of(console.game).get(name).unwrap().address - Wram::START);
        let party = at("wPartyCount")..at("wPartyMon1Species") + 6 * (48 + 2 * 11);
        console.core.wram().0[party.clone()].copy_from_slice(&fighting.0[party]);

        // Save is the third from the end of the menu.
        for button in [[Buttons::START].as_slice(), &[Buttons::UP; 3], &[Buttons::A; 8]].concat() {
            (0..90).for_each(|frame| {
                console.core.run_frame(if frame < 6 { button } else { Buttons::empty() })
            });
        }
        let [saved, in_ram] = [console.core.battery().to_vec(), console.core.wram().0.to_vec()]
            .map(|file| answers(file, &["--trainer", "Morty"]));
        assert_eq!((saved.len(), &saved[0]["game"]), (4, &json!(console.game)));
        assert_eq!(saved, in_ram);
    }
}
