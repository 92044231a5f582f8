//! Says what becomes of each item, and at which HP the trainer heals.

use super::ai::{self, Rules, Scan, Verdict};
use super::battle::{Condition, Position, Slot};
use super::data::{Item, Trigger};
use crate::prediction::{HealRange, ItemFate, ItemSlot};

/// The fate of each slot. `place` is the position's number, in doubles.
pub fn slots(rules: Rules, position: &Position, scan: Scan, place: Option<u8>) -> Vec<ItemSlot> {
    let explain = |(index, (slot, verdict)): (usize, (&Option<Slot>, Option<Verdict>))| {
        let item = slot.as_ref()?.item;
        let emptied = if scan.used() == Some(index) { ItemFate::Used } else { ItemFate::Discarded };
        let trigger = scan.trigger().map_or(0, |index| index + 1);
        let (fate, why) = match verdict? {
            Verdict::Spent => (ItemFate::Spent, "it is already gone".into()),
            Verdict::Closed => {
                let most = rules.opens_at(position, index)?;
                (ItemFate::Closed, format!("it opens with {most} Pokémon left"))
            }
            Verdict::Unneeded => (ItemFate::Open, needs(item, position)),
            Verdict::Unreached => (ItemFate::Open, format!("the search stops at slot {trigger}")),
            Verdict::Embargoed => (ItemFate::Open, "Embargo blocks it".into()),
            Verdict::Triggered if emptied == ItemFate::Used => (emptied, passes(item, position)),
            Verdict::Triggered => {
                (emptied, format!("{}, but a later slot takes its place", passes(item, position)))
            }
            Verdict::Swept => {
                (emptied, format!("slot {trigger} triggers, which empties every later open slot"))
            }
        };
        let (slot, name) = (index as u8 + 1, item.name.clone());
        Some(ItemSlot { slot, name, position: place, fate, why: why.into() })
    };
    position.slots.iter().zip(scan.0).enumerate().filter_map(explain).collect()
}

/// What HP alone triggers, for each number of Pokémon left.
pub fn heal_ranges(rules: Rules, position: &Position, place: Option<u8>) -> Vec<HealRange> {
    let mut trial = *position;
    trial.pokemon.condition = Condition::default();
    // The answer can change only where some item's test does.
    let edge = |slot: &Slot| ai::heals_at(slot.item, position.pokemon.max_hp);
    let mut edges: Vec<_> = position.slots.iter().flatten().map(edge).chain([0]).collect();
    edges.sort_unstable();
    edges.dedup();

    let mut ranges: Vec<HealRange> = Vec::new();
    for pokemon_left in (1..=position.party_size).rev() {
        for &[below, highest] in edges.array_windows() {
            (trial.pokemon_left, trial.pokemon.hp) = (pokemon_left, highest);
            let Some(slot) = rules.scan(&trial).used().and_then(|used| trial.slots[used]) else {
                continue;
            };
            let name = slot.item.name.clone();
            match ranges.last_mut() {
                Some(last) if last.pokemon_left == pokemon_left && last.name == name => {
                    last.hp[1] = highest;
                }
                _ => {
                    let hp = [below + 1, highest];
                    ranges.push(HealRange { position: place, pokemon_left, hp, name });
                }
            }
        }
    }
    ranges
}

fn passes(item: &Item, Position { pokemon, .. }: &Position) -> String {
    match (item.trigger, item.heals) {
        (Trigger::LostHp, Some(amount)) if pokemon.hp > ai::low_hp(pokemon.max_hp) => {
            format!("it has lost more than {amount} HP")
        }
        (trigger, _) => format!("it is {}", state(trigger)),
    }
}

fn needs(item: &Item, Position { pokemon, .. }: &Position) -> String {
    match (item.trigger, ai::heals_at(item, pokemon.max_hp)) {
        (Trigger::LowHp | Trigger::LostHp, 0) | (Trigger::Never, _) => "nothing triggers it".into(),
        (Trigger::LowHp | Trigger::LostHp, hp) => format!("it triggers at {hp} HP or less"),
        (trigger, _) => format!("it is only for a Pokémon that is {}", state(trigger)),
    }
}

fn state(trigger: Trigger) -> &'static str {
    match trigger {
        Trigger::LowHp | Trigger::LostHp => "below a quarter of its HP",
        Trigger::Sleep => "asleep",
        Trigger::Poison => "poisoned",
        Trigger::Burn => "burned",
        Trigger::Freeze => "frozen",
        Trigger::Paralysis => "paralyzed",
        Trigger::Confusion => "confused",
        Trigger::FirstTurn => "on its first turn",
        Trigger::NoMist => "on its first turn, with no Mist",
        Trigger::Never => unreachable!("it has no test to pass or to fail"),
    }
}
