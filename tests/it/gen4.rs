//! Which item a Gen 4 trainer uses.

use std::ops::RangeInclusive;

use mindreader::game::Game;
use mindreader::gen4;
use mindreader::scenario::Scenario;
use serde_json::{Value, json};

const SINNOH: &[&str] = &["diamond", "pearl", "platinum"];
const DIAMOND_PEARL: &[&str] = &["diamond", "pearl"];
const JOHTO: &[&str] = &["heartgold", "soulsilver"];
const FR: &str = "Full Restore";

fn try_predict(scenario: &Value) -> Result<Value, String> {
    let scenario = Scenario::parse(scenario.to_string().as_bytes()).unwrap();
    let prediction = gen4::predict(scenario.game(None).unwrap(), &scenario);
    prediction.map(|prediction| json!(prediction)).map_err(|error| error.to_string())
}

fn predict(game: &str, enemy: Value) -> Value {
    try_predict(&json!({"game": game, "enemy": enemy})).unwrap()
}

/// What each position does.
fn used(prediction: &Value) -> Vec<&str> {
    let actions = prediction["actions"].as_array().unwrap();
    assert!(actions.iter().all(|action| action["probability"] == 1.0));
    let key = |action: &Value| if action["kind"] == "item" { "name" } else { "kind" };
    actions.iter().map(|action| action[key(action)].as_str().unwrap()).collect()
}

fn fates(prediction: &Value) -> Vec<&str> {
    let slots = prediction["items"].as_array().unwrap();
    slots.iter().map(|slot| slot["fate"].as_str().unwrap()).collect()
}

/// What a lone Snorlax of 400 HP gets from this list, in this state.
fn snorlax(game: &str, items: &[&str], state: Value) -> Value {
    let mut enemy = json!({"species": "Snorlax", "stats": {"hp": 400}, "items": items});
    enemy.as_object_mut().unwrap().extend(state.as_object().unwrap().clone());
    predict(game, enemy)
}

fn triggers(item: &str, state: Value) -> bool {
    let [sinnoh, johto] = ["platinum", "heartgold"]
        .map(|game| used(&snorlax(game, &[item], state.clone())) == [item]);
    assert_eq!(sinnoh, johto, "the tests are the same in every game");
    sinnoh
}

