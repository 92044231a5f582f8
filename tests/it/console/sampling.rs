//! Trials on the real mGBA core, through the real binary.

use mindreader::game::RomHash;
use mindreader::gen2::data::Version;
use serde_json::Value;

use super::hack::{self, address, picking, third_if_below};
use crate::autoplay::console::find_rom;
use crate::support::memory::symbol;
use crate::support::states::whitney;
use crate::support::{Finished, Sandbox};

const DIVIDER: [u8; 2] = [0x04, 0xff];
const LINE: [u8; 2] = [0x44, 0xff];
const HACK: [&str; 4] = ["--rom", "game.gbc", "--symbols", "game.sym"];

fn sample(sandbox: &Sandbox, trials: &str, more: &[&str]) -> Finished {
    sandbox.run(["predict", "--json", "wram", "--sample", trials].iter().chain(more).copied())
}

fn actions(run: &Finished) -> Vec<Value> {
    assert_eq!(run.status, 0, "{}", run.err);
    run.json_lines()[0]["actions"].as_array().unwrap().clone()
}

/// Six standard errors, which chance passes once in 500 million times.
fn assert_near(action: &Value, odds: f64) {
    let figure = |name: &str| action["measured"][name].as_f64().unwrap();
    let reach = 6.0 * (odds * (1.0 - odds) / figure("trials")).sqrt();
    assert!((figure("share") - odds).abs() <= reach, "wanted {odds} in {action}");
}

#[test]
fn each_trial_is_the_enemys_turn_with_fresh_seeds_divider_and_place_in_the_frame() {
    for (byte, limit, odds) in [
        (address("hRandomAdd"), 64, 0.25),
        (address("hRandomSub"), 192, 0.75),
        (address("hBattleTurn"), 1, 0.0),
        (DIVIDER, 64, 0.25),
        (LINE, 77, 0.5),
    ] {
        let sandbox = hack::sandbox(&whitney(&[]), &third_if_below(byte, limit));
        let actions = actions(&sample(&sandbox, "601", &HACK));
        assert_near(&actions[2], odds);
        assert_eq!(actions[2]["measured"]["trials"], 601);
    }
}

#[test]
fn each_trial_starts_from_the_same_ram() {
    let [low, high] = address("wEnemyTurnsTaken");
    // ld hl, wEnemyTurnsTaken; inc [hl]; ld a, [hl]
    let sandbox = hack::sandbox(&whitney(&[]), &picking(&[0x21, low, high, 0x34, 0x7e]));
    assert_near(&actions(&sample(&sandbox, "20", &HACK))[1], 1.0);
}

#[test]
fn a_hacks_odds_are_its_measured_shares_and_say_so() {
    let sandbox = hack::sandbox(&whitney(&[]), &third_if_below(DIVIDER, 128));
    let run = sample(&sandbox, "50", &HACK);
    let prediction = &run.json_lines()[0];
    assert_eq!(prediction["basis"], "moves_measured");
    assert_eq!(prediction["replacement"], Value::Array(vec![]));
    assert!(prediction.get("damage").is_none());
    for action in actions(&run) {
        assert_eq!(action["probability"], action["measured"]["share"]);
        assert!(action["measured"]["interval"][1].as_f64().unwrap() > 0.0, "{action}");
        assert_eq!(action["reasons"], Value::Array(vec![]));
    }
}

#[test]
fn a_wild_pokemons_pick_is_measured_where_it_makes_it() {
    let sandbox = hack::sandbox(&whitney(&[("wBattleMode", &[1])]), &[0xc9]);
    assert_near(&actions(&sample(&sandbox, "10", &HACK))[1], 1.0);
}

#[test]
fn an_enemy_with_no_choice_needs_no_trials() {
    let sandbox = hack::sandbox(&whitney(&[("wEnemyMonPP", &[0; 4])]), &[0x18, 0xfe]);
    let actions = actions(&sample(&sandbox, "10", &HACK));
    assert_eq!((actions.len(), actions[0]["kind"].as_str()), (1, Some("struggle")));
}

