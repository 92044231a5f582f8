//! Who comes in after a KO, and when the AI switches of its own accord.

use mindreader::prediction::Prediction;
use serde_json::{Value, json};

use super::{amend, odds, percent, plain, run};

const FASTER: u16 = 60;
const SLOWER: u16 = 40;

/// A benched Pokémon's Speed, the hits that it needs, and the hits that the player needs.
type Member = (u16, u16, u16);

fn with_bench(moves: &str, bench: &[Member], changes: &str) -> Prediction {
    let member = |&(speed, needs, lasts): &Member| {
        json!({
            "species": "Mew", "level": 50, "ability": "Run Away", "moves": ["Pound"],
            "stats": {"speed": speed, "hp": 11 * lasts - 1}, "damage": {"Pound": 100 / needs + 1},
        })
    };
    let mut scenario = plain(moves);
    scenario["enemy"]["party"] = bench.iter().map(member).collect::<Value>();
    amend(&mut scenario, changes);
    run(&scenario)
}

fn weighed(prediction: &Prediction) -> Vec<i16> {
    prediction.candidates.iter().map(|candidate| candidate.score[0]).collect()
}

#[test]
fn the_worked_example_holds() {
    let bench = [(SLOWER, 1, 1), (FASTER, 3, 2), (SLOWER, 2, 3), (FASTER, 2, 2), (FASTER, 3, 4)];
    let prediction = with_bench("Pound", &bench, "enemy.hp = 0");
    assert_eq!(weighed(&prediction), [1, 3, 4, 5, 5]);
    let [next] = &prediction.replacement[..] else { panic!("one is certain") };
    assert_eq!((next.slot, &*percent(next.figure), prediction.actions), (5, "100", None));
}

#[test]
fn the_first_line_that_fits_is_the_score() {
    let bench = [(FASTER, 1, 1), (SLOWER, 1, 2), (SLOWER, 2, 2)];
    assert_eq!(weighed(&with_bench("Pound", &bench, "")), [7, 6, 2]);
}

#[test]
fn the_bench_is_weighed_as_the_ai_sees_it() {
    let score = |member: &str| {
        let member = format!("enemy.party = [{{level = 50, stats.speed = 60, {member}}}]");
        weighed(&with_bench("Pound", &[], &format!("{member}; enemy.field = ['Stealth Rock']")))[0]
    };
    assert_eq!(score("species = 'Palafin', moves = ['Splash']"), 8);
    assert_eq!(score("species = 'Palafin-Hero', moves = ['Splash']"), 3);
    assert_eq!(score("species = 'Mew', moves = ['Belch'], damage.Belch = 100"), 7);
    assert_eq!(score("species = 'Mew', moves = ['Tera Blast'], stats.sp_attack = 320"), 5);
    let tera = "species = 'Mew', moves = ['Tera Blast'], stats.sp_attack = 320, tera_type = 'Fire'";
    assert_eq!(score(tera), 7);
}

#[test]
fn with_no_damage_or_under_encore_it_switches_half_the_time() {
    const ENCORE: &str = "enemy.conditions = ['encore']; enemy.last_move = 'Growl'";
    let odds = |moves, changes| odds(&with_bench(moves, &[(FASTER, 3, 3)], changes));
    assert_eq!(odds("Pound 1", ""), "100");
    assert_eq!(odds("Growl", ""), "50 50");
    assert_eq!(odds("Growl", "enemy.hp = 50"), "50 50");
    assert_eq!(odds("Growl", "enemy.hp = 49"), "100");
    assert_eq!(odds("Growl", "enemy.conditions = ['locked']"), "100");
    assert_eq!(odds("Growl", "player.ability = 'Shadow Tag'"), "100");
    assert_eq!(
        odds("Pound 1", "enemy.conditions = ['encore']; enemy.last_move = 'Pound'"),
        "50 50"
    );
    assert_eq!(odds("Growl, Pound 1", ENCORE), "25..50 0 50..75");
    assert_eq!(odds("Reflect, Baton Pass", ""), "50 50");
    assert_eq!(odds("Growl, Baton Pass", ENCORE), "100 0");
}

#[test]
fn it_leaves_on_the_last_turn_of_perish_song() {
    for (count, kind) in [(2, "move"), (1, "switch")] {
        let changes = format!("enemy.perish_count = {count}");
        let prediction = json!(with_bench("Pound 100", &[(SLOWER, 3, 1)], &changes));
        let action = &prediction["actions"][0];
        assert_eq!((&action["kind"], &action["probability"]), (&json!(kind), &json!(1.0)));
    }
}

#[test]
fn a_switch_goes_to_the_best_that_would_survive_two_hits() {
    let chosen = |bench: &[Member]| {
        let prediction = json!(with_bench("Growl", bench, ""));
        prediction["actions"][1]["slot"].as_u64()
    };
    let rising = [(FASTER, 4, 3), (SLOWER, 2, 3), (FASTER, 3, 3), (FASTER, 1, 3), (FASTER, 1, 9)];
    for (count, slot) in [(1, 2), (2, 3), (3, 4), (4, 5), (5, 5)] {
        assert_eq!(chosen(&rising[..count]), Some(slot));
    }
    assert_eq!(chosen(&[(FASTER, 1, 2), (SLOWER, 3, 3)]), None);
}
