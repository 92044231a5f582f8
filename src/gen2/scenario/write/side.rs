//! Writes what is true of a Pokémon only while it is on the field.

use super::Writer;
use crate::gen2::battle::{Badges, Conditions, Counts, Side, Stages, Stats};
use crate::gen2::fight::{FutureSight, Hidden};
use crate::gen2::scenario::hidden::TIMERS;
use crate::gen2::scenario::implied;
use crate::gen2::scenario::vocabulary::{CONDITIONS, SCREENS, flag_names, type_name};

impl Writer<'_> {
    /// Whether reading it back would imply nothing more.
    pub fn is_whole(&self, side: &Side) -> bool {
        let written = Side { counts: live_counts(side), ..*side };
        let mut completed = written;
        implied::complete(self.tables, &mut completed).is_ok() && completed == written
    }

    /// `hidden` is its own, and then the usual.
    pub fn side(&mut self, side: &Side, badges: Badges, hidden: [Hidden; 2]) {
        let tables = self.tables;
        let name = |species| &*tables.species(species).name;
        self.differing("transformed_into", name(side.form), name(side.species));
        if side.types != tables.species(side.form).types() {
            let mut types = side.types.map(type_name).to_vec();
            types.dedup();
            self.put("types", types);
        }
        if side.own_dvs != side.dvs {
            self.dvs("own_dvs", side.own_dvs);
        }
        let stages = Stages::NAMES.into_iter().zip(side.stages.each().map(i64::from));
        self.table("stages", stages.filter(|&(_, stage)| stage != 0));
        let usual = side.unboosted.in_battle(side.stages, badges, side.status).each();
        let stats = Stats::NAMES.into_iter().zip(side.stats.each()).zip(usual);
        let stats = stats.filter(|&((_, own), usual)| own != usual);
        self.table("battle_stats", stats.map(|((key, own), _)| (key, own.into())));

        self.list("conditions", flag_names(side.conditions, &CONDITIONS));
        self.list("field", flag_names(side.field, &SCREENS));
        self.differing("minimized", side.minimized, false);
        self.differing("last_move", self.move_name(side.last_move), "none");
        self.differing(
            "counter_move",
            self.move_name(side.counter_move),
            self.move_name(side.last_move),
        );
        self.differing("disabled", self.move_name(side.disabled_move), "none");
        let usual_slot = side.disabled_move.and_then(|id| side.moves.find(id));
        let is_lost = side.disabled_move.is_some() && usual_slot.is_none();
        if is_lost || usual_slot != side.disabled_slot {
            self.put("disabled_slot", side.disabled_slot.map_or(0, |slot| slot.number()));
        }
        self.counts(side);
        self.timers(side, hidden);
    }

    fn timers(&mut self, side: &Side, [mut own, mut usual]: [Hidden; 2]) {
        for (key, most, counter) in TIMERS {
            let (count, usual) = (*counter(&mut own), *counter(&mut usual));
            if usual != 0 {
                self.put(key, count.clamp(1, most));
            }
        }
        if side.is(Conditions::BIDING) {
            self.put("bide_damage", i64::from(own.bide));
        }
        if let Some(FutureSight { turns, damage }) = own.future_sight {
            self.table("future_sight", [("turns", turns.into()), ("damage", damage.into())]);
        }
    }

    fn counts(&mut self, side: &Side) {
        let counts = live_counts(side);
        self.differing("turns", counts.turns, side.last_move.is_some().into());
        if side.is(Conditions::PERISHING) {
            self.put("perish", counts.perish);
        }
        if side.is(Conditions::BIDING | Conditions::RAMPAGING) {
            self.put("turns_left", counts.rollout);
        } else {
            self.differing("rollout", counts.rollout, 0);
        }
        self.differing("toxic_turns", counts.toxic, 0);
        self.differing("fury_cutter", counts.fury_cutter, 0);
        self.differing("protects", counts.protect, 0);
        self.differing("rage", counts.rage, 0);
        self.differing("bound_turns", counts.wrapped, 0);
    }
}

/// Without the counts that the game leaves behind once their conditions are over.
fn live_counts(side: &Side) -> Counts {
    let mut counts = side.counts;
    counts.rollout *=
        u8::from(side.is(Conditions::ROLLING | Conditions::BIDING | Conditions::RAMPAGING));
    counts.toxic *= u8::from(side.is(Conditions::TOXIC));
    counts
}
