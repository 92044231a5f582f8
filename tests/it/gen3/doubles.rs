//! Two on two, two trainers, and the AI partner.

use serde_json::{Value, json};

use super::{each, even, pokemon, predict, with};

/// Such as "1 Pikachu 0.5": the position, who comes in, and the odds.
fn picks(scenario: &Value) -> Vec<String> {
    let answer = predict(scenario);
    let line = |it: &Value| {
        format!("{} {} {}", it["position"], it["name"].as_str().unwrap(), it["probability"])
    };
    answer["replacement"].as_array().unwrap().iter().map(line).collect()
}

fn double(enemy: Value) -> Value {
    let party = [
        even("Rattata", &[]),
        pokemon("Pidgey", &["Gust"]),
        pokemon("Pikachu", &["Spark"]),
        pokemon("Meowth", &["Scratch"]),
        pokemon("Psyduck", &["Water Gun"]),
    ];
    let player = with(even("Squirtle", &[]), json!({"party": [even("Charmander", &[])]}));
    json!({"game": "emerald", "player": player, "enemy": with(json!({"party": party}), enemy)})
}

#[test]
fn each_of_the_players_two_is_the_target_half_the_time() {
    let mut scenario = double(json!({"active": [1, 2], "fainted": [1]}));
    assert_eq!(picks(&scenario), ["1 Pikachu 0.5", "1 Psyduck 0.5"]);
    scenario["player"]["active"] = json!(2);
    assert_eq!(picks(&scenario), ["1 Psyduck 1.0"]);
}

#[test]
fn when_both_are_down_the_right_picks_from_those_that_the_left_leaves() {
    let mut scenario = double(json!({"active": [1, 2], "fainted": [1, 2]}));
    scenario["player"]["active"] = json!(1);
    assert_eq!(picks(&scenario), ["1 Pikachu 1.0", "2 Meowth 1.0"]);
}

#[test]
fn two_trainers_each_keep_to_their_half() {
    let scenario = double(json!({"two_trainers": true}));
    assert_eq!(picks(&scenario), ["1 Pidgey 0.5", "1 Pikachu 0.5", "2 Psyduck 1.0"]);
}

#[test]
fn a_partner_weighs_its_bench_against_its_own_side() {
    let mut scenario = double(json!({"two_trainers": true}));
    let party =
        [pokemon("Geodude", &[]), pokemon("Voltorb", &["Spark"]), pokemon("Staryu", &["Bubble"])];
    scenario["partner"] = json!({"party": party, "hp": 0});
    assert_eq!(picks(&scenario), ["3 Voltorb 0.5", "3 Staryu 0.5"]);
    assert_eq!(
        each(&predict(&scenario)["candidates"], "against"),
        ["Squirtle", "Squirtle", "Geodude", "Geodude"]
    );
}

#[test]
fn a_spread_move_and_a_screen_are_weakened_while_two_enemies_are_present() {
    let mut scenario =
        with(double(json!({"active": [1, 3], "fainted": [1, 5]})), json!({"last_move": "Surf"}));
    scenario["player"]["field"] = json!(["Light Screen"]);
    let answer = predict(&scenario);
    assert!(
        answer["candidates"][0]["why"].as_str().unwrap().contains("Gust counts as 15"),
        "{answer}"
    );
}

#[test]
fn a_trainer_with_no_one_left_does_not_hide_the_others_bench() {
    let scenario = double(json!({"two_trainers": true, "active": [1, 4], "fainted": [1, 2, 3]}));
    assert_eq!(picks(&scenario), ["2 Psyduck 1.0"]);
}

#[test]
fn a_fainted_pokemon_on_the_players_bench_is_no_target() {
    let mut scenario = double(json!({"active": [1, 2], "fainted": [1]}));
    scenario["player"]["party"][0]["hp"] = json!(0);
    assert_eq!(picks(&scenario), ["1 Pikachu 1.0"]);
    scenario["player"]["active"] = json!([1, 2]);
    assert_eq!(picks(&scenario), ["1 Pikachu 1.0"]);
}
