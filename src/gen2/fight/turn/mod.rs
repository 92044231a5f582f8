//! The rules of a turn. Each file adds one part of the game's engine to [`Turn`].

mod accuracy;
mod ailments;
mod experience;
mod fainting;
mod flow;
mod held;
mod hindrance;
mod items;
mod moves;
mod obedience;
mod opening;
mod stats;
mod switching;
mod upkeep;

pub use flow::Halt;

use std::ops::{Index, IndexMut};

use super::progress::{Marks, Pause, Progress};
use super::{Cause, Dice, Ending, Events, Fight, Hidden};
use crate::gen2::battle::{Conditions, Opponent, Pokemon, Pp, Side, Who};
use crate::gen2::data::{Move, Tables, Version};
use crate::slots::MoveSlot;

/// A fight in motion. Indexing it by [`Who`] gives a side.
pub struct Turn<'a, D> {
    tables: &'a Tables,
    fight: &'a mut Fight,
    events: &'a mut Events,
    dice: &'a mut D,
}

impl<D> Index<Who> for Turn<'_, D> {
    type Output = Side;

    fn index(&self, who: Who) -> &Side {
        self.fight.battle.side(who)
    }
}

impl<D> IndexMut<Who> for Turn<'_, D> {
    fn index_mut(&mut self, who: Who) -> &mut Side {
        self.fight.battle.side_mut(who)
    }
}

impl<'a, D: Dice> Turn<'a, D> {
    pub fn new(
        tables: &'a Tables,
        fight: &'a mut Fight,
        events: &'a mut Events,
        dice: &'a mut D,
    ) -> Self {
        Self { tables, fight, events, dice }
    }

    fn hidden(&mut self, who: Who) -> &mut Hidden {
        self.fight.hidden_mut(who)
    }

    fn progress(&mut self) -> &mut Progress {
        &mut self.fight.progress
    }

    fn marked(&self, who: Who, marks: Marks) -> bool {
        self.fight.progress.marks[who as usize].intersects(marks)
    }

    fn marks(&mut self, who: Who) -> &mut Marks {
        &mut self.fight.progress.marks[who as usize]
    }

    fn give(&mut self, who: Who, conditions: Conditions) {
        self[who].conditions.insert(conditions);
    }

    fn lift(&mut self, who: Who, conditions: Conditions) {
        self[who].conditions.remove(conditions);
    }

    fn pause(&mut self, pause: Pause) {
        self.progress().pause = Some(pause);
    }

    fn end(&mut self, ending: Ending) {
        self.pause(Pause::Over(ending));
    }

    fn is_wild(&self) -> bool {
        self.fight.battle.opponent == Opponent::Wild
    }

    fn in_tower(&self) -> bool {
        self.fight.battle.opponent == Opponent::BattleTower
    }

    fn is_crystal(&self) -> bool {
        self.tables.version == Version::Crystal
    }

    /// pokecrystal `CheckOpponentWentFirst`.
    fn goes_second(&self, who: Who) -> bool {
        self.fight.progress.enemy_led == (who == Who::Player)
    }

    /// Its maximum HP over `divisor`, and at least 1. pokecrystal `GetEighthMaxHP` and its kin.
    fn share_of_hp(&self, who: Who, divisor: u16) -> u16 {
        (self[who].hp.max / divisor).max(1)
    }

    /// Takes HP, past any Substitute, and says how much there was to take.
    fn hurt(&mut self, who: Who, amount: u16, cause: Cause) -> u16 {
        let hp = &mut self[who].active.hp;
        let lost = amount.min(hp.current);
        hp.current -= lost;
        if lost > 0 && hp.is_zero() {
            match who {
                Who::Player => self.events.player_fainted = Some(cause),
                Who::Enemy => self.events.enemy_fainted = Some(cause),
            }
        }
        lost
    }

    fn hurt_by_share(&mut self, who: Who, divisor: u16, cause: Cause) -> u16 {
        self.hurt(who, self.share_of_hp(who, divisor), cause)
    }

    fn heal(&mut self, who: Who, amount: u16) {
        let hp = &mut self[who].active.hp;
        hp.current = hp.current.saturating_add(amount).min(hp.max);
    }
}

impl Side {
    /// The party's entry for the Pokémon on the field.
    fn entry(&mut self) -> &mut Pokemon {
        self.party.members[self.party.active.index()].as_mut().expect("it is one of the party")
    }
}

impl Pokemon {
    fn learn(&mut self, slot: MoveSlot, id: Move, pp: Pp) {
        (self.moves.0[slot.index()], self.pp[slot.index()]) = (Some(id), pp);
    }
}

/// Counts down as the game does, so that 0 lasts 256 turns, and says whether the count has run out.
fn runs_out(count: &mut u8) -> bool {
    *count = count.wrapping_sub(1);
    *count == 0
}
