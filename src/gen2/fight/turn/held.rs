//! Held items that act by themselves.

use super::Turn;
use crate::gen2::battle::{Conditions, Stat, Status, Who};
use crate::gen2::data::{Held, Item, Move};
use crate::gen2::fight::Dice;

impl<D: Dice> Turn<'_, D> {
    /// The strength of its item, if that has this effect.
    pub(super) fn held(&self, who: Who, effect: Held) -> Option<u8> {
        let (held, strength) = self.tables.held(self[who].item)?;
        (held == effect).then_some(strength)
    }

    /// Rolls for an item whose strength is its chance.
    pub(super) fn held_item_acts(&mut self, who: Who, effect: Held) -> bool {
        self.held(who, effect).is_some_and(|chance| self.dice.byte_below(chance))
    }

    fn holds_cure(&self, who: Who, cure: Held) -> bool {
        self.held(who, cure).or(self.held(who, Held::HealStatus)).is_some()
    }

    /// pokecrystal `UseHeldStatusHealingItem`.
    pub(super) fn eat_status_berry(&mut self, who: Who) -> bool {
        let cure = match self[who].status {
            Status::Healthy => return false,
            Status::Asleep(_) => Held::HealSleep,
            Status::Poisoned => Held::HealPoison,
            Status::Burned => Held::HealBurn,
            Status::Frozen => Held::HealFreeze,
            Status::Paralyzed => Held::HealParalysis,
        };
        let cures = self.holds_cure(who, cure);
        if cures {
            self.cure(who);
            if self.held(who, Held::HealStatus).is_some() {
                self.lift(who, Conditions::CONFUSED);
            }
            self[who].active.item = None;
        }
        cures
    }

    /// Ends a status as an item does.
    pub(super) fn cure(&mut self, who: Who) {
        self[who].active.status = Status::Healthy;
        self.lift(who, Conditions::TOXIC | Conditions::NIGHTMARE);
        self.recalculate(who);
    }

    /// pokecrystal `UseConfusionHealingItem`.
    pub(super) fn eat_confusion_berry(&mut self, who: Who) {
        if self[who].is(Conditions::CONFUSED) && self.holds_cure(who, Held::HealConfusion) {
            self.lift(who, Conditions::CONFUSED);
            self[who].active.item = None;
        }
    }

    /// pokecrystal `HandleLeftovers`, `HandleMysteryberry` and `HandleHealingItems`.
    pub(super) fn use_held_item(&mut self, who: Who) {
        let Some(item) = self[who].item else { return };
        let (data, hp) = (self.tables.item(item), self[who].hp);
        match data.held {
            Some(Held::Leftovers) => self.heal(who, self.share_of_hp(who, 16)),
            Some(Held::RestorePp) => self.eat_mystery_berry(who),
            Some(Held::Berry) if hp.current * 2 < hp.max => {
                self.heal(who, data.strength.into());
                self[who].active.item = None;
            }
            _ => {
                self.eat_status_berry(who);
                self.eat_confusion_berry(who);
            }
        }
    }

    /// pokecrystal `HandleMysteryberry`.
    fn eat_mystery_berry(&mut self, who: Who) {
        let side = &mut self[who];
        let entry = side.entry();
        let spent = entry.moves.slots().find(|&(slot, _)| entry.pp_left(slot) == 0);
        let Some((slot, id)) = spent else { return };
        let gain = if id == Move::Sketch { 1 } else { 5 };
        entry.pp[slot.index()].0 += gain;
        if side.moves.get(slot) == Some(id) && !side.is(Conditions::TRANSFORMED) {
            let pp = &mut side.active.pp[slot.index()].0;
            *pp = pp.wrapping_add(gain);
        }
        side.active.item = None;
    }

    /// pokecrystal `HandleBerserkGene`. Game bug: the confusion lasts for whatever count is left over.
    pub(super) fn go_berserk(&mut self, who: Who) {
        if self[who].item == Some(Item::BERSERK_GENE) {
            self[who].active.item = None;
            self.give(who, Conditions::CONFUSED);
            self.shift(who, Stat::Attack, 2);
        }
    }
}
