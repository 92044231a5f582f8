//! Corners of the AI that the corpus doesn't reach. The odds are worked out from the game's code.

use mindreader::gen2::ai::{self, Action};
use mindreader::gen2::battle::{Battle, Conditions, Opponent, Status};
use mindreader::gen2::data::{Item, Move, Species, Tables, Version};
use mindreader::gen2::edition::Edition;
use mindreader::slots::{MoveSlot, PartySlot};

use crate::support::states::whitney;

fn battle(edits: &[(&str, &[u8])]) -> Battle {
    Edition::read(None, &whitney(edits)).unwrap().1
}

fn crystal() -> &'static Tables {
    Tables::of(Version::Crystal)
}

fn move_odds(battle: &Battle) -> Vec<f64> {
    let odds = ai::forecast(crystal(), battle, Some(battle)).unwrap().textbook;
    MoveSlot::all().map(|slot| odds.of(Action::Move(slot))).collect()
}

#[test]
fn two_psywaves_are_compared_roll_against_roll() {
    // At level 18 each does 1 to 26. Aggressive spares both, as they have power 1, but takes a point
    // from Sonicboom unless its 20 beats the first and is not matched by the second.
    let moves = [Move::Psywave, Move::Psywave, Move::Sonicboom].map(|id| id as u8);
    let odds = move_odds(&battle(&[("wEnemyMonMoves", &[moves[0], moves[1], moves[2], 0])]));
    let sonicboom_is_strongest = (20.0_f64 / 26.0).powi(2);
    assert!((odds[2] - sonicboom_is_strongest / 3.0).abs() < 1e-12, "{odds:?}");
}

#[test]
fn four_psywaves_at_level_100_do_not_explode() {
    let psywaves = [Move::Psywave as u8; 4];
    let odds = move_odds(&battle(&[("wEnemyMonMoves", &psywaves), ("wEnemyMonLevel", &[100])]));
    assert!(odds.iter().all(|odds| (odds - 0.25).abs() < 1e-12), "{odds:?}");
}

#[test]
fn declining_the_second_item_passes_the_prize_money_off_as_one() {
    let [full_heal, hyper_potion, dire_hit] =
        [Item::FULL_HEAL, Item::HYPER_POTION, Item::DIRE_HIT].map(Item::number);
    let mut battle = battle(&[("wEnemyTrainerItem1", &[full_heal, hyper_potion, dire_hit])]);
    battle.enemy.party.active = PartySlot::from_index(1).unwrap();
    battle.enemy.active.status = Status::Frozen;
    let odds = ai::odds(crystal(), &battle).unwrap();
    assert_eq!(odds.of(Action::Item(Item::FULL_HEAL)), 0.0);
    assert_eq!(odds.of(Action::Item(Item::DIRE_HIT)), 0.5);
}

#[test]
fn an_active_pokemon_at_0_hp_keeps_the_last_one_on_the_bench() {
    let mut battle = battle(&[("wEnemySubStatus1", &[0x10]), ("wEnemyPerishCount", &[1])]);
    let switch = Action::Switch(PartySlot::from_index(1).unwrap());
    assert_eq!(ai::odds(crystal(), &battle).unwrap().of(switch), 206.0 / 256.0);
    battle.enemy.party.members[0].as_mut().unwrap().hp.current = 0;
    assert_eq!(ai::odds(crystal(), &battle).unwrap().of(switch), 0.0);
}

#[test]
fn a_faster_mean_look_turns_certain_flight_into_a_move() {
    let mut at_menu = battle(&[]);
    at_menu.opponent = Opponent::Wild;
    at_menu.enemy.active.species = Species::RAIKOU;
    assert_eq!(ai::odds(crystal(), &at_menu).unwrap().only(), Some(Action::Flee));

    let mut when_due = at_menu;
    when_due.player.conditions |= Conditions::TRAPPING;
    let odds = ai::odds_given(crystal(), &at_menu, Some(&when_due)).unwrap();
    assert_eq!((odds.of(Action::Flee), odds.of(Action::Move(MoveSlot::FIRST))), (0.0, 0.25));
}

#[test]
fn suicune_flees_in_gold_but_not_in_crystal() {
    let mut battle = battle(&[]);
    battle.opponent = Opponent::Wild;
    battle.enemy.active.species = Species::SUICUNE;
    let flight = |version| ai::odds(Tables::of(version), &battle).unwrap().of(Action::Flee);
    assert_eq!([Version::GoldSilver, Version::Crystal].map(flight), [1.0, 0.0]);
}
