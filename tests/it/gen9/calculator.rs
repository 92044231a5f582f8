//! Damage and Speed against the figures that `@smogon/calc` 0.12.0 gave.

use std::collections::BTreeSet;
use std::io::{BufRead, BufReader};
use std::sync::LazyLock;

use flate2::read::GzDecoder;
use mindreader::gen9::battle::{Battle, Team};
use mindreader::gen9::data::{Ability, Dex, Item};
use mindreader::scenario::names;

use super::trial::{Case, Subject};
use crate::support::project_file;

static CASES: LazyLock<Vec<(Case, Battle)>> = LazyLock::new(|| {
    let file = std::fs::File::open(project_file("tests/data/gen9-damage.jsonl.gz")).unwrap();
    let lines = BufReader::new(GzDecoder::new(file)).lines();
    let cases = lines.map(|line| serde_json::from_str::<Case>(&line.unwrap()).unwrap());
    cases.map(|case| (case.clone(), case.battle())).collect()
});

#[test]
fn every_roll_of_every_case_matches() {
    assert!(CASES.len() >= 5000);
    for (case, battle) in &*CASES {
        assert_eq!(case.figures(battle), case.expected, "{}", case.scenario);
    }
}

#[test]
fn each_ability_and_item_that_damage_mentions_decides_some_case() {
    let mut decisive = BTreeSet::new();
    for (case, battle) in &*CASES {
        let mut battle = battle.clone();
        for team in [Team::Enemy, Team::Player] {
            let party = &battle.side(team).party;
            let abilities = party.iter().take(2).enumerate().map(|(slot, member)| {
                (
                    Subject::Ability(team, slot, member.ability),
                    format!("Ability::{:?}", member.ability),
                )
            });
            let item = (Subject::Item(team, party[0].item), format!("Item::{:?}", party[0].item));
            for (subject, name) in abilities.chain([item]).collect::<Vec<_>>() {
                if case.figures_with(&mut battle, subject.idle()) != case.expected {
                    decisive.insert(name);
                }
            }
        }
    }

    let folder = std::fs::read_dir(project_file("src/gen9/damage")).unwrap();
    let others = ["fighter.rs", "speed.rs"].map(|file| project_file("src/gen9/battle").join(file));
    let files = folder.map(|entry| entry.unwrap().path()).chain(others);
    let source: String = files.map(|file| std::fs::read_to_string(file).unwrap()).collect();
    let words: BTreeSet<_> = source.split(|c: char| !c.is_alphanumeric() && c != ':').collect();

    let in_a_family = |item: Item| item.boosted_type().or(item.resisted_type()).or(item.gem_type());
    let abilities = Ability::all().map(|(_, id)| (format!("Ability::{id:?}"), false));
    let items = Item::all().map(|(_, id)| (format!("Item::{id:?}"), in_a_family(id).is_some()));
    let modelled =
        abilities.chain(items).filter(|(name, is_known)| *is_known || words.contains(&**name));
    let untried: Vec<_> =
        modelled.map(|(name, _)| name).filter(|name| !decisive.contains(name)).collect();
    // The calculator gives these no effect. `mechanics` tests them.
    let expected = "Damp GaleWings GoodAsGold MagicBounce Mimicry Overcoat Prankster Sturdy \
                    Telepathy Triage AcidCoat Eclipsate FieryCharge Striker LoadedDice SafetyGoggles";
    assert_eq!(untried.join(" ").replace("Ability::", "").replace("Item::", ""), expected);
}

#[test]
fn the_tables_are_in_the_order_of_the_enums() {
    let abilities = Ability::all().map(|(name, id)| (name, format!("{id:?}")));
    let items = Item::all().map(|(name, id)| (name, format!("{id:?}")));
    let moves = Dex::standard_moves().iter().map(|data| (&*data.name, format!("{:?}", data.id)));
    for (name, variant) in abilities.chain(items).chain(moves) {
        assert!(names::same(name, &variant), "{name} is in the row of {variant}");
    }
    assert_eq!(Ability::all().count(), Ability::None as usize);
    assert_eq!(Item::all().count(), Item::Other as usize);
}
