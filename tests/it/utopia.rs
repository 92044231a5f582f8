//! Pokémon Utopia's published rules.

mod attacks;
mod bench;
mod doubles;
mod examples;
mod general;
mod properties;
mod random;
mod status;

use mindreader::prediction::{Caveat, Choice, Prediction};
use mindreader::scenario::Scenario;
use serde_json::{Value, json};

use crate::gen9::merge;

/// A battle in which nothing matters until a test says so. Every Pokémon has 200 HP, 100 Speed,
/// no type and no ability, and its attacks do little.
#[derive(Clone)]
struct Fight(Value);

fn blank(moves: &str) -> Value {
    json!({
        "species": "Mew", "level": 20, "types": "typeless", "ability": "none",
        "stats": { "hp": 200, "attack": 50, "defense": 200, "sp_attack": 50, "sp_defense": 200, "speed": 100 },
        "moves": Vec::from_iter(moves.split(", ")),
    })
}

/// Singles, with these moves for the enemy. It is faster, by the tie.
fn fight(moves: &str) -> Fight {
    Fight(json!({ "enemy": blank(moves), "player": blank("Splash") }))
}

/// Doubles. The partner attacks.
fn pairs(moves: &str) -> Fight {
    let mut fight = fight(moves).top("doubles = true");
    fight.0["enemy"]["party"] = json!([blank("Pound")]);
    fight.0["player"]["party"] = json!([blank("Splash")]);
    fight
}

/// Lays the keys of an inline table over `value`.
fn lay(value: &mut Value, keys: &str) {
    merge(value, &toml::from_str::<Value>(&format!("keys = {{ {keys} }}")).unwrap()["keys"]);
}

impl Fight {
    fn with(&self, pointer: &str, keys: &str) -> Self {
        let mut fight = self.clone();
        lay(fight.0.pointer_mut(pointer).unwrap(), keys);
        fight
    }

    fn top(&self, keys: &str) -> Self {
        self.with("", keys)
    }

    /// The enemy's Pokémon.
    fn it(&self, keys: &str) -> Self {
        self.with("/enemy", keys)
    }

    fn you(&self, keys: &str) -> Self {
        self.with("/player", keys)
    }

    fn its_partner(&self, keys: &str) -> Self {
        self.with("/enemy/party/0", keys)
    }

    fn your_partner(&self, keys: &str) -> Self {
        self.with("/player/party/0", keys)
    }

    fn slower(&self) -> Self {
        self.it("stats.speed = 99")
    }

    /// Adds a Pokémon to the enemy's bench.
    fn bench(&self, keys: &str) -> Self {
        let (mut fight, mut member) = (self.clone(), blank("Splash"));
        lay(&mut member, keys);
        let party = fight.0["enemy"]["party"].as_array().into_iter().flatten().cloned();
        fight.0["enemy"]["party"] = party.chain([member]).collect();
        fight
    }

    fn predict(&self) -> Prediction {
        let scenario = Scenario::parse(self.0.to_string().as_bytes()).unwrap();
        mindreader::utopia::predict(&scenario).unwrap()
    }

    fn first(&self) -> Choice {
        self.predict().choices()[0].clone()
    }

    /// What the first move can gain on the 90 that it starts with: "+12", "-5 to +2" or "never".
    fn gain(&self) -> String {
        gain(&self.first())
    }

    /// The first move's points that depend on a roll, each with its chance in percent.
    fn rolls(&self) -> Vec<(i16, u8)> {
        let rolled = self.first().reasons.into_iter().filter(|reason| reason.odds < 1.0);
        rolled.map(|reason| (reason.change.unwrap(), (reason.odds * 100.0).round() as u8)).collect()
    }

    /// Each action's odds in percent, such as "50 0-12.5".
    fn odds(&self) -> String {
        percents(self.predict().choices().iter().map(|choice| choice.figure.bounds()))
    }

    /// Whether a question with these words in it is left open.
    fn asks(&self, words: &str) -> bool {
        let has_them =
            |caveat: &Caveat| matches!(caveat, Caveat::Open(text) if text.contains(words));
        self.predict().caveats.iter().any(has_them)
    }
}

fn gain(choice: &Choice) -> String {
    match choice.score.map(|score| score.map(|score| score - 90)) {
        None => "never".into(),
        Some([low, high]) if low == high => format!("{low:+}"),
        Some([low, high]) => format!("{low:+} to {high:+}"),
    }
}

fn percents(all: impl Iterator<Item = [f64; 2]>) -> String {
    let each = all.map(|bounds| match bounds.map(|odds| (odds * 1e4).round() / 100.0) {
        [low, high] if low == high => low.to_string(),
        [low, high] => format!("{low}-{high}"),
    });
    each.collect::<Vec<_>>().join(" ")
}
