//! Times the way from a scenario's text to explained odds, for each of Gen 4's and Lucid's trainers.

mod timing;

use std::hint::black_box;

use mindreader::game::Game;
use mindreader::prediction::{Prediction, TrainerListing};
use mindreader::scenario::{Result, Scenario};
use mindreader::{gen4, lucid};
use serde_json::{Value, json};

const TEAM: &str = include_str!("../tests/data/lucid-team.txt");

fn main() {
    timing::heading();
    let heal = |one: TrainerListing| json!({"enemy": {"trainer": one.trainer, "hp": 1}});
    let platinum = gen4::trainers(Game::Platinum).into_iter().map(heal);
    measure("Platinum", platinum, |typed| gen4::predict(Game::Platinum, typed));

    let opening = |fight: TrainerListing| {
        let team = TEAM.replace("Level: 50", &format!("Level: {}", fight.party[0].level));
        let player = json!({"team": team, "field": ["used Wide Guard"]});
        json!({"player": player, "enemy": {"trainer": fight.trainer}})
    };
    let (doubles, singles): (Vec<_>, _) =
        lucid::trainers().into_iter().partition(|fight| fight.ai.contains(&"doubles".into()));
    measure("Lucid, singles", singles.into_iter().map(opening), lucid::predict);
    measure("Lucid, doubles", doubles.into_iter().map(opening), lucid::predict);
}

fn measure(
    name: &str,
    scenarios: impl Iterator<Item = Value>,
    predict: impl Fn(&Scenario) -> Result<Prediction>,
) {
    let texts: Vec<_> = scenarios.map(|scenario| scenario.to_string()).collect();
    timing::measure(&format!("{name} ({})", texts.len()), &texts, |text| {
        let typed = Scenario::parse(text.as_bytes()).expect("sound JSON");
        black_box(predict(&typed).expect("a prediction"));
    });
}