#[test]
fn what_stops_a_measurement_is_named() {
    let not_a_core = [&HACK[..], &["--core", "./wram"]].concat();
    for (ai, flags, cause) in [
        (&[0x18, 0xfe][..], &HACK[..], "hangs or crashes"),
        (&[0xc9], &HACK, "picked none of the enemy's moves"),
        (&[0xc9], &not_a_core, "can't be loaded as a libretro core"),
        (&[0xc9], &HACK[..2], "with --symbols"),
        (&[0xc9], &[], "name the ROM's file with --rom"),
    ] {
        let run = sample(&hack::sandbox(&whitney(&[]), ai), "1", flags);
        assert!(run.status == 2 && run.err.contains(cause), "wanted {cause:?} in {}", run.err);
    }
}

#[test]
fn a_hacks_turns_are_recorded_but_not_judged_by_the_retail_rules() {
    let sandbox = hack::sandbox(&whitney(&[]), &picking(&[0x3e, 0x02]));
    let play = "play game.gbc --symbols game.sym --json --frames 30 --record run";
    let decision = &sandbox.run(play.split(' ')).json_lines()[0];
    assert_eq!(decision["actions"][2]["probability"], 1.0);
    let verified = sandbox.run(["verify", "run"]);
    assert!(verified.status == 2 && verified.out.contains("its own AI"), "{}", verified.out);
}

fn crystal() -> Vec<u8> {
    std::fs::read(find_rom(RomHash(0xee6f_5188)).unwrap()).unwrap()
}

fn sandbox_with(rom: Vec<u8>) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("game.gbc", rom);
    sandbox.write("wram", whitney(&[]).0);
    sandbox
}

#[test]
#[ignore = "needs MINDREADER_ROMS"]
fn the_retail_game_agrees_with_the_model() {
    for action in actions(&sample(&sandbox_with(crystal()), "8000", &HACK[..2])) {
        assert_near(&action, action["probability"].as_f64().unwrap());
    }
}

#[test]
#[ignore = "needs MINDREADER_ROMS"]
fn a_patched_rule_shows_its_own_odds() {
    let (mut rom, [low, high]) = (crystal(), address("wCurEnemyMoveNum"));
    // In place of `AI_Basic`, give the first move a score of 1 on a quarter of the rolls.
    let choose_move = &rom[symbol(Version::Crystal, "AIChooseMove").rom_offset()..];
    let end = choose_move.windows(3).position(|code| code == [0xea, low, high]).unwrap();
    // `.ChooseMove` starts with `ld hl, wEnemyAIMoveScores` and `call Random`.
    let (load_scores, random) = choose_move[end - 20..end - 14].split_at(3);
    let rule = [random, &[0xfe, 64, 0xd0], load_scores, &[0x36, 1, 0xc9]].concat();
    rom[symbol(Version::Crystal, "AI_Basic").rom_offset()..][..rule.len()].copy_from_slice(&rule);

    let sandbox = sandbox_with(rom);
    let run = sample(&sandbox, "4000", &HACK[..2]);
    assert_eq!(run.json_lines()[0]["basis"], "measured");
    let retail = actions(&sandbox.run(["predict", "--json", "wram"]));
    let first = retail[0]["probability"].as_f64().unwrap();
    assert_near(&actions(&run)[0], 0.25 + 0.75 * first);
}

#[test]
#[cfg(unix)]
fn the_panel_labels_a_hacks_odds_and_refines_them() {
    let sandbox = hack::sandbox(&whitney(&[]), &third_if_below(DIVIDER, 128));
    let play = ["play", "game.gbc", "--symbols", "game.sym", "--graphics", "blocks"];
    let mut terminal = crate::support::terminal::Terminal::run(&sandbox, &play, (160, 50));
    terminal.wait_for("Own AI");
    terminal.wait_for("Next in  unknown");
    let trials = || terminal.text().split("measured in ").nth(1)?.split(' ').next()?.parse().ok();
    let first = std::cell::OnceCell::new();
    let has_grown = || trials().is_some_and(|now: u64| now > *first.get_or_init(|| now));
    crate::support::eventually(has_grown, || terminal.text());
    terminal.press("q");
    terminal.assert_exits_and_restores();
}
