//! Times the way from a scenario's text to explained odds, for each of Gen 4's and Lucid's trainers.

#[path = "timing/quantile.rs"]
mod quantile;

use std::hint::black_box;
use std::time::{Duration, Instant};

use mindreader::game::Game;
use mindreader::prediction::{Prediction, TrainerListing};
use mindreader::scenario::{Result, Scenario};
use mindreader::{gen4, lucid};
use serde_json::{Value, json};

use self::quantile::quantile;

const PASSES: usize = 21;
const TEAM: &str = include_str!("../tests/data/lucid-team.txt");

fn main() {
    println!("{:<20}{:>8}{:>10}{:>10}", "µs", "fights", "median", "worst");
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
    let typical = |scenario: Value| {
        let text = scenario.to_string();
        let mut times: [Duration; PASSES] = std::array::from_fn(|_| {
            let start = Instant::now();
            let typed = Scenario::parse(text.as_bytes()).expect("sound JSON");
            black_box(predict(&typed).expect("a prediction"));
            start.elapsed()
        });
        quantile(&mut times, 0.5).as_secs_f64() * 1e6
    };
    let mut times: Vec<_> = scenarios.map(typical).collect();
    let [median, worst] = [0.5, 1.0].map(|share| quantile(&mut times, share));
    println!("{name:<20}{:>8}{median:>10.0}{worst:>10.0}", times.len());
}
