//! Gen 3: who comes in after a KO.

mod autoplay;
mod corpus;
mod doubles;
mod experience;
mod guide;
pub mod live;
mod real_games;
mod rules;
mod scenarios;
mod states;

use mindreader::gen3;
use mindreader::scenario::Scenario;
use serde_json::{Value, json};

fn try_predict(scenario: &Value) -> Result<Value, String> {
    let scenario = Scenario::parse(scenario.to_string().as_bytes()).unwrap();
    let prediction = gen3::predict(scenario.game(None).unwrap(), &scenario);
    prediction.map(|prediction| json!(prediction)).map_err(|error| error.to_string())
}

fn predict(scenario: &Value) -> Value {
    try_predict(scenario).unwrap()
}

fn each(list: &Value, field: &str) -> Vec<Value> {
    list.as_array().into_iter().flatten().map(|entry| entry[field].clone()).collect()
}

/// The one Pokémon that is sure to come in.
fn sent(answer: &Value) -> String {
    assert_eq!(each(&answer["replacement"], "probability"), [1.0], "{answer}");
    answer["replacement"][0]["name"].as_str().unwrap().to_owned()
}

fn pokemon(species: &str, moves: &[&str]) -> Value {
    json!({"species": species, "level": 50, "moves": moves})
}

fn with(mut base: Value, more: Value) -> Value {
    base.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    base
}

/// Every stat is 100, so at level 50 a last move's estimate is 0.44 of its power, plus 2.
fn even(species: &str, moves: &[&str]) -> Value {
    let stats =
        json!({"hp": 100, "attack": 100, "defense": 100, "sp_attack": 100, "sp_defense": 100});
    with(pokemon(species, moves), json!({"stats": stats}))
}

/// FireRed, just after the enemy's first Pokémon has fainted.
fn after_ko(player: &str, fainted: &str, bench: &[(&str, &[&str])]) -> Value {
    let fainted = with(even(fainted, &[]), json!({"hp": 0}));
    let bench = bench.iter().map(|(species, moves)| pokemon(species, moves));
    let party: Vec<_> = std::iter::once(fainted).chain(bench).collect();
    json!({"game": "firered", "player": even(player, &[]), "enemy": {"party": party}})
}
