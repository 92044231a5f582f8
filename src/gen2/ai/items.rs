//! When a trainer uses an item.

use super::chances::HALF;
use super::scene::Scene;
use super::{Action, Change};
use crate::dice::Chance::{High, Low};
use crate::dice::Dice;
use crate::gen2::battle::{Conditions, Opponent, Party, Side};
use crate::gen2::data::{Item, ItemHabits};

/// Decides whether to use an item, and says why.
type Rule = fn(&Side, ItemHabits, &mut Dice) -> Option<&'static str>;

/// pokecrystal `AI_Items`, in the order that it tries them.
const RULES: [(Item, Rule); 13] = [
    (Item::FULL_RESTORE, full_restore),
    (Item::MAX_POTION, potion),
    (Item::HYPER_POTION, potion),
    (Item::SUPER_POTION, potion),
    (Item::POTION, potion),
    (Item::X_ACCURACY, booster),
    (Item::FULL_HEAL, cure),
    (Item::GUARD_SPEC, booster),
    (Item::DIRE_HIT, booster),
    (Item::X_ATTACK, booster),
    (Item::X_DEFEND, booster),
    (Item::X_SPEED, booster),
    (Item::X_SPECIAL, booster),
];

/// pokecrystal `AI_TryItem`.
pub fn try_an_item(scene: &Scene, dice: &mut Dice) -> Option<Change> {
    let Opponent::Trainer(trainer) = scene.battle.opponent else { return None };
    if trainer.items().next().is_none() || !ace_is_out(&scene.enemy.party) {
        return None;
    }
    let habits = scene.tables.class(trainer.class).item_habits;
    let mut bag = trainer.bag.as_slice();
    for (item, rule) in RULES {
        let Some(place) = bag.iter().take(2).position(|&held| held == Some(item)) else { continue };
        if let Some(why) = rule(scene.enemy, habits, dice) {
            return Some((Action::Item(item), why));
        }
        // Game bug: the search goes on from the declined item. Declining the second one
        // hides the first, and passes the prize money off as an item.
        bag = &bag[place..];
    }
    None
}

/// Whether no member, even a fainted one, has a higher level. pokecrystal `.IsHighestLevel`.
fn ace_is_out(party: &Party) -> bool {
    party.get(party.active).map(|ace| ace.level) == party.iter().map(|(_, one)| one.level).max()
}

/// pokecrystal `AI_Items.FullRestore`.
fn full_restore(enemy: &Side, habits: ItemHabits, dice: &mut Dice) -> Option<&'static str> {
    potion(enemy, habits, dice)
        .or_else(|| habits.contains(ItemHabits::CONTEXT).then(|| cure(enemy, habits, dice))?)
}

/// pokecrystal `AI_Items.HealItem`.
fn potion(enemy: &Side, habits: ItemHabits, dice: &mut Dice) -> Option<&'static str> {
    let context = habits.contains(ItemHabits::CONTEXT);
    let thrifty = !context && habits.contains(ItemHabits::THRIFTY);
    if !enemy.hp.above_quarter() {
        (!thrifty || dice.rolls(High(206))).then_some("it has a quarter of its HP or less")
    } else if !enemy.hp.above_half() && !thrifty {
        dice.rolls(Low(if context { 50 } else { 128 })).then_some("it has half its HP or less")
    } else {
        None
    }
}

/// pokecrystal `AI_Items.Status`.
fn cure(enemy: &Side, habits: ItemHabits, dice: &mut Dice) -> Option<&'static str> {
    if !enemy.status.is_ailing() {
        None
    } else if !habits.contains(ItemHabits::CONTEXT) {
        (habits.contains(ItemHabits::EAGER) || dice.rolls(Low(50))).then_some("it has a status")
    } else if enemy.is(Conditions::TOXIC) && enemy.counts.toxic >= 4 && dice.rolls(Low(128)) {
        Some("it has been badly poisoned for four turns or more")
    } else {
        enemy.status.is_helpless().then_some("it is asleep or frozen")
    }
}

/// pokecrystal `AI_Items.XItem`.
fn booster(enemy: &Side, habits: ItemHabits, dice: &mut Dice) -> Option<&'static str> {
    let eager = habits.contains(ItemHabits::EAGER);
    if enemy.on_first_turn() {
        let context = habits.contains(ItemHabits::CONTEXT);
        (eager || (dice.rolls(HALF) && (context || dice.rolls(HALF))))
            .then_some("it is its first turn")
    } else {
        (eager && dice.rolls(Low(50))).then_some("this trainer is quick to use items")
    }
}
