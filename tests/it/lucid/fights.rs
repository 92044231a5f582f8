//! The hack's own trainers.

use mindreader::lucid;
use mindreader::prediction::{Caveat, Choice, Figure, Prediction, TrainerListing};
use serde_json::{Value, json};

use super::{amend, run};

const TEAM: &str = include_str!("../../data/lucid-team.txt");

/// The first turn of a fight, against the sample team at the level of its strongest.
fn opening(fight: &TrainerListing) -> Value {
    let level = fight.party.iter().map(|member| member.level).max().unwrap();
    let team = TEAM.replace("Level: 50", &format!("Level: {level}"));
    json!({
        "game": "lucid", "entry_effects": true,
        "player": {"team": team}, "enemy": {"trainer": fight.trainer},
    })
}

fn against(trainer: &str, changes: &str) -> Prediction {
    let mut scenario =
        json!({"game": "lucid", "player": {"team": TEAM}, "enemy": {"trainer": trainer}});
    amend(&mut scenario, changes);
    run(&scenario)
}

pub fn assert_sums_to_one(prediction: &Prediction) {
    let position = |choice: &Choice| choice.place.map(|it| it.position);
    assert!(!prediction.choices().is_empty());
    for choices in prediction.choices().chunk_by(|one, other| position(one) == position(other)) {
        let [low, high] =
            [0, 1].map(|end| choices.iter().map(|it| it.figure.bounds()[end]).sum::<f64>());
        assert!(low < 1.0 + 1e-9 && high > 1.0 - 1e-9, "{prediction:?}");
    }
}

fn has_gaps(prediction: &Prediction) -> bool {
    prediction.caveats.iter().any(|caveat| matches!(caveat, Caveat::Unmodelled(_)))
}

/// `docs/lucid.md` gives these counts.
#[test]
fn every_fight_is_predicted_with_each_of_its_pokemon_out() {
    let fights = lucid::trainers();
    let (mut whole_openings, mut whole_fights, mut open_openings) = (0, 0, 0);
    for fight in &fights {
        let mut scenario = opening(fight);
        let first = run(&scenario);
        assert_eq!(first.opponent, fight.trainer);
        assert_sums_to_one(&first);
        let mut is_whole = !has_gaps(&first);
        whole_openings += usize::from(is_whole);
        open_openings +=
            usize::from(first.choices().iter().any(|it| matches!(it.figure, Figure::Open { .. })));
        for slot in 2..=fight.party.len() {
            let active = if first.enemy_partner.is_some() { json!([1, slot]) } else { json!(slot) };
            scenario["enemy"]["active"] = active;
            let later = run(&scenario);
            assert_sums_to_one(&later);
            is_whole &= !has_gaps(&later);
        }
        whole_fights += usize::from(is_whole);
    }
    assert_eq!([fights.len(), whole_openings, whole_fights, open_openings], [220, 212, 211, 1]);
}

#[test]
fn a_fight_brings_its_field_and_its_statuses() {
    assert_eq!(against("Bird Keeper Hugh", "").weather, Some("Rain"));
    assert_eq!(against("Bird Keeper Hugh", "weather = 'none'").weather, None);
    let whitney = against("Whitney", "");
    assert!(
        whitney
            .choices()
            .iter()
            .any(|it| it.action.name == "Tailwind" && it.score == Some([115; 2]))
    );
    assert_eq!(against("Sidney", "enemy.active = 6").enemy.status, Some("PSN"));
}

#[test]
fn scaled_levels_follow_the_players_highest() {
    let prediction = against("Moxi and Gian", "enemy.active = [1, 5]");
    assert_eq!((prediction.enemy.level, prediction.enemy_partner.unwrap().level), (50, 48));
}

#[test]
fn two_trainers_each_send_out_and_replace_their_own() {
    let prediction = against("Preston and Maura", "enemy.fainted = [4]");
    let next: Vec<_> =
        prediction.replacement.iter().map(|it| (it.position.unwrap(), it.slot)).collect();
    assert!(
        next.contains(&(2, 6)) && next.iter().all(|it| matches!(it, (1, 2 | 3) | (2, 6))),
        "{next:?}"
    );
}

#[test]
fn a_rule_that_is_left_out_is_named() {
    assert!(has_gaps(&super::predict("Psych Up, Pound", "")));
    assert!(has_gaps(&super::predict("Defense Curl, Rollout", "")));
    assert!(has_gaps(&super::predict("Pound", "enemy.ability = 'Mystic Charm'")));
    assert!(!has_gaps(&super::predict("Pound", "ALSO 'Psych Up']")));
}

#[test]
fn the_manuals_example_prints_what_the_manual_shows() {
    crate::support::check_example(include_str!("../../../docs/lucid.md"));
}

fn notes(prediction: &Prediction) -> String {
    json!(prediction.caveats).to_string()
}

#[test]
fn a_species_picks_that_member_of_the_party() {
    let [by_name, by_slot] = ["enemy.species = 'Tyrunt'", "enemy.active = 4"]
        .map(|changes| json!(against("Roxanne", changes)));
    assert_eq!(by_name, by_slot);
    let hurt = against("Roxanne", "enemy.active = 4; enemy.party = [{species = 'Tyrunt', hp = 5}]");
    assert_eq!((&*hurt.enemy.name, hurt.enemy.hp), ("Tyrunt", 5));
}

#[test]
fn a_leads_ability_sets_the_weather_that_is_left_out() {
    assert_eq!(against("Flannery", "").weather, Some("Sun"));
    for changes in ["weather = 'none'", "entry_effects = false"] {
        assert_eq!(against("Flannery", changes).weather, None);
    }
    assert!(notes(&against("Flannery", "turn = 2")).contains("Torkoal's Drought lasts"));
    assert!(!notes(&against("Flannery", "turn = 2; weather = 'sun'")).contains("Drought"));
}

#[test]
fn only_an_empty_place_is_filled() {
    let next = against("Flannery", "enemy.party = [{slot = 2, hp = 0}]").replacement;
    assert!(!next.is_empty() && next.iter().all(|it| it.position == Some(2)), "{next:?}");
}

#[test]
fn what_is_unknown_of_the_bench_is_named() {
    let bench =
        "enemy.hp = 0; enemy.party = [{species = 'Abra', level = 5, ability = 'Leaf Rush'}]";
    let notes = notes(&super::predict("Pound", bench));
    assert!(notes.contains("Abra was given no moves") && notes.contains("Leaf Rush"), "{notes}");
}

#[test]
fn an_override_wins_over_the_hacks_own_ability() {
    let row = include_str!("../../../data/lucid/abilities.csv").lines().nth(1).unwrap();
    let (species, ability) = row.split_once(',').unwrap();
    let mut scenario = json!({
        "game": "lucid", "player": {"species": species, "level": 5}, "enemy": {"trainer": "Roxanne"},
    });
    assert!(notes(&run(&scenario)).contains(&format!("{species} has {ability}")));
    scenario["overrides"] = json!({"species": {species: {"ability": "Stall"}}});
    assert!(notes(&run(&scenario)).contains(&format!("{species} has Stall")));
}
