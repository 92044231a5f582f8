//! Smart rules for the weather, and for moves that depend on it.

use super::{Judge, YOU_ARE_ABOVE_HALF, YOU_ARE_HALF_GONE};
use crate::dice::Chance::High;
use crate::gen2::ai::chances::{HALF, USUALLY};
use crate::gen2::battle::Weather;
use crate::gen2::data::{Move, Type};

/// `AI_Smart_Sandstorm`.
pub fn sandstorm(j: &mut Judge) {
    if j.player.types.iter().any(|kind| matches!(kind, Type::Rock | Type::Ground | Type::Steel)) {
        j.discourage(2, "a sandstorm can't hurt your type");
    } else if j.player.hp.above_half() {
        j.may_encourage(HALF, 1, YOU_ARE_ABOVE_HALF);
    } else {
        j.discourage(1, YOU_ARE_HALF_GONE);
    }
}

/// `AI_Smart_RainDance` and `RainDanceMoves`.
#[rustfmt::skip]
pub fn rain_dance(j: &mut Judge) {
    use Move::*;
    weather(j, Type::Water, Type::Fire, &[
        WaterGun, HydroPump, Surf, Bubblebeam, Thunder, Waterfall, Clamp, Bubble, Crabhammer,
        Octazooka, Whirlpool,
    ]);
}

/// `AI_Smart_SunnyDay` and `SunnyDayMoves`.
/// Game bug: Solarbeam, Flame Wheel and Moonlight are missing from the list.
pub fn sunny_day(j: &mut Judge) {
    use Move::*;
    let gainers =
        [FirePunch, Ember, Flamethrower, FireSpin, FireBlast, SacredFire, MorningSun, Synthesis];
    weather(j, Type::Fire, Type::Water, &gainers);
}

/// `AI_Smart_WeatherMove`, `AIBadWeatherType` and `AIGoodWeatherType`.
/// Of a player with both types, only the first counts.
fn weather(j: &mut Judge, helped: Type, hindered: Type, gainers: &[Move]) {
    let deciding = j.player.types.into_iter().find(|&kind| kind == helped || kind == hindered);
    if deciding == Some(helped) {
        j.discourage(3, "this weather helps your type");
    } else if deciding == Some(hindered) {
        if j.player.hp.above_half() && (j.player.on_first_turn() || j.enemy.on_first_turn()) {
            j.encourage(2, "it is early, and this weather weakens your type");
        }
    } else if !j.enemy.moves.iter().any(|id| gainers.contains(&id)) {
        j.discourage(3, "it thinks that none of its moves gains from this weather");
    } else if j.player.hp.above_half() {
        j.may_encourage(HALF, 1, "one of its moves gains from this weather");
    } else {
        j.discourage(3, YOU_ARE_HALF_GONE);
    }
}

/// `AI_Smart_Solarbeam`.
pub fn solarbeam(j: &mut Judge) {
    match j.battle.weather {
        Some(Weather::Sun) => j.may_encourage(USUALLY, 2, "the sun is out"),
        Some(Weather::Rain) => j.may_discourage(High(231), 2, "it is raining"),
        Some(Weather::Sandstorm) | None => {}
    }
}

/// `AI_Smart_Thunder`.
pub fn thunder(j: &mut Judge) {
    if j.battle.weather == Some(Weather::Sun) {
        j.may_discourage(High(231), 1, "the sun is out");
    }
}
