//! Five turns that were worked out from the rules alone, through the real binary.

use serde_json::{Value, json};

use super::{Fight, fight, pairs};
use crate::support::Sandbox;

/// Each action's JSON, without what explains it, and with its figures rounded.
fn actions(fight: &Fight) -> Vec<Value> {
    let sandbox = Sandbox::new();
    sandbox.write("turn.json", fight.0.to_string());
    let run = sandbox.run(["predict", "--json", "--game", "utopia", "turn.json"]);
    assert_eq!(run.status, 0, "{}", run.out);
    let plain = |action: &Value| {
        let keys = ["probability", "textbook", "low", "high", "position", "target"];
        let given = keys.into_iter().filter_map(|key| Some((key, action.get(key)?)));
        let round = |value: &Value| match value.as_f64().filter(|_| value.is_f64()) {
            Some(odds) => json!((odds * 1e9).round() / 1e9),
            None => value.clone(),
        };
        given.map(|(key, value)| (key, round(value))).collect()
    };
    run.json_lines()[0]["actions"].as_array().unwrap().iter().map(plain).collect()
}

fn exactly(odds: f64) -> Value {
    json!({ "probability": odds, "textbook": odds })
}

#[test]
fn stealth_rock_on_the_first_turn() {
    let turn = fight("Stealth Rock, Ember, Mega Kick").it("types = 'Fire'");
    assert_eq!(actions(&turn), [7.0 / 8.0, 1.0 / 8.0, 0.0].map(exactly));
}

#[test]
fn priority_at_low_hp() {
    let turn = fight("Quick Attack, Flamethrower").it("types = 'Fire', hp = 50").slower();
    assert_eq!(actions(&turn), [0.9, 0.1].map(exactly));
}

#[test]
fn will_o_wisp_against_a_resisted_attack() {
    let turn =
        fight("Will-O-Wisp, Ember").it("types = 'Fire'").you("types = 'Water', moves = 'Pound'");
    assert_eq!(actions(&turn), [37.0 / 200.0, 163.0 / 200.0].map(exactly));
}

#[test]
fn fake_out_against_a_ko() {
    let turn = fight("Fake Out, Mega Kick").it("damage.'Mega Kick' = 120").you("hp = 120");
    assert_eq!(
        actions(&turn),
        [json!({ "low": 0.5, "high": 1.0 }), json!({ "low": 0.0, "high": 0.5 })]
    );
    assert!(turn.asks("a KO is worth"));
}

#[test]
fn helping_hand_beside_an_attacker() {
    let found = actions(&pairs("Helping Hand, Ember").it("types = 'Fire'"));
    let expected = [(json!("ally"), 0.2), (json!(1), 0.4), (json!(2), 0.4)].map(|(target, odds)| {
        json!({ "position": 1, "target": target, "probability": odds, "textbook": odds })
    });
    assert_eq!(found[..3], expected);
}

#[test]
fn the_scenario_in_the_docs_gives_what_they_show() {
    let page = include_str!("../../../docs/utopia.md");
    crate::support::check_example(page);
    assert!(page.contains(include_str!("../../../scenarios/utopia-singles.toml")));
}