#[test]
fn the_guides_examples_hold() {
    const CYRUS: &str = "Cyrus, Mt. Coronet";
    /// Games, trainer, slots before (a dash is spent), Pokémon left, HP, action, slots after.
    type Row<'a> = (&'a [&'a str], &'a str, &'a str, RangeInclusive<usize>, u16, &'a str, &'a str);
    let rows: [Row; 18] = [
        (SINNOH, "Cynthia", "xxxx", 5..=6, 1, FR, "-xxx"),
        (SINNOH, "Cynthia", "xxxx", 4..=4, 1, FR, "--xx"),
        (SINNOH, "Cynthia", "xxxx", 1..=2, 1, FR, "----"),
        (SINNOH, "Roark", "xx", 3..=3, 1, "Potion", "-x"),
        (SINNOH, "Roark", "-x", 3..=3, 1, "fight", "-x"),
        (SINNOH, "Roark", "-x", 1..=2, 1, "Potion", "--"),
        (SINNOH, "Roark", "xx", 2..=2, 1, "Potion", "--"),
        (DIAMOND_PEARL, CYRUS, "xx", 1..=2, 100, FR, "--"),
        (DIAMOND_PEARL, CYRUS, "xx", 1..=2, 101, "fight", "xx"),
        (DIAMOND_PEARL, CYRUS, "xx", 3..=4, 100, "Super Potion", "-x"),
        (DIAMOND_PEARL, CYRUS, "-x", 1..=2, 37, "fight", "-x"),
        (DIAMOND_PEARL, CYRUS, "-x", 1..=2, 36, FR, "--"),
        (JOHTO, "Red", "xxxx", 1..=6, 1, FR, "-xxx"),
        (JOHTO, "Red", "-xxx", 4..=6, 1, "fight", "-xxx"),
        (JOHTO, "Red", "-xxx", 2..=3, 1, FR, "--xx"),
        (JOHTO, "Red", "--xx", 1..=2, 1, FR, "---x"),
        (JOHTO, "Red", "---x", 2..=2, 1, "fight", "---x"),
        (JOHTO, "Red", "---x", 1..=1, 1, FR, "----"),
    ];
    for (games, trainer, before, left, hp, action, after) in rows {
        let size = match trainer {
            "Roark" => 3,
            CYRUS => 4,
            _ => 6,
        };
        let spent: Vec<_> = before.match_indices('-').map(|(index, _)| index + 1).collect();
        for (game, left) in games.iter().flat_map(|game| left.clone().map(move |n| (game, n))) {
            // Slot 3 is Cyrus's Gyarados.
            let fainted: Vec<_> = (1..=size).filter(|&slot| slot != 3).take(size - left).collect();
            let enemy = json!({
                "trainer": trainer, "active": 3, "hp": hp, "spent": spent, "fainted": fainted,
            });
            let prediction = predict(game, enemy.clone());
            let mark = |&fate: &&str| if matches!(fate, "open" | "closed") { 'x' } else { '-' };
            let slots: String = fates(&prediction).iter().map(mark).collect();
            assert_eq!((used(&prediction), &*slots), (vec![action], after), "{game} {enemy}");
        }
    }
}

#[test]
fn healing_items_trigger_below_a_quarter_or_when_none_is_wasted() {
    let highest = [
        (FR, 99),
        ("Potion", 379),
        ("Super Potion", 349),
        ("Moomoo Milk", 299),
        ("Hyper Potion", 199),
        ("Max Potion", 144),
    ];
    for (item, hp) in highest {
        assert!(triggers(item, json!({"hp": hp})) && !triggers(item, json!({"hp": hp + 1})));
    }
    let small = |hp| triggers("Hyper Potion", json!({"hp": hp, "stats": {"hp": 103}}));
    assert!(small(24) && !small(25));
}

#[test]
fn each_cure_has_one_trigger() {
    let cures = [
        ("Awakening", &["sleep"][..]),
        ("Full Heal", &["sleep"]),
        ("Antidote", &["poison", "toxic"]),
        ("Burn Heal", &["burn"]),
        ("Ice Heal", &["freeze"]),
        ("Parlyz Heal", &["paralysis"]),
        ("Yellow Flute", &[]),
        (FR, &[]),
    ];
    for (item, cured) in cures {
        for status in ["none", "sleep", "poison", "toxic", "burn", "freeze", "paralysis"] {
            let expected = cured.contains(&status);
            assert_eq!(triggers(item, json!({"status": status})), expected, "{item} {status}");
        }
        assert_eq!(triggers(item, json!({"conditions": ["confused"]})), item == "Yellow Flute");
    }
}

#[test]
fn battle_items_are_for_the_first_turn_alone() {
    assert!(triggers("X Attack", json!({"stages": {"attack": 6}})));
    assert!(!triggers("X Attack", json!({"first_turn": false})));
    assert!(!triggers("X Attack", json!({"last_move": "Tackle"})));
    assert!(triggers("X Attack", json!({"last_move": "none"})));
    assert!(triggers("Guard Spec.", json!({"field": ["reflect"]})));
    assert!(!triggers("Guard Spec.", json!({"field": ["mist"]})));
    assert!(!triggers("Guard Spec.", json!({"first_turn": false})));
    assert!(!triggers("Dire Hit", json!({})));
}

#[test]
fn bad_poison_is_shown_as_in_the_other_games() {
    assert_eq!(snorlax("pearl", &[], json!({"status": "toxic"}))["enemy"]["status"], "TOX");
}

#[test]
fn sinnoh_empties_later_slots_and_keeps_earlier_ones() {
    let items = ["Antidote", "Full Heal", "Super Potion"];
    let [sinnoh, johto] =
        ["platinum", "soulsilver"].map(|game| snorlax(game, &items, json!({"status": "sleep"})));
    assert_eq!(fates(&sinnoh), ["open", "discarded", "used"]);
    assert_eq!(sinnoh["caveats"][0]["kind"], "unmodelled");
    assert_eq!(fates(&johto), ["open", "used", "open"]);
}

#[test]
fn embargo_and_a_partner_each_rule_out_items() {
    assert!(!triggers("Potion", json!({"hp": 1, "conditions": ["Embargo"]})));
    let enemy = json!({"trainer": "Roark", "hp": 1});
    let scenario = json!({"game": "platinum", "player": {"partner": true}, "enemy": enemy});
    assert_eq!(used(&try_predict(&scenario).unwrap()), ["fight"]);
}

#[test]
fn in_doubles_each_position_has_its_own_list() {
    let enemy = |spent| {
        let party = json!([{"hp": 1}, {"hp": 1}]);
        json!({"trainer": "Roark", "active": [1, 2], "party": party, "spent": spent})
    };
    assert_eq!(used(&predict("pearl", enemy(json!([])))), ["Potion", "Potion"]);
    let prediction = predict("pearl", enemy(json!([[1], []])));
    assert_eq!(used(&prediction), ["fight", "Potion"]);
    assert_eq!(prediction["actions"][1]["position"], 2);
}

#[test]
fn two_trainers_count_their_own_pokemon() {
    let second = json!({"trainer": "Roark", "spent": [1], "fainted": [1], "hp": 1});
    let enemy = json!({"trainer": "Roark", "spent": [1], "hp": 1, "partner": second});
    assert_eq!(used(&predict("platinum", enemy)), ["fight", "Potion"]);
}

#[test]
fn heal_ranges_agree_with_the_choice_at_every_hp() {
    for (game, trainer) in [("diamond", "Mt. Coronet Cyrus"), ("heartgold", "Clair")] {
        let whole = predict(game, json!({"trainer": trainer}));
        let ranges = whole["heal_ranges"].as_array().unwrap();
        for left in 1..=4 {
            let fainted: Vec<_> = (left + 1..=4).collect();
            for hp in 1..=whole["enemy"]["max_hp"].as_u64().unwrap() {
                let covers = |range: &&Value| {
                    let [low, high] = [0, 1].map(|end| range["hp"][end].as_u64().unwrap());
                    range["pokemon_left"] == left && (low..=high).contains(&hp)
                };
                let item = ranges.iter().find(covers).and_then(|range| range["name"].as_str());
                let enemy = json!({"trainer": trainer, "fainted": fainted, "hp": hp});
                assert_eq!(used(&predict(game, enemy)), [item.unwrap_or("fight")]);
            }
        }
    }
}

#[test]
fn every_listed_trainer_is_found_by_that_name() {
    for (game, count) in [(Game::Pearl, 28), (Game::Platinum, 79), (Game::HeartGold, 63)] {
        let listings = gen4::trainers(game);
        assert_eq!(listings.len(), count);
        for listing in listings {
            let prediction = predict(game.into(), json!({"trainer": listing.trainer}));
            assert_eq!(prediction["opponent"], listing.trainer);
        }
    }
}

#[test]
fn bosses_bring_their_parties_and_items() {
    let bosses = [
        ("diamond", "Maylene", 3, &["Hyper Potion"; 2][..]),
        ("platinum", "Maylene", 3, &[]),
        ("platinum", "Crasher Wake", 3, &["Hyper Potion"; 2]),
        ("platinum", "Fantina rematch", 5, &[FR; 2]),
        ("pearl", "Veilstone Cyrus", 3, &["Super Potion"; 2]),
        ("platinum", "Cyrus (Distortion World)", 5, &[FR; 2]),
        ("platinum", "Barry, Survival Area 2, Empoleon", 6, &[FR; 4]),
        ("soulsilver", "lt. surge", 5, &[FR; 3]),
        ("soulsilver", "Lance", 6, &[FR; 4]),
    ];
    for (game, trainer, size, items) in bosses {
        let prediction = predict(game, json!({"trainer": trainer, "active": size}));
        let slots = prediction["items"].as_array().into_iter().flatten();
        assert_eq!(slots.map(|slot| &slot["name"]).collect::<Vec<_>>(), items, "{trainer}");
        let beyond = json!({"game": game, "enemy": {"trainer": trainer, "active": size + 1}});
        assert!(try_predict(&beyond).is_err(), "{trainer}");
    }
}

#[test]
fn a_typed_party_needs_no_trainer_and_owns_up_to_an_assumed_max_hp() {
    let party = json!([
        {"species": "ONIX", "level": 12, "hp": 0},
        {"species": "mr. mime", "level": 50, "hp": 24, "moves": ["THUNDERPUNCH", "Feint Attack"]},
    ]);
    let prediction = predict("diamond", json!({"party": party, "items": ["full restore"]}));
    assert_eq!((used(&prediction), &prediction["enemy"]["max_hp"]), (vec![FR], &json!(100)));
    assert!(prediction["caveats"][0]["text"].as_str().unwrap().contains("taken to be 100"));
}

#[test]
fn mistakes_are_named() {
    let mistakes = [
        (json!({"species": "Zoroark"}), r#"no species "Zoroark""#),
        (json!({"trainer": "Roark", "moves": ["Scald"]}), r#"no move "Scald""#),
        (json!({"trainer": "Cyrus"}), "could be"),
        (json!({"trainer": "Roarc"}), r#"did you mean "Roark""#),
        (json!({"trainer": "Roark", "spent": [3]}), "from 1 to 2"),
        (json!({"trainer": "Roark", "spent": [[], [1]]}), "in doubles one for each"),
        (json!({"trainer": "Roark", "active": [1, 1]}), "twice"),
        (json!({"trainer": "Roark", "hp": 99}), "more than Geodude's max HP of 32"),
        (json!({"trainer": "Roark", "hp": 0}), "has fainted"),
        (json!({"items": ["Potion"]}), "give a trainer"),
    ];
    for (enemy, cause) in mistakes {
        let error = try_predict(&json!({"game": "platinum", "enemy": enemy})).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn the_manuals_example_prints_what_the_manual_shows() {
    crate::support::check_example(include_str!("../../docs/gen4.md"));
}

#[test]
fn a_species_picks_that_member_of_the_party() {
    let garchomp =
        predict("platinum", json!({"trainer": "Cynthia", "species": "Garchomp", "hp": 52}));
    assert_eq!((&garchomp["enemy"]["level"], used(&garchomp)), (&json!(62), vec![FR]));
    for (enemy, cause) in [
        (json!({"trainer": "Cynthia", "species": "Abra"}), "the party has none"),
        (json!({"trainer": "Cynthia", "species": "Garchomp", "active": 1}), "is another"),
    ] {
        let error = try_predict(&json!({"game": "platinum", "enemy": enemy})).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_party_that_cuts_the_trainers_short_is_noted() {
    let notes = |species| {
        let enemy = json!({"trainer": "Cynthia", "party": [{"species": species}]});
        predict("platinum", enemy)["caveats"].to_string()
    };
    assert!(notes("Garchomp").contains("1 Pokémon left"));
    assert!(!notes("Spiritomb").contains("Pokémon left"));
}

#[test]
fn fog_is_a_weather() {
    let scenario = json!({"game": "pearl", "weather": "Fog", "enemy": {"trainer": "Roark"}});
    assert_eq!(try_predict(&scenario).unwrap()["weather"], "fog");
}
