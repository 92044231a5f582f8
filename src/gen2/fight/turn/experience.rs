//! Experience, levels, new moves and happiness. pokecrystal `GiveExperiencePoints`.

use super::Turn;
use crate::gen2::battle::Who::{Enemy, Player};
use crate::gen2::battle::{Conditions, Pokemon, Pp, Stats};
use crate::gen2::data::{Item, Move};
use crate::gen2::fight::progress::Pause;
use crate::gen2::fight::{Dice, Members};
use crate::slots::{MoveSlot, PartySlot};

const HIGHEST_LEVEL: u8 = 100;

/// A row of pokecrystal's `HappinessChanges`: the change below 100, below 200, and from 200.
#[derive(Clone, Copy)]
pub struct Mood([i8; 3]);

impl Mood {
    const GREW: Self = Self([5, 3, 2]);
    const GREW_AT_HOME: Self = Self([10, 6, 4]);
    pub const BOOSTED: Self = Self([1, 1, 0]);
    pub const FAINTED: Self = Self([-1, -1, -1]);
    pub const CRUSHED: Self = Self([-5, -5, -10]);

    /// From bitter medicine that costs so much.
    pub fn soured(by: i8) -> Self {
        Self([-by, -by, -by - 5])
    }
}

impl<D: Dice> Turn<'_, D> {
    /// The end of pokecrystal's `UpdateBattleStateAndExperienceAfterEnemyFaint`.
    pub(super) fn share_experience(&mut self) {
        if self.in_tower() {
            return;
        }
        let shares =
            |member: &Pokemon| !member.hp.is_zero() && member.item == Some(Item::EXP_SHARE);
        let members = self[Player].party.iter();
        let holders: Members =
            members.filter(|(_, one)| shares(one)).map(|(slot, _)| slot).collect();
        let halves = if holders == Members::default() { 1 } else { 2 };
        for group in [self.fight.earners, holders] {
            let parts = group.iter().count() as u8;
            group.iter().for_each(|slot| self.reward(slot, |whole| whole / halves / parts));
        }
        self.reset_earners();
    }

    fn reward(&mut self, slot: PartySlot, share: impl Fn(u8) -> u8) {
        let Some(&member) = self[Player].party.get(slot).filter(|one| !one.hp.is_zero()) else {
            return;
        };
        let (beaten, level) = (self.tables.species(self[Enemy].species), self[Enemy].level);
        let from_trainer = !self.is_wild();
        let training = &mut self.fight.training[slot.index()];
        let (effort, times) = (&mut training.stat_exp, 1 + u16::from(training.pokerus));
        for (total, base) in [
            (&mut effort.hp, beaten.hp),
            (&mut effort.attack, beaten.attack),
            (&mut effort.defense, beaten.defense),
            (&mut effort.speed, beaten.speed),
            (&mut effort.special, beaten.sp_attack),
        ] {
            *total = total.saturating_add(u16::from(share(base)) * times);
        }

        let mut gain = u32::from(share(beaten.base_exp)) * u32::from(level) / 7;
        for boosted in [training.traded, from_trainer, member.item == Some(Item::LUCKY_EGG)] {
            gain += if boosted { gain / 2 } else { 0 };
        }
        let growth = self.tables.species(member.species).growth;
        let experience = (training.experience + gain).min(growth.experience_at(HIGHEST_LEVEL));
        training.experience = experience;
        let reached = (member.level.saturating_add(1)..=HIGHEST_LEVEL)
            .take_while(|&level| growth.experience_at(level) <= experience);
        if let Some(level) = reached.last() {
            self.grow(slot, member, level);
        }
    }

    fn grow(&mut self, slot: PartySlot, mut member: Pokemon, level: u8) {
        let (species, training) =
            (self.tables.species(member.species), self.fight.training[slot.index()]);
        let due = |&(_, (at, _)): &(u32, (u8, Move))| member.level < at && at <= level;
        let lessons = (0..u32::BITS).zip(species.learnset.iter()).filter(due);
        self.progress().lessons[slot.index()] |= lessons.map(|(index, _)| 1 << index).sum::<u32>();

        let (max, stats) = Stats::at_level(species, level, member.dvs, training.stat_exp);
        member.hp.current = (member.hp.current + max).saturating_sub(member.hp.max);
        (member.level, member.hp.max, member.stats) = (level, max, stats);
        let badges = self.fight.battle.badges;
        let side = &mut self[Player];
        side.party.members[slot.index()] = Some(member);
        if slot == side.party.active {
            if !side.is(Conditions::TRANSFORMED) {
                side.unboosted = stats;
            }
            (side.active.level, side.active.hp) = (level, member.hp);
            side.active.stats = side
                .unboosted
                .with_stages(side.stages)
                .with_status(side.status)
                .with_badges(badges);
        }
        self.change_happiness(slot, if training.at_home { Mood::GREW_AT_HOME } else { Mood::GREW });
    }

    /// Teaches the new moves that fit, up to one that needs a choice. pokecrystal `LearnLevelMoves`.
    pub(super) fn next_lesson(&mut self) -> Option<Pause> {
        loop {
            let lessons = &mut self.fight.progress.lessons;
            let member = PartySlot::all().find(|slot| lessons[slot.index()] != 0)?;
            let pupil = self.fight.battle.player.party.get(member)?;
            let due = &mut lessons[member.index()];
            let learnset = &self.tables.species(pupil.species).learnset;
            let (index, (_, id)) = ((0..u32::BITS).zip(learnset.iter()))
                .filter(|(index, _)| *due >> index & 1 == 1)
                .min_by_key(|&(_, (level, _))| level)?;
            *due &= !(1 << index);
            if pupil.moves.find(id).is_none() {
                match MoveSlot::all().find(|&slot| pupil.moves.get(slot).is_none()) {
                    Some(free) => self.learn(member, free, id),
                    None => return Some(Pause::Lesson { member, id }),
                }
            }
        }
    }

    /// pokecrystal `LearnMove`.
    pub(super) fn learn(&mut self, member: PartySlot, slot: MoveSlot, id: Move) {
        let pp = Pp(self.tables.move_data(id).pp);
        let side = &mut self[Player];
        let Some(pupil) = &mut side.party.members[member.index()] else { return };
        let forgotten = pupil.moves.get(slot);
        pupil.learn(slot, id, pp);
        if member == side.party.active && !side.conditions.contains(Conditions::TRANSFORMED) {
            (side.active.moves, side.active.pp) = (pupil.moves, pupil.pp);
        }
        if forgotten.is_some() && forgotten == side.disabled_move {
            self.end_disable(Player);
        }
    }

    /// pokecrystal `ChangeHappiness`. Game bug: it finds the Pokémon on the field by the party
    /// menu's cursor, which is one too high, so the change seldom shows before the next entrance.
    pub(super) fn change_happiness(&mut self, slot: PartySlot, Mood(changes): Mood) {
        let cursor = self.fight.party_cursor.map_or(0, PartySlot::number);
        let side = &mut self[Player];
        let Some(member) = &mut side.party.members[slot.index()] else { return };
        let change = changes[usize::from(member.happiness / 100)];
        member.happiness = member.happiness.saturating_add_signed(change);
        if usize::from(cursor) == slot.index() {
            side.active.happiness = member.happiness;
        }
    }
}
