//! The real binary against the answers of the real games.

use std::collections::BTreeMap;

use serde_json::Value;

use crate::support::Sandbox;
use crate::support::corpus::{self, State};

#[test]
fn every_crystal_state_matches_the_game() {
    assert_eq!(predict_and_compare(&corpus::CRYSTAL), 7770);
}

#[test]
fn every_gold_state_matches_the_game() {
    assert_eq!(predict_and_compare(&corpus::GOLD), 3889);
}

fn predict_and_compare(states: &[State]) -> usize {
    let sandbox = Sandbox::new();
    let names: Vec<_> = states.iter().map(|state| state.answers.index.to_string()).collect();
    states.iter().zip(&names).for_each(|(state, name)| sandbox.write(name, state.wram.0));

    let run =
        sandbox.run(["predict", "--json"].into_iter().chain(names.iter().map(String::as_str)));
    assert_eq!((run.status, run.err.as_str()), (0, ""));
    let predictions = run.json_lines();
    states.iter().zip(&predictions).for_each(|(state, line)| assert_matches(state, line));
    predictions.len()
}

/// Checks a line of JSON against the game's own answers.
pub fn assert_matches(state: &State, prediction: &Value) {
    assert_eq!(prediction["game"], state.game.to_string().to_lowercase());
    let answers = &state.answers;
    for (side, attacks) in &answers.damage {
        let listed = prediction["damage"][side].as_array().unwrap();
        for (slot, figures) in attacks {
            let attack = listed.iter().find(|attack| attack["slot"] == *slot).unwrap();
            for (name, figure) in figures {
                assert_eq!(attack[name], *figure, "state {}: {attack}", answers.index);
            }
        }
    }
    for (field, expected) in [("actions", &answers.actions), ("replacement", &answers.replacement)]
    {
        let entries = prediction[field].as_array().unwrap().iter();
        let possible: BTreeMap<_, _> = entries
            .filter(|entry| entry["textbook"] != 0.0)
            .map(|entry| (key(entry), entry))
            .collect();
        let context =
            format!("{field} of state {}: expected {expected:?} in {prediction}", answers.index);

        assert!(possible.keys().eq(expected.keys()), "{context}");
        for (entry, fraction) in possible.values().zip(expected.values()) {
            let (above, below) = fraction.split_once('/').unwrap_or((fraction, "1"));
            let odds = above.parse::<f64>().unwrap() / below.parse::<f64>().unwrap();
            assert!((entry["textbook"].as_f64().unwrap() - odds).abs() < 1e-12, "{context}");
            assert!((entry["probability"].as_f64().unwrap() - odds).abs() < 0.06, "{context}");
        }
    }
}

fn key(entry: &Value) -> String {
    let number = entry.get("slot").or(entry.get("id")).map(Value::to_string);
    let parts: Vec<_> = entry["kind"].as_str().into_iter().chain(number.as_deref()).collect();
    parts.join(":")
}
