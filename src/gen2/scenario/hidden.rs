//! What only the battle engine reads: timers, growth and circumstances. Any that is left out has
//! the value that [`Fight::new`](crate::gen2::fight::Fight::new) gives it.

use crate::gen2::battle::StatExp;
use crate::gen2::fight::{Fight, FutureSight, Hidden, TimeOfDay, Training};
use crate::scenario::{Field, Result, Table};

type Timer = (&'static str, u8, fn(&mut Hidden) -> &mut u8);

/// Each key, the most that it can be, and its counter.
pub const TIMERS: [Timer; 7] = [
    ("confusion_count", 5, |hidden| &mut hidden.confusion),
    ("disable_count", 8, |hidden| &mut hidden.disable),
    ("encore_turns", 6, |hidden| &mut hidden.encore),
    ("safeguard_turns", Hidden::FIELD_TURNS, |hidden| &mut hidden.safeguard),
    ("light_screen_turns", Hidden::FIELD_TURNS, |hidden| &mut hidden.light_screen),
    ("reflect_turns", Hidden::FIELD_TURNS, |hidden| &mut hidden.reflect),
    ("substitute_hp", u8::MAX, |hidden| &mut hidden.substitute),
];

pub const TIMES: [(&str, TimeOfDay); 3] =
    [("morning", TimeOfDay::Morning), ("day", TimeOfDay::Day), ("night", TimeOfDay::Night)];
pub const STYLES: [(&str, bool); 2] = [("set", false), ("shift", true)];

/// A side's keys, kept until there is a fight to put them in.
pub struct SideKeys<'a> {
    timers: [Field<'a>; TIMERS.len()],
    bide: Field<'a>,
    future_sight: Field<'a>,
}

impl<'a> SideKeys<'a> {
    pub fn take(table: &mut Table<'a>) -> Self {
        Self {
            timers: TIMERS.map(|(key, ..)| table.get(key)),
            bide: table.get("bide_damage"),
            future_sight: table.get("future_sight"),
        }
    }

    pub fn fill(&self, hidden: &mut Hidden) -> Result<()> {
        for (field, (_, most, counter)) in self.timers.into_iter().zip(TIMERS) {
            if let Some(count) = field.number(1..=most)? {
                // A new fight has a count for just the conditions that hold.
                if *counter(hidden) == 0 {
                    return Err(
                        field.error("what it counts is not in conditions, field or disabled")
                    );
                }
                *counter(hidden) = count;
            }
        }
        hidden.bide = self.bide.number(0..=u16::MAX)?.unwrap_or(0);
        if self.future_sight.is_given() {
            hidden.future_sight = Some(self.future_sight.table(|table| {
                Ok(FutureSight {
                    turns: table.get("turns").required(|turns| turns.number(1..=2))?,
                    damage: table.get("damage").required(|damage| damage.number(0..=999))?,
                })
            })?);
        }
        Ok(())
    }
}

/// What was typed of how one of the player's Pokémon grows.
#[derive(Clone, Copy, Debug)]
pub struct Growth {
    /// Unless its stats were typed with no way to work them out again.
    pub stat_exp: Option<StatExp>,
    experience: Option<u32>,
    traded: bool,
    pokerus: bool,
}

impl Growth {
    /// `levels` is the experience at its level, and at the next.
    pub fn read(table: &mut Table, stat_exp: Option<StatExp>, levels: [u32; 2]) -> Result<Self> {
        // Medium Slow's level 1 wraps round, and so comes out above its level 2.
        let least = if levels[0] < levels[1] { levels[0] } else { 0 };
        Ok(Self {
            stat_exp,
            experience: table.get("experience").number(least..=levels[1] - 1)?,
            traded: table.get("traded").flag()?.unwrap_or(false),
            pokerus: table.get("pokerus").flag()?.unwrap_or(false),
        })
    }

    pub fn fill(self, training: &mut Training) {
        training.stat_exp = self.stat_exp.unwrap_or(training.stat_exp);
        training.experience = self.experience.unwrap_or(training.experience);
        (training.traded, training.pokerus) = (self.traded, self.pokerus);
    }
}

pub fn read_setting(top: &mut Table, fight: &mut Fight) -> Result<()> {
    fight.setting.shift = top.get("style").named("style", STYLES)?.unwrap_or(false);
    fight.setting.time = top.get("time").named("time", TIMES)?.unwrap_or_default();
    let turns = top.get("weather_turns");
    if let Some(count) = turns.number(1..=Hidden::FIELD_TURNS)? {
        fight.battle.weather.ok_or_else(|| turns.error("there is no weather"))?;
        fight.weather_turns = count;
    }
    Ok(())
}
