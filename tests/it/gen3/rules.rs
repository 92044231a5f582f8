//! The rules that the corpus leaves out.

use serde_json::{Value, json};

use super::{after_ko, each, predict, sent, with};

/// The estimate for a move that has no bonus and is neutral, after these changes to a scenario.
fn estimate(last_move: &str, change: impl FnOnce(&mut Value)) -> u32 {
    let mut scenario = after_ko("Pikachu", "Charmander", &[("Rattata", &["Tackle"])]);
    scenario["last_move"] = json!(last_move);
    change(&mut scenario);
    let answer = predict(&scenario);
    let why = answer["candidates"][0]["why"].as_str().unwrap();
    why.split("counts as ").nth(1).unwrap().split([':', ',']).next().unwrap().parse().unwrap()
}

#[test]
fn badges_screens_and_sports_enter_the_estimate() {
    let player = |key: &'static str, name| move |it: &mut Value| it["player"][key] = json!([name]);
    let badges = |won: Value| move |it: &mut Value| it["badges"] = won;
    assert_eq!(estimate("Earthquake", |_| ()), 46);
    assert_eq!(estimate("Earthquake", badges(json!(4))), 46);
    assert_eq!(estimate("Earthquake", badges(json!(["Soul"]))), 42);
    assert_eq!(estimate("Thunderbolt", badges(json!(6))), 43);
    assert_eq!(estimate("Thunderbolt", badges(json!(["Volcano Badge"]))), 40);
    assert_eq!(estimate("Earthquake", player("field", "Reflect")), 24);
    assert_eq!(estimate("Earthquake", player("field", "Light Screen")), 46);
    assert_eq!(estimate("Thunderbolt", player("field", "Light Screen")), 22);
    assert_eq!(estimate("Thunderbolt", player("conditions", "Mud Sport")), 22);
    assert_eq!(estimate("Flamethrower", player("conditions", "Water Sport")), 22);
}

#[test]
fn fainting_clears_stages_types_item_and_ability() {
    let standing = json!({"hp": 9, "ability": "Blaze", "item": "Charcoal", "types": ["Normal"],
        "stages": {"sp_attack": 6}, "status": "burn"});
    let fainted =
        |it: &mut Value| it["enemy"]["party"][0] = with(it["enemy"]["party"][0].take(), standing);
    assert_eq!(estimate("Flamethrower", fainted), estimate("Flamethrower", |_| ()));
}

/// Against Pikachu, the two moves tie unless the estimate wraps, which lets the later one in.
fn about_to_wrap() -> Value {
    let mut scenario =
        after_ko("Pikachu", "Charmander", &[("Rattata", &["Tackle"]), ("Meowth", &["Scratch"])]);
    scenario["player"]["stats"]["defense"] = json!(20);
    scenario
}

#[test]
fn an_item_typed_on_a_fainted_pokemon_counts_and_is_warned_of() {
    let mut scenario = with(about_to_wrap(), json!({"last_move": "Earthquake"}));
    assert_eq!(sent(&predict(&scenario)), "Rattata");
    scenario["enemy"]["item"] = json!("Choice Band");
    let answer = predict(&scenario);
    assert_eq!(sent(&answer), "Meowth");
    assert!(answer["caveats"].to_string().contains("the game has cleared both"), "{answer}");
}

#[test]
fn before_the_ko_each_move_that_can_land_it_has_its_own_answer() {
    let mut scenario = about_to_wrap();
    scenario["player"]["moves"] = json!(["Quick Attack", "Growl", "Hyper Beam", "Steel Wing"]);
    scenario["enemy"]["hp"] = json!(5);
    let answer = predict(&scenario);
    let rows = &answer["knockouts"];
    assert_eq!(each(rows, "name"), ["Quick Attack", "Hyper Beam", "Steel Wing", "End of turn"]);
    assert_eq!(each(rows, "slot"), [json!(1), json!(3), json!(4), Value::Null]);
    let sent_after: Vec<_> = rows.as_array().unwrap().iter().map(sent).collect();
    assert_eq!(sent_after, ["Rattata", "Meowth", "Rattata", "Rattata"]);
    assert_eq!(each(&answer["replacement"], "low"), [0.0, 0.0]);

    // Steel Wing's chance of raising Defense now decides whether the estimate wraps.
    scenario["player"]["stats"]["defense"] = json!(12);
    let odds = each(&predict(&scenario)["knockouts"][2]["replacement"], "probability");
    assert_eq!(odds, [7216.0 / 65536.0, 58320.0 / 65536.0]);
}

#[test]
fn a_ko_that_is_named_lowers_its_users_defense_as_its_row_does() {
    let mut scenario = with(about_to_wrap(), json!({"last_move": "Superpower"}));
    scenario["player"]["moves"] = json!(["Superpower"]);
    scenario["player"]["stats"]["defense"] = json!(24);
    scenario["enemy"]["hp"] = json!(5);
    let answer = predict(&scenario);
    assert_eq!([sent(&answer), sent(&answer["knockouts"][0])], ["Meowth"; 2]);
}

#[test]
fn only_ruby_and_sapphire_remember_a_move_at_the_end_of_the_turn() {
    let mut scenario = about_to_wrap();
    scenario["player"]["moves"] = json!(["Hyper Beam"]);
    scenario["enemy"]["hp"] = json!(5);
    for (game, names) in [("emerald", &["Rattata"][..]), ("sapphire", &["Rattata", "Meowth"])] {
        let answer = predict(&with(scenario.clone(), json!({"game": game})));
        assert_eq!(each(&answer["knockouts"][1]["replacement"], "name"), names);
    }
}

#[test]
fn foresight_lifts_a_ghosts_immunity() {
    let mut scenario =
        after_ko("Sableye", "Rattata", &[("Pidgey", &["Gust"]), ("Machop", &["Low Kick"])]);
    assert_eq!(sent(&predict(&scenario)), "Pidgey");
    scenario["player"]["conditions"] = json!(["Foresight"]);
    assert_eq!(sent(&predict(&scenario)), "Machop");
}

#[test]
fn only_ruby_and_sapphire_drop_the_second_type() {
    let scenario = after_ko(
        "Swampert",
        "Sandshrew",
        &[("Rattata", &["Tackle"]), ("Pikachu", &["Thunderbolt"])],
    );
    let games = ["ruby", "sapphire", "emerald", "firered", "leafgreen"];
    let names = games.map(|game| sent(&predict(&with(scenario.clone(), json!({"game": game})))));
    assert_eq!(names, ["Pikachu", "Pikachu", "Rattata", "Rattata", "Rattata"]);
}

#[test]
fn the_battle_arena_sends_the_next() {
    let scenario =
        after_ko("Squirtle", "Rattata", &[("Pidgey", &["Gust"]), ("Pikachu", &["Spark"])]);
    assert_eq!(
        sent(&predict(&with(scenario, json!({"game": "emerald", "arena": true})))),
        "Pidgey"
    );
}
