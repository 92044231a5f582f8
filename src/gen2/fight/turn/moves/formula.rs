//! The rolls that decide an attack's damage. The sums are in [`damage`](crate::gen2::damage).

use super::{Turn, Used};
use crate::gen2::battle::{Conditions, Who};
use crate::gen2::damage::{Hit, Rolls};
use crate::gen2::data::Effect;
use crate::gen2::fight::Dice;
use crate::gen2::fight::progress::Marks;

impl<D: Dice> Turn<'_, D> {
    pub(super) fn hit(&self, used: &Used) -> Hit<'_> {
        let mut hit = Hit::new(self.tables, &self.fight.battle, used.user, used.id);
        hit.target_is_leaving = self.marked(!used.user, Marks::SWITCHING);
        hit
    }

    pub(in super::super) fn is_immune(&self, used: &Used) -> bool {
        self.hit(used).has_no_effect()
    }

    /// pokecrystal `BattleCommand_Critical`. A move that doesn't roll finds the flag as it was left.
    pub(super) fn roll_critical(&mut self, used: &Used) -> bool {
        let hit = self.hit(used);
        if hit.can_be_critical() {
            let odds = hit.critical_odds();
            self.fight.battle.critical_flag = self.dice.byte_below(odds);
        }
        self.fight.battle.critical_flag
    }

    /// What a hit can do, once it is known whether it is critical. `None` if a Present heals.
    pub(super) fn rolls(&mut self, used: &Used, nth: Option<u8>) -> Option<Rolls> {
        if matches!(used.effect, Effect::Counter | Effect::MirrorCoat) {
            return Some(Rolls::Fixed(self.fight.progress.damage.saturating_mul(2)));
        }
        let powers = self.hit(used).drawn_powers();
        let (mut left, mut drawn) = (256, None);
        for &(power, ways) in powers {
            if self.dice.chance(ways, left) {
                drawn = Some(power);
                break;
            }
            left -= ways;
        }
        let mut hit = self.hit(used);
        hit.power = if powers.is_empty() { hit.power } else { drawn? };
        (hit.critical, hit.nth) = (self.fight.battle.critical_flag, nth.unwrap_or(hit.nth));
        Some(hit.rolls())
    }

    /// pokecrystal `BattleCommand_DamageVariation`. All that is more than enough counts as one roll.
    pub(super) fn roll_damage(&mut self, user: Who, rolls: Rolls) -> u16 {
        let target = &self[!user];
        let (hp, shielded) = (target.hp.current, target.is(Conditions::SUBSTITUTE));
        let substitute = if shielded { self.hidden(!user).substitute } else { 0 };
        let enough = hp.max(substitute.into()).max(1);
        self.dice.damage(rolls, |damage| damage.min(enough))
    }
}
