//! Who comes in after a KO, and when the AI switches of its own accord.

use std::cmp::Reverse;

use super::estimate::{NEVER, Place, Seen};
use super::sight::{self, Sight};
use super::{Mind, moves};
use crate::dice::Dice;
use crate::gen9::battle::{Conditions, Fighter, Team};
use crate::gen9::data::Move;
use crate::gen9::naming::Deed;
use crate::gen9::readings::Readings;
use crate::lucid::questions;

/// How a benched Pokémon would fare. It takes no account of hazards or of entry abilities.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Matchup {
    /// Its index in the party.
    pub slot: usize,
    pub is_faster: bool,
    pub hits_to_win: u32,
    pub hits_to_lose: u32,
    pub is_palafin_zero: bool,
}

impl Matchup {
    /// `GetBestMonCustom`: the first line that fits is the score.
    pub fn after_a_ko(self) -> i16 {
        let (win, lose) = (self.hits_to_win, self.hits_to_lose);
        match self.is_faster {
            true if self.is_palafin_zero => 8,
            true if win == 1 => 7,
            false if win == 1 && lose > 1 => 6,
            true if win <= lose => 5,
            false if win < lose => 4,
            true => 3,
            false if lose == 1 => 1,
            false => 2,
        }
    }

    /// `FindMonToSwitchInto`, unless it wouldn't do at all.
    fn mid_turn(self) -> Option<i16> {
        let (win, lose) = (self.hits_to_win, self.hits_to_lose);
        match self.is_faster {
            _ if lose <= 2 => None,
            true if win == 1 => Some(5),
            true if win <= lose => Some(4),
            false if win < lose => Some(3),
            true => Some(2),
            false => None,
        }
    }
}

/// The earliest of those with the highest score.
pub fn best(bench: &[Matchup], score: impl Fn(Matchup) -> Option<i16>) -> Option<usize> {
    let ranked = bench.iter().filter_map(|&one| Some((score(one)?, Reverse(one.slot))));
    ranked.max().map(|(_, Reverse(slot))| slot)
}

impl Mind<'_> {
    /// The slots from which this one can be replaced: its own trainer's.
    fn bench_of(&self, place: Fighter) -> impl Iterator<Item = usize> {
        let trainer = |slot| self.memory.second_trainer.is_some_and(|first| slot >= first);
        let own = trainer(place.slot());
        self.battle.enemy.bench().filter(move |&slot| trainer(slot) == own)
    }

    /// Whether a place is empty and can be filled. That comes before anyone chooses, or faints.
    pub fn awaits_a_replacement(&self) -> bool {
        let mut places = self.battle.positions(Team::Enemy);
        places.any(|place| place.hp == 0 && self.bench_of(place).next().is_some())
    }

    /// Each Pokémon that could take the enemy's `position`, against the player's in position `foe`.
    pub fn weigh_bench(
        &self,
        [position, foe]: [usize; 2],
        dice: &mut Dice,
        readings: &mut Readings,
    ) -> Vec<Matchup> {
        let at = |team, position| self.imagined.positions(team).nth(position).expect("a position");
        let (place, foe) = (at(Team::Enemy, position), at(Team::Player, foe));
        let weigh = |slot| {
            let me = place.replaced_by(slot);
            let foe = foe.facing(me);
            // `Switch_NoOfHitsToFaintBattler`
            let mut hits = |user: Fighter, target: Fighter| {
                let hits = user.moves.iter().map(|data| {
                    let seen = Seen::of(user, data, target, Place::Bench);
                    seen.settled(user, data, dice, readings).hits_to_ko(target)
                });
                hits.min().unwrap_or(NEVER)
            };
            Matchup {
                slot,
                is_faster: sight::is_faster(me, foe),
                hits_to_win: hits(me, foe),
                hits_to_lose: hits(foe, me),
                is_palafin_zero: moves::is_palafin_zero(me),
            }
        };
        self.bench_of(place).map(weigh).collect()
    }

    /// A switch in place of a move, and why. The triggers are the book's: their code is unpublished.
    pub(super) fn retreat(
        &self,
        me: Fighter,
        sight: &Sight,
        dice: &mut Dice,
        readings: &mut Readings,
    ) -> Option<(Deed, &'static str)> {
        let is_free = !self.battle.doubles && !me.is_trapped() && !me.is(Conditions::LOCKED);
        let foe = me.foes().next().filter(|_| is_free)?;
        if me.history.perish_count.is_some_and(|count| count <= 1) {
            let next =
                best(&self.weigh_bench([0, 0], dice, readings), |one| Some(one.after_a_ko()));
            return Some((Deed::Switch(next?), "Perish Song is about to take it"));
        }
        let triggers = [
            (me.is(Conditions::ENCORE), "it is under Encore"),
            (sight.best_damage(me, foe) == 0, "it sees no damage in any move"),
        ];
        let (_, why) = triggers.into_iter().find(|&(applies, _)| applies)?;
        if me.hp < me.max_hp() / 2 {
            return None;
        }
        let next = best(&self.weigh_bench([0, 0], dice, readings), Matchup::mid_turn)?;
        let pick = match me.moves.iter().position(|data| data.id == Move::BatonPass) {
            Some(slot) if me.obstacle(slot).is_some() => return None,
            Some(slot) => Deed::Move { slot, target: None },
            None => Deed::Switch(next),
        };
        let has_both = triggers.iter().all(|&(applies, _)| applies);
        let quarters = readings.pick(questions::TWO_TRIGGERS, [2, if has_both { 3 } else { 2 }]);
        dice.hits(quarters, 4).then_some((pick, why))
    }
}
