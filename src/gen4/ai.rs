//! Which item a trainer uses: pokeplatinum's `TrainerAI_ShouldUseItem`, which rolls nothing.

use super::battle::{Position, SLOTS};
use super::data::{Item, Trigger};
use crate::game::Game;
use crate::scenario::Ailment;

/// The two versions of the routine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rules {
    /// Diamond, Pearl and Platinum.
    Sinnoh,
    /// HeartGold and SoulSilver: pokeheartgold's `ov10_022206B0`.
    Johto,
}

/// What the scan makes of a slot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Spent,
    /// Too many Pokémon are left.
    Closed,
    /// It is open, and fails its test.
    Unneeded,
    /// It is open, but the scan stopped before it.
    Unreached,
    /// It is open, but Embargo stops the scan from starting.
    Embargoed,
    /// It passes its test, and is emptied.
    Triggered,
    /// It fails its test, and is emptied because an earlier one passed.
    Swept,
}

/// A verdict on each slot of the list.
#[derive(Clone, Copy, Debug)]
pub struct Scan(pub [Option<Verdict>; SLOTS]);

impl Rules {
    pub fn of(game: Game) -> Self {
        if matches!(game, Game::HeartGold | Game::SoulSilver) { Self::Johto } else { Self::Sinnoh }
    }

    /// The most Pokémon that may be left for a slot to be open. The first always is.
    pub fn opens_at(self, position: &Position, slot: usize) -> Option<u8> {
        let from_here = position.slots[slot..].iter().flatten().count() as u8;
        (slot > 0).then_some(from_here + u8::from(self == Self::Sinnoh))
    }

    pub fn scan(self, position: &Position) -> Scan {
        let mut found = false;
        Scan(std::array::from_fn(|index| {
            let slot = position.slots[index]?;
            let is_closed = |most| position.pokemon_left > most;
            Some(if slot.is_spent {
                Verdict::Spent
            } else if self.opens_at(position, index).is_some_and(is_closed) {
                Verdict::Closed
            } else if position.pokemon.condition.embargo {
                Verdict::Embargoed
            } else if found && self == Self::Johto {
                Verdict::Unreached
            } else if is_needed(slot.item, position) {
                found = true;
                Verdict::Triggered
            } else if found {
                // Game bug: the loop goes on, and its flag stays set.
                Verdict::Swept
            } else {
                Verdict::Unneeded
            })
        }))
    }
}

impl Scan {
    /// The slot whose item is used: the last to be emptied.
    pub fn used(self) -> Option<usize> {
        self.0.iter().rposition(|one| matches!(one, Some(Verdict::Triggered | Verdict::Swept)))
    }

    /// The first slot to pass its test.
    pub fn trigger(self) -> Option<usize> {
        self.0.iter().position(|&one| one == Some(Verdict::Triggered))
    }
}

/// The highest HP that counts as low, or 0 if none does.
pub fn low_hp(max_hp: u16) -> u16 {
    (max_hp / 4).saturating_sub(1)
}

/// The highest HP at which a healing item passes its test, or 0 if there is none.
pub fn heals_at(item: &Item, max_hp: u16) -> u16 {
    let none_wasted = item.heals.map_or(0, |amount| max_hp.saturating_sub(u16::from(amount) + 1));
    low_hp(max_hp).max(none_wasted)
}

fn is_needed(item: &Item, Position { pokemon, mist, .. }: &Position) -> bool {
    let condition = pokemon.condition;
    match item.trigger {
        Trigger::LowHp | Trigger::LostHp => pokemon.hp <= heals_at(item, pokemon.max_hp),
        Trigger::Sleep => condition.status == Some(Ailment::Sleep),
        Trigger::Poison => matches!(condition.status, Some(Ailment::Poison | Ailment::Toxic)),
        Trigger::Burn => condition.status == Some(Ailment::Burn),
        Trigger::Freeze => condition.status == Some(Ailment::Freeze),
        Trigger::Paralysis => condition.status == Some(Ailment::Paralysis),
        Trigger::Confusion => condition.confused,
        Trigger::FirstTurn => condition.first_turn,
        Trigger::NoMist => condition.first_turn && !mist,
        Trigger::Never => false,
    }
}
