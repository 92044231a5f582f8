//! Moves that call, learn or become something else.

use super::{Turn, Used};
use crate::gen2::battle::{Conditions, Pp, Who};
use crate::gen2::data::{Effect, Effectiveness, Move, Type};
use crate::gen2::fight::Dice;
use crate::slots::MoveSlot;

/// pokecrystal `MetronomeExcepts`.
#[rustfmt::skip]
const NEVER_CALLED: [Move; 12] = {
    use Move::*;
    [
        Metronome, Struggle, Sketch, Mimic, Counter, MirrorCoat, Protect, Detect, Endure,
        DestinyBond, SleepTalk, Thief,
    ]
};

impl<D: Dice> Turn<'_, D> {
    /// pokecrystal `ResetTurn`.
    fn call(&mut self, user: Who, id: Option<Move>) {
        self.forget_last_move(user);
        if let Some(id) = id {
            self.hidden(user).called = true;
            self.use_move(user, id);
        }
    }

    /// pokecrystal `BattleCommand_Metronome`.
    pub(super) fn metronome(&mut self, user: Who) {
        // A set of bits, as a search of the list would be repeated for each of some 235 outcomes.
        let mut barred = [0_u64; 4];
        for id in NEVER_CALLED.into_iter().chain(self[user].moves.iter()) {
            barred[id as usize / 64] |= 1 << (id as usize % 64);
        }
        let count = Move::COUNT as u32 - barred.iter().map(|bits| bits.count_ones()).sum::<u32>();
        // The Nth allowed number is N, moved up by one for each barred number on the way.
        let mut number = self.dice.between(1, count as u8);
        for (base, mut bits) in (0..).step_by(64).zip(barred) {
            while bits != 0 {
                number += u8::from(base + bits.trailing_zeros() <= number.into());
                bits &= bits - 1;
            }
        }
        self.call(user, Move::from_repr(number));
    }

    /// The target's last move, if the user doesn't know it.
    fn unknown_move(&self, user: Who) -> Option<Move> {
        self[!user].counter_move.filter(|&id| self[user].moves.find(id).is_none())
    }

    /// pokecrystal `BattleCommand_MirrorMove`.
    pub(super) fn mirror_move(&mut self, user: Who) {
        self.call(user, self.unknown_move(user));
    }

    /// pokecrystal `BattleCommand_SleepTalk`.
    pub(super) fn sleep_talk(&mut self, used: &Used) {
        use Effect::{Bide, Fly, RazorWind, SkullBash, SkyAttack, Solarbeam};
        let (tables, side) = (self.tables, self.fight.battle.side(used.user));
        let usable = |&id: &Move| {
            let effect = tables.move_data(id).effect;
            let slow = matches!(effect, SkullBash | RazorWind | SkyAttack | Solarbeam | Fly | Bide);
            side.status.is_asleep() && id != used.id && side.disabled_move != Some(id) && !slow
        };
        let id = self.dice.pick(side.moves.iter().filter(usable));
        self.call(used.user, id);
    }

    /// The move to copy, and the last slot that holds the move that copies it.
    fn copy_over(&self, user: Who, copier: Move) -> Option<(MoveSlot, Move)> {
        let (slot, _) = self[user].moves.slots().filter(|&(_, id)| id == copier).last()?;
        Some((slot, self.unknown_move(user).filter(|&id| id != Move::Struggle)?))
    }

    /// pokecrystal `BattleCommand_Mimic`.
    pub(super) fn mimic(&mut self, used: &Used) {
        let user = used.user;
        self.forget_last_move(user);
        if self.connects(used)
            && !self[!user].is(Conditions::OUT_OF_REACH)
            && let Some((slot, id)) = self.copy_over(user, Move::Mimic)
        {
            self[user].active.learn(slot, id, Pp(5));
        }
    }

    /// pokecrystal `BattleCommand_Sketch`.
    /// Game bug: it refuses a transformed target, and lets a transformed user keep the move.
    pub(super) fn sketch(&mut self, user: Who) {
        self.forget_last_move(user);
        if !self[!user].is(Conditions::SUBSTITUTE | Conditions::TRANSFORMED)
            && let Some((slot, id)) = self.copy_over(user, Move::Sketch)
        {
            let pp = Pp(self.tables.move_data(id).pp);
            self[user].active.learn(slot, id, pp);
            self[user].entry().learn(slot, id, pp);
        }
    }

    /// pokecrystal `BattleCommand_Transform`.
    pub(super) fn transform(&mut self, user: Who) {
        self.forget_last_move(user);
        let model = self[!user];
        if model.is(Conditions::TRANSFORMED | Conditions::OUT_OF_REACH) {
            return;
        }
        self.give(user, Conditions::TRANSFORMED);
        self.end_disable(user);
        self[user].form = model.form;
        match user {
            Who::Player => self.fight.player.slot = MoveSlot::FIRST,
            // Game bug: a second Transform overwrites the enemy's own DVs.
            Who::Enemy => self[user].own_dvs = self[user].dvs,
        }
        let side = &mut self[user];
        (side.types, side.unboosted, side.stages) = (model.types, model.unboosted, model.stages);
        let active = &mut side.active;
        (active.moves, active.dvs, active.stats) = (model.moves, model.dvs, model.stats);
        active.pp = model.moves.0.map(|id| match id {
            None => Pp(0),
            Some(Move::Sketch) => Pp(1),
            Some(_) => Pp(5),
        });
    }

    /// pokecrystal `BattleCommand_Conversion`.
    pub(super) fn conversion(&mut self, user: Who) {
        let (tables, types) = (self.tables, self[user].types);
        let kinds = self[user].moves.iter().map(|id| tables.move_data(id).kind);
        let new = kinds.filter(|kind| *kind != Type::Curse && !types.contains(kind));
        if let Some(kind) = self.dice.pick(new) {
            self[user].types = [kind; 2];
        }
    }

    /// pokecrystal `BattleCommand_Conversion2`.
    pub(super) fn conversion_2(&mut self, used: &Used) {
        let (tables, user) = (self.tables, used.user);
        let threat = self[!user].counter_move.map(|id| tables.move_data(id).kind);
        let (true, Some(threat)) = (self.connects(used), threat) else { return };
        let identified = self[user].is(Conditions::IDENTIFIED);
        let resistant = (0..=Type::Dark as u8).filter_map(Type::from_repr).filter(|&kind| {
            tables.chart.effectiveness(threat, [kind; 2], identified) < Effectiveness::Neutral
        });
        if let Some(kind) = self.dice.pick(resistant) {
            self[user].types = [kind; 2];
        }
    }
}
