//! The Basic layer: dismiss moves that would do nothing new.

use super::judge::Judge;
use crate::gen2::battle::{Conditions, Field, Side, Weather};
use crate::gen2::data::Effect;

/// pokecrystal `AI_Basic`.
pub fn basic(j: &mut Judge) {
    if let Some(why) = redundancy(j) {
        j.dismiss(why);
    }
}

/// pokecrystal `AI_Redundant` and `StatusOnlyEffects`.
fn redundancy(j: &Judge) -> Option<&'static str> {
    use Effect::*;
    let (player, enemy, weather) = (j.player, j.enemy, j.battle.weather);
    Some(match j.this.effect {
        Sleep | Toxic | Poison | Paralyze if player.status.is_ailing() => {
            "you already have a status"
        }
        Confuse | Swagger if player.is(Conditions::CONFUSED) => "you are already confused",
        Sleep | Toxic | Poison | Paralyze | Confuse if player.field.contains(Field::SAFEGUARD) => {
            "your Safeguard is up"
        }
        DreamEater if !player.status.is_asleep() => "you are awake",
        // Game bug: any status passes for sleep.
        Nightmare if !player.status.is_ailing() => "you are awake",
        Nightmare if player.is(Conditions::NIGHTMARE) => "you already have a Nightmare",
        LeechSeed if player.is(Conditions::SEEDED) => "you are already seeded",
        Disable if player.disabled_slot.is_some() => "one of your moves is already disabled",
        Encore if player.is(Conditions::ENCORED) => "you are already under Encore",
        Foresight if player.is(Conditions::IDENTIFIED) => "you are already identified",
        PerishSong if player.is(Conditions::PERISHING) => "you already have a perish count",
        Spikes if player.field.contains(Field::SPIKES) => "Spikes are already down",
        Attract if !opposite_genders(j) => "you and it are not of opposite genders",
        Attract if player.is(Conditions::IN_LOVE) => "you are already in love",
        MeanLook if enemy.is(Conditions::TRAPPING) => "you are already trapped",

        Heal | MorningSun | Synthesis | Moonlight if enemy.hp.is_full() => "it is at full HP",
        Snore | SleepTalk if !enemy.status.is_asleep() => "it is awake",
        LightScreen if enemy.field.contains(Field::LIGHT_SCREEN) => {
            "its Light Screen is already up"
        }
        Reflect if enemy.field.contains(Field::REFLECT) => "its Reflect is already up",
        Safeguard if enemy.field.contains(Field::SAFEGUARD) => "its Safeguard is already up",
        Mist if enemy.is(Conditions::MIST) => "its Mist is already up",
        FocusEnergy if enemy.is(Conditions::FOCUSED) => "it is already pumped up",
        Transform if enemy.is(Conditions::TRANSFORMED) => "it has already transformed",
        Substitute if enemy.is(Conditions::SUBSTITUTE) => "it already has a Substitute",

        Sandstorm if weather == Some(Weather::Sandstorm) => "a sandstorm is already raging",
        RainDance if weather == Some(Weather::Rain) => "it is already raining",
        SunnyDay if weather == Some(Weather::Sun) => "the sun is already out",
        Teleport => "a trainer's Pokémon can't leave",
        // Game bug: the check for Future Sight reads a flag that nothing sets.
        _ => return None,
    })
}

/// pokecrystal `CheckOppositeGender`.
fn opposite_genders(j: &Judge) -> bool {
    let gender = |side: &Side| side.own_dvs.gender(j.tables.species(side.species));
    gender(j.player).zip(gender(j.enemy)).is_some_and(|(player, enemy)| player != enemy)
}
