//! What people type, and what they are told.

use serde_json::{Value, json};

use super::{after_ko, each, even, predict, sent, try_predict, with};

#[test]
fn the_manuals_scenario_is_explained() {
    crate::support::check_example(include_str!("../../../docs/gen3.md"));
}

#[test]
fn a_trainer_brings_a_party_and_its_format() {
    let against = |game, enemy: Value| {
        predict(
            &json!({"game": game, "player": {"species": "Swampert", "level": 40}, "enemy": enemy}),
        )
    };
    let misty = against("leafgreen", json!({"trainer": "misty"}));
    assert_eq!((&misty["opponent"], sent(&misty)), (&json!("Leader Misty"), "Starmie".into()));
    assert_eq!(misty["enemy"]["max_hp"], 38);

    let twins = against("emerald", json!({"trainer": "Tate&Liza"}));
    assert_eq!(each(&twins["replacement"], "position"), [1, 2]);
    assert!(twins["caveats"].to_string().contains("has 5 parties"), "{twins}");
    let rematch =
        against("emerald", json!({"trainer": "Roxanne 2", "active": [3, 4], "fainted": [1]}));
    assert_eq!(each(&rematch["replacement"], "slot"), [2, 2]);
}

#[test]
fn every_listed_trainer_is_found_by_its_title() {
    for game in [mindreader::game::Game::Ruby, mindreader::game::Game::FireRed] {
        for listing in mindreader::gen3::trainers(game).iter().step_by(23) {
            let enemy = json!({"trainer": listing.trainer});
            let answer = predict(
                &json!({"game": game, "player": {"species": "Mew", "level": 5}, "enemy": enemy}),
            );
            let lead = &listing.party[0];
            assert_eq!(
                (&answer["enemy"]["name"], &answer["enemy"]["level"]),
                (&json!(lead.species), &json!(lead.level))
            );
        }
    }
}

#[test]
fn what_is_left_out_is_said_to_be_assumed() {
    let party =
        json!([{"species": "Rattata", "level": 9, "hp": 0}, {"species": "Spearow", "level": 9}]);
    let player = json!({"species": "Snorlax", "level": 9});
    let answer = predict(
        &json!({"game": "ruby", "last_move": "Ember", "player": player, "enemy": {"party": party}}),
    );
    let caveats = answer["caveats"].to_string();
    for assumed in
        ["IVs of 15", "Snorlax is taken to have Immunity", "Spearow is taken to know the moves"]
    {
        assert!(caveats.contains(assumed), "{caveats}");
    }
}

#[test]
fn what_the_game_does_not_have_is_an_error_that_says_so() {
    let sound = after_ko("Mudkip", "Zubat", &[("Numel", &["Ember"])]);
    let side = |side: &str, more: Value| {
        with(sound.clone(), json!({side: with(sound[side].clone(), more)}))
    };
    let cases = [
        (side("player", json!({"species": "Lucario"})), r#"this game has no species "Lucario""#),
        (
            side("player", json!({"moves": ["Close Combat"]})),
            r#"this game has no move "Close Combat""#,
        ),
        (side("player", json!({"ability": "Download"})), r#"this game has no ability "Download""#),
        (
            side("player", json!({"item": "Magma Emblem"})),
            r#"this game has no item "Magma Emblem""#,
        ),
        (side("player", json!({"types": ["Fairy"]})), r#"no type "Fairy""#),
        (side("player", json!({"species": "?"})), "species"),
        (side("player", json!({"hp": 101})), "from 0 to 100"),
        (side("player", json!({"active": [1, 2]})), "no one in that slot"),
        (side("enemy", json!({"active": [1, 1]})), "slot 1 is given twice"),
        (side("enemy", json!({"party": []})), "the party is empty"),
        (side("enemy", json!({"trainer": "Brock"})), "not both"),
        (side("enemy", json!({"two_trainers": true})), "slots 1-3"),
        (with(sound.clone(), json!({"weather": "snow"})), "no snow"),
        (with(sound.clone(), json!({"badges": ["Stone"]})), "badge"),
        (with(sound.clone(), json!({"arena": true})), "only Emerald"),
    ];
    for (scenario, cause) in cases {
        let error = try_predict(&scenario).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn who_is_out_is_the_first_that_has_not_fainted() {
    let lorelei = |enemy: Value| {
        let enemy = with(json!({"trainer": "Lorelei", "fainted": [1]}), enemy);
        predict(&json!({"game": "firered", "player": even("Mew", &[]), "enemy": enemy}))["enemy"]
            .clone()
    };
    let [next, fallen] = [json!({"hp": 20}), json!({"active": 1})].map(lorelei);
    assert_eq!((&next["name"], &next["hp"]), (&json!("Cloyster"), &json!(20)));
    assert_eq!((&fallen["name"], &fallen["hp"]), (&json!("Dewgong"), &json!(0)));
}
