//! The Smart layer: a rule for each of 65 kinds of move.
//!
//! The game's comments give percentages that are often off. The odds here are the bytes that its
//! code compares.

mod attacks;
mod defence;
mod field;
mod hindrance;
mod reaction;
mod stats;

use super::judge::Judge;
use super::pace;
use crate::gen2::data::Effect;

/// pokecrystal `AI_Smart_EffectHandlers`.
pub fn smart(j: &mut Judge) {
    use Effect::*;
    let search = pace::find_handler(j.this.effect);
    j.spend(search);
    match j.this.effect {
        LeechHit => attacks::leech_hit(j),
        Selfdestruct => attacks::selfdestruct(j),
        DreamEater => attacks::dream_eater(j),
        AlwaysHit => attacks::always_hit(j),
        Ohko => attacks::ohko(j),
        RazorWind | Unused2b => attacks::razor_wind(j),
        SuperFang => attacks::super_fang(j),
        HyperBeam => attacks::hyper_beam(j),
        Rage => attacks::rage(j),
        Snore | SleepTalk => attacks::sleep_talk(j),
        DefrostOpponent => attacks::defrost_opponent(j),
        DestinyBond | Reversal | SkullBash => attacks::last_resort(j),
        PriorityHit => attacks::priority_hit(j),
        Thief => attacks::thief(j),
        FlameWheel => attacks::flame_wheel(j),
        FuryCutter => attacks::fury_cutter(j),
        Rollout => attacks::rollout(j),
        Pursuit => attacks::pursuit(j),
        RapidSpin => attacks::rapid_spin(j),
        HiddenPower => attacks::hidden_power(j),
        Stomp => attacks::stomp(j),

        Bide => defence::bide(j),
        Heal | MorningSun | Synthesis | Moonlight => defence::heal(j),
        LightScreen | Reflect => defence::screen(j),
        Substitute => defence::substitute(j),
        PainSplit => defence::pain_split(j),
        HealBell => defence::heal_bell(j),
        Protect => defence::protect(j),
        Endure => defence::endure(j),
        Safeguard => defence::safeguard(j),
        ForceSwitch | BatonPass => defence::change_the_matchup(j),

        Sandstorm => field::sandstorm(j),
        RainDance => field::rain_dance(j),
        SunnyDay => field::sunny_day(j),
        Solarbeam => field::solarbeam(j),
        Thunder => field::thunder(j),

        Sleep => hindrance::sleep(j),
        Toxic | LeechSeed => hindrance::slow_drain(j),
        TrapTarget => hindrance::trap_target(j),
        Confuse => hindrance::confuse(j),
        Paralyze => hindrance::paralyze(j),
        MeanLook => hindrance::mean_look(j),
        Nightmare => hindrance::nightmare(j),
        Curse => hindrance::curse(j),
        PerishSong => hindrance::perish_song(j),
        Swagger | Attract => hindrance::opener(j),

        MirrorMove => reaction::mirror_move(j),
        Mimic => reaction::mimic(j),
        Disable => reaction::disable(j),
        Counter => reaction::counter(j),
        MirrorCoat => reaction::mirror_coat(j),
        Encore => reaction::encore(j),
        Conversion2 => reaction::conversion2(j),
        Spite => reaction::spite(j),
        Magnitude | Earthquake => reaction::earthquake(j),
        Twister | Gust => reaction::gust(j),
        Fly => reaction::fly(j),
        FutureSight => reaction::future_sight(j),

        EvasionUp => stats::evasion_up(j),
        AccuracyDown => stats::accuracy_down(j),
        ResetStats => stats::haze(j),
        SpDefUp2 => stats::amnesia(j),
        SpeedDownHit => stats::speed_down_hit(j),
        LockOn => stats::lock_on(j),
        Foresight => stats::foresight(j),
        BellyDrum => stats::belly_drum(j),
        PsychUp => stats::psych_up(j),

        _ => j.spend(pace::HANDLER_SEARCH.saturating_sub(search)),
    }
}

// Causes that several rules share.
const IT_IS_HALF_GONE: &str = "it has half its HP or less";
const IT_IS_NEARLY_GONE: &str = "it has a quarter of its HP or less";
const IT_IS_ABOVE_HALF: &str = "it has more than half its HP";
const IT_IS_ABOVE_QUARTER: &str = "it has more than a quarter of its HP";
const IT_IS_HURT: &str = "it is not at full HP";
const YOU_ARE_HALF_GONE: &str = "you have half your HP or less";
const YOU_ARE_NEARLY_GONE: &str = "you have a quarter of your HP or less";
const YOU_ARE_ABOVE_HALF: &str = "you have more than half your HP";
const YOU_ARE_TOXIC: &str = "you are badly poisoned";
const YOU_HAVE_NOT_MOVED: &str = "you have yet to use a move";
const YOU_ARE_HARD_TO_HIT: &str = "its accuracy is -3 or worse, or your evasion +3 or better";
const IT_IS_NOT_FASTER: &str = "it is not faster than you";

/// Whether stages have made the player hard to hit.
fn hard_to_hit(j: &Judge) -> bool {
    j.enemy.stages.accuracy <= -3 || j.player.stages.evasion >= 3
}
