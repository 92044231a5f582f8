//! The eight worked examples of the community's guide to Gen 3 switch-ins.

use serde_json::{Value, json};

use super::{after_ko, each, predict, sent, with};

fn scores(answer: &Value) -> Vec<Value> {
    each(&answer["candidates"], "score").iter().map(|range| range[0].clone()).collect()
}

fn against(player: &str, bench: &[(&str, &[&str])]) -> Value {
    predict(&after_ko(player, "Rattata", bench))
}

#[test]
fn scores_round_down_at_each_step() {
    let answer = against("Combusken", &[("Corsola", &["Bubble"]), ("Yanma", &["Wing Attack"])]);
    assert_eq!(scores(&answer), [4, 5]);
    assert_eq!(sent(&answer), "Yanma");
}

#[test]
fn the_top_score_is_passed_over_without_a_super_effective_move() {
    let answer = against(
        "Combusken",
        &[("Rhyhorn", &["Earthquake"]), ("Yanma", &["Wing Attack"]), ("Magnemite", &["Spark"])],
    );
    assert_eq!(scores(&answer), [10, 5, 40]);
    assert_eq!(sent(&answer), "Rhyhorn");
}

#[test]
fn types_apply_in_the_order_of_the_table() {
    let answer = against("Combusken", &[("Lunatone", &["Confusion"]), ("Yanma", &["Wing Attack"])]);
    assert_eq!(scores(&answer), [4, 5]);
    assert_eq!(sent(&answer), "Yanma");
}

#[test]
fn a_single_type_counts_twice_and_a_score_of_0_leaves_it_to_damage() {
    let answer = against("Typhlosion", &[("Charizard", &["Slash"]), ("Corsola", &["Bubble"])]);
    assert_eq!(scores(&answer), [2, 0]);
    assert_eq!(answer["replacement"][0]["why"], "its Bubble wins the damage estimate");
}

#[test]
fn a_super_effective_attack_beats_a_neutral_one() {
    let answer = against("Squirtle", &[("Zigzagoon", &["Tackle"]), ("Pikachu", &["Thunderbolt"])]);
    assert_eq!(sent(&answer), "Pikachu");
}

#[test]
fn a_status_move_counts_in_the_damage_estimate() {
    let answer = against("Squirtle", &[("Zigzagoon", &["Tackle"]), ("Pikachu", &["Thunder Wave"])]);
    assert_eq!(answer["replacement"][0]["why"], "its Thunder Wave wins the damage estimate");
}

#[test]
fn the_bonus_goes_by_the_fainted_pokemons_type() {
    let bench: [(_, &[_]); 2] = [("Snorlax", &["Hyper Beam"]), ("Gastly", &["Thunderbolt"])];
    assert_eq!(sent(&predict(&after_ko("Raticate", "Voltorb", &bench))), "Gastly");
}

#[test]
fn halving_before_doubling_loses_a_point() {
    let bench: [(_, &[_]); 3] =
        [("Machop", &["Karate Chop"]), ("Pikachu", &["Spark"]), ("Geodude", &["Rock Throw"])];
    let mut scenario =
        with(after_ko("Scizor", "Rattata", &bench), json!({"last_move": "Headbutt"}));
    scenario["player"]["stats"]["defense"] = json!(105);
    let answer = predict(&scenario);
    let estimates = ["Karate Chop counts as 30", "Spark counts as 31", "Rock Throw counts as 31"];
    for (why, estimate) in each(&answer["candidates"], "why").iter().zip(estimates) {
        assert!(why.as_str().unwrap().contains(estimate), "{why}");
    }
    assert_eq!(sent(&answer), "Pikachu");
}
