//! What Counter, Mirror Coat and Bide can give back, by the attacks that the other side has.

use super::Hit;
use super::knockout::{hits_of, powers_of};
use crate::gen2::battle::Conditions;
use crate::gen2::data::{Effect, Held, Move, MoveData};

/// Whether a Counter or a Mirror Coat answers a move. It goes by the table, so Hidden Power is
/// always physical. pokecrystal `BattleCommand_Counter` and `BattleCommand_MirrorCoat`.
pub fn answers(retort: Effect, blow: &MoveData) -> bool {
    blow.effect != retort
        && blow.power > 0
        && blow.kind.is_special() == (retort == Effect::MirrorCoat)
}

/// What a Jump Kick that misses does to its user. pokecrystal `GetFailureResultText`.
pub fn crash(damage: u16) -> u16 {
    (damage / 8).max(1)
}

impl<'a> Hit<'a> {
    pub(super) fn is_retort(&self) -> bool {
        matches!(self.effect, Effect::Counter | Effect::MirrorCoat | Effect::Bide)
    }

    /// The least and the most that this retort gives back for one hit, if it can for any, and then
    /// the same for a critical hit.
    pub(super) fn given_back(self) -> Option<[[u16; 2]; 2]> {
        let span = |as_struck: fn(Hit<'a>) -> Hit<'a>| {
            let taken: Vec<_> = self.blows().flat_map(|blow| self.taken(as_struck(blow))).collect();
            Some([taken.iter().min()?, taken.iter().max()?].map(|damage| damage * 2))
        };
        let plain = span(|blow| blow)?;
        Some([plain, span(Hit::at_its_worst).unwrap_or(plain)])
    }

    /// Game bug: a one-hit KO that misses leaves 65,535 to be countered. `BattleCommand_OHKO`.
    pub(super) fn fatal_miss(self) -> Option<Move> {
        let mut blows = self.blows().filter(|_| self.effect == Effect::Counter);
        blows.find(|blow| blow.effect == Effect::Ohko).map(|blow| blow.id)
    }

    /// The other side's attacks that can hurt, and that it answers.
    fn blows(self) -> impl Iterator<Item = Self> {
        let Self { tables, battle, who, effect, .. } = self;
        let is_answered = move |blow: &Self| match blow.effect {
            _ if effect == Effect::Bide => true,
            // The one lands after both moves, and the other leaves no one to answer.
            Effect::FutureSight | Effect::Selfdestruct => false,
            _ => answers(effect, tables.move_data(blow.id)),
        };
        (self.target().moves.iter().filter(move |_| !self.has_no_effect()))
            .map(move |id| Self::new(tables, battle, who.other(), id))
            .filter(|blow| blow.is_attack() && !blow.is_retort() && !blow.has_no_effect())
            .filter(|blow| blow.effect != Effect::Ohko || blow.rolls().range()[1] > 0)
            .filter(is_answered)
    }

    /// Each amount that a blow can leave in `wCurDamage`, with both sides still standing.
    fn taken(self, blow: Self) -> Vec<u16> {
        let (user, foe, bides) = (self.attacker(), self.target(), self.effect == Effect::Bide);
        let mut hits = hits_of(blow);
        // `DoSubstituteDamage` leaves none. Only a later hit can get through.
        let is_shielded = user.is(Conditions::SUBSTITUTE) && !bides && hits.len() == 1;
        if blow.effect == Effect::BeatUp && !bides {
            hits.retain(|(hit, _)| usize::from(hit.nth) + 1 == foe.party.iter().count());
        }
        let amounts = (hits.into_iter().flat_map(|(hit, _)| powers_of(hit)))
            .flat_map(|(hit, _)| hit.rolls().distinct());
        let hangs_on = blow.effect == Effect::FalseSwipe
            || matches!(self.tables.held(user.item), Some((Held::FocusBand, _)));
        let most = user.hp.current.saturating_sub(1);
        let both = |(damage, _): (u16, u8)| {
            let landed = (!is_shielded && (damage <= most || hangs_on)).then(|| damage.min(most));
            // Game bug: the crash of a Jump Kick is countered as if it had been a hit.
            let crashes =
                blow.effect == Effect::JumpKick && !bides && crash(damage) < foe.hp.current;
            [landed, crashes.then(|| crash(damage))]
        };
        amounts.flat_map(both).flatten().filter(|&damage| damage > 0).collect()
    }
}
