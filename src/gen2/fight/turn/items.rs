//! Items from the player's Pack and the trainer's.

use super::Turn;
use super::experience::Mood;
use crate::gen2::battle::Who::{self, Enemy, Player};
use crate::gen2::battle::{Conditions, Opponent, Pokemon, Status};
use crate::gen2::data::{Item, Tables};
use crate::gen2::fight::pack::{Remedy, missing_pp};
use crate::gen2::fight::progress::Marks;
use crate::gen2::fight::{Dice, Ending, Target};
use crate::slots::{MoveSlot, PartySlot};

impl<D: Dice> Turn<'_, D> {
    /// pokecrystal `DoItemEffect`.
    pub(super) fn use_pack_item(&mut self, item: Item, target: Target) {
        let Some(remedy) = Remedy::of(item) else { return };
        let slot = self.fight.patient(target);
        self.fight.pack.set(item, self.fight.pack.count(item) - 1);
        match remedy {
            Remedy::Boost(_) | Remedy::Grant(_) => self.strengthen(Player, remedy),
            Remedy::Unconfuse => self.lift(Player, Conditions::CONFUSED),
            Remedy::Escape => self.end(Ending::PlayerFled),
            _ => self.treat(slot, remedy, target),
        }
        let mood = match item {
            Item::ENERGYPOWDER | Item::HEAL_POWDER => Mood::soured(5),
            Item::ENERGY_ROOT => Mood::soured(10),
            Item::REVIVAL_HERB => Mood::soured(15),
            _ if matches!(remedy, Remedy::Boost(_)) => Mood::BOOSTED,
            _ => return,
        };
        self.change_happiness(slot, mood);
    }

    fn strengthen(&mut self, who: Who, remedy: Remedy) {
        match remedy {
            Remedy::Boost(stat) => _ = self.shift(who, stat, 1),
            Remedy::Grant(condition) => self.give(who, condition),
            _ => {}
        }
    }

    /// Medicine goes to the party's entry, and from there to the field.
    fn treat(&mut self, slot: PartySlot, remedy: Remedy, target: Target) {
        self.fight.party_cursor = Some(slot);
        let party = &mut self.fight.battle.player.party;
        let Some(patient) = &mut party.members[slot.index()] else { return };
        dose(self.tables, patient, remedy, target);
        if slot == party.active {
            self.pass_on_to_the_field(remedy);
        }
        if matches!(remedy, Remedy::Revive { .. }) && self.fight.participants.contains(slot) {
            self.fight.earners.insert(slot);
        }
    }

    /// pokecrystal `HealStatus` and `BattleRestorePP`.
    fn pass_on_to_the_field(&mut self, remedy: Remedy) {
        let side = &mut self[Player];
        let patient = *side.entry();
        side.active.hp = patient.hp;
        if remedy.restores_pp() && !side.is(Conditions::TRANSFORMED) {
            for (slot, id) in patient.moves.slots() {
                if side.moves.get(slot) == Some(id) {
                    side.active.pp[slot.index()] = patient.pp[slot.index()];
                }
            }
        }
        if remedy.cures() {
            self.cure(Player);
            if !matches!(remedy, Remedy::Cure(_)) {
                self.lift(Player, Conditions::CONFUSED);
            }
            // Game bug: `HealStatus` runs on the enemy's turn, and so applies the enemy's burn or
            // paralysis to its stats once more.
            let enemy = &mut self[Enemy].active;
            enemy.stats = enemy.stats.with_status(enemy.status);
        }
    }

    /// The end of pokecrystal's `AI_TryItem`.
    ///
    /// Game bugs: a cure leaves a Nightmare and the drop from a burn or paralysis, and a Full Heal
    /// leaves confusion.
    pub(super) fn use_trainer_item(&mut self, item: Item) {
        if let Opponent::Trainer(trainer) = &mut self.fight.battle.opponent
            && let Some(held) = trainer.bag.iter_mut().find(|held| **held == Some(item))
        {
            *held = None;
        }
        match Remedy::of(item) {
            Some(Remedy::Heal(amount)) => self.heal(Enemy, amount),
            Some(Remedy::CureAll | Remedy::FullRestore) => {
                self[Enemy].active.status = Status::Healthy;
                self.lift(Enemy, Conditions::TOXIC);
            }
            Some(remedy) => self.strengthen(Enemy, remedy),
            None => {}
        }
        if item == Item::FULL_RESTORE {
            self.heal(Enemy, u16::MAX);
            self.lift(Enemy, Conditions::CONFUSED);
            self.fight.enemy.confusion = 0;
        }
        self.marks(Enemy).insert(Marks::DIVERTED);
        self.progress().enemy_led = true;
        self.end_streaks(Enemy, None);
        // Gold and Silver leave the last move to be countered.
        if self.is_crystal() {
            self[Enemy].counter_move = None;
        }
    }
}

/// What medicine does to a member of the party.
fn dose(tables: &Tables, patient: &mut Pokemon, remedy: Remedy, target: Target) {
    let hp = &mut patient.hp;
    match remedy {
        Remedy::Heal(amount) => hp.current = hp.max.min(hp.current + amount),
        Remedy::FullRestore | Remedy::Revive { fully: true } => hp.current = hp.max,
        Remedy::Revive { fully: false } => hp.current = hp.max / 2,
        Remedy::Ether(amount) | Remedy::Elixer(amount) => {
            let chosen =
                |&one: &MoveSlot| !matches!(target, Target::Move(_, other) if other != one);
            for slot in MoveSlot::all().filter(chosen) {
                patient.pp[slot.index()].0 += amount.min(missing_pp(tables, patient, slot));
            }
        }
        _ => {}
    }
    if remedy.cures() {
        patient.status = Status::Healthy;
    }
}
