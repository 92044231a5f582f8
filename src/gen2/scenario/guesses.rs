//! Owns up to what was left out, had to be guessed, and bears on the answer.

use super::Reader;
use super::pokemon::Origin;
use crate::gen2::battle::{Battle, Conditions, Side};
use crate::gen2::data::Effect;
use crate::prediction::{Caveat, Words};
use crate::scenario::Table;

impl Reader<'_> {
    pub(super) fn guess(&mut self, what: impl Into<Words>) {
        self.guesses.push(Caveat::Condition(what.into()));
    }

    /// What the player's Pokémon is made of.
    pub(super) fn guess_player(&mut self, battle: &Battle, origin: Origin) {
        let (tables, player) = (self.words.0, &battle.player);
        let knows = |side: &Side, effects: &[Effect]| {
            side.moves.iter().any(|id| effects.contains(&tables.move_data(id).effect))
        };
        if !origin.has_stats && !origin.has_dvs {
            self.guess(
                "any stat or DV that you left out goes by a DV of 8. Give `stats` or `dvs`.",
            );
        } else if !origin.has_stats && !origin.has_stat_exp {
            self.guess("your stats are those of no stat experience. Give `stats` or `stat_exp`.");
        }
        if !origin.has_dvs && knows(player, &[Effect::HiddenPower]) {
            self.guess(
                "your Hidden Power takes any DV that you left out as 8. Give all four `dvs`.",
            );
        }
        let species = tables.species(player.species);
        if let Some(gender) = player.own_dvs.gender(species)
            && !(origin.has_dvs || origin.has_gender)
            && (1..254).contains(&species.gender_ratio)
            && knows(&battle.enemy, &[Effect::Attract])
        {
            let gender = format!("{gender:?}").to_lowercase();
            self.guess(format!(
                "your Pokémon is taken to be {gender}, for Attract. Give `gender`."
            ));
        }
        if !origin.has_happiness && knows(player, &[Effect::Return, Effect::Frustration]) {
            self.guess("your happiness is taken to be 70, as when caught. Give `happiness`.");
        }
    }

    /// The counters that the game rolls, and that only playing on looks at.
    pub(super) fn guess_counters(&mut self, table: &mut Table, side: &Side, origin: Origin) {
        let name = &self.words.0.species(side.species).name;
        let (lasts, ends) = ("last past this turn", "end this turn");
        for (what, does, key, holds) in [
            ("sleep", lasts, "sleep_count", side.status.is_asleep() && !origin.has_sleep_count),
            ("confusion", lasts, "confusion_count", side.is(Conditions::CONFUSED)),
            ("Encore", lasts, "encore_turns", side.is(Conditions::ENCORED)),
            ("Disable", lasts, "disable_count", side.disabled_slot.is_some()),
            ("rampage", ends, "turns_left", side.is(Conditions::RAMPAGING)),
            ("Bide", ends, "turns_left", side.is(Conditions::BIDING)),
            ("Bide", "have stored nothing", "bide_damage", side.is(Conditions::BIDING)),
        ] {
            if holds && !table.get(key).is_given() {
                self.guess(format!(
                    "risks and plans take {name}'s {what} to {does}. Give `{key}`."
                ));
            }
        }
    }
}
