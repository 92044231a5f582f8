//! Moves that would fail, or do no good: `AI_CheckBadMove`.

use super::judge::{Check, Judge, not_if};
use super::moves::{self, SLEEP_MOVES, TRAPS, has_category};
use super::{ailments, drops, effects, set_up};
use crate::gen9::battle::{Conditions, Terrain, Weather};
use crate::gen9::damage::Block;
use crate::gen9::data::{
    Ability, Aim, Category, Effectiveness, Flags, Item, Move, MoveData, Stage, Status, Type,
};
use crate::lucid::questions;

const NO_BENCH: &str = "it has no one to switch to";
const PARTNER_HAS_IT: &str = "it takes its partner to be seeing to that";
const ALREADY: &str = "that is already in force";

pub fn check(j: &mut Judge) {
    let seen = j.seen();
    if seen.effectiveness == Effectiveness::Immune && !moves::DELAYED.contains(&j.data.id) {
        return j.add(-20, seen.doubt.unwrap_or("you are immune"));
    }
    let is_absorbed = matches!(seen.block, Some(Block::Ability(ability))
        if !matches!(ability, Ability::MagicBounce | Ability::Overcoat));
    if is_absorbed && !moves::has_power(j.data) {
        return j.add(-20, "your ability stops it");
    }
    if let Err(why) = by_target(j).and_then(|()| by_move(j)) {
        j.penalise(why);
    } else if j.data.id == Move::ChillyReception {
        chilly_reception(j);
    }
}

fn by_target(j: &mut Judge) -> Check {
    if matches!(j.data.aim, Aim::User | Aim::OwnSide | Aim::Field) {
        return Ok(());
    }
    let (seen, ability) = (j.seen(), j.foe.ability_against(j.me));
    not_if(!moves::has_power(j.data) && seen.block.is_some(), "it would have no effect on you")?;
    not_if(ability == Ability::MagicBounce && j.data.has(Flags::BOUNCES), "it would bounce back")?;
    // Game bug: it asks whether the user is on the terrain, and not the target.
    let fears_terrain = j.me.stands_on(Terrain::Psychic)
        && j.me.priority(j.data) > 0
        && !j.me.ability().breaks_molds();
    // An attack that the book's AI knows to fail has no damage, and loses its points for that.
    let by_book = seen.is_stopped_by_terrain && !moves::has_power(j.data);
    let is_stopped = j.read(questions::PSYCHIC_TERRAIN, [fears_terrain, by_book]);
    not_if(is_stopped, "it expects Psychic Terrain to stop it")
}

fn by_move(j: &mut Judge) -> Check {
    use Move::*;
    let (me, foe, data) = (j.me, j.foe, j.data);
    if let Some(status) = moves::inflicts(data) {
        return ailments::can_inflict(j, status);
    }
    let has_a_bench = j.has_a_bench();
    match data.id {
        Splash | Celebrate | HoldHands | HappyHour | Teleport => Err("it does nothing"),
        Swagger | Flatter => {
            let helps = if data.id == Swagger { Category::Physical } else { Category::Special };
            let backfires = has_category(foe, helps) && foe.ability() != Ability::Contrary;
            let is_misted = foe.stands_on(Terrain::Misty) && !me.ability().breaks_molds();
            not_if(is_misted, "you can't be confused")?;
            not_if(backfires, "it would strengthen your attacks")
        }
        _ if !data.is_attack() && data.has(Flags::CONFUSES) => ailments::can_confuse(j),
        Attract => attract(j),
        LeechSeed => {
            let is_proof = matches!(foe.ability(), Ability::LiquidOoze | Ability::MagicGuard);
            not_if(foe.has_type(Type::Grass) || is_proof, "it would not drain you")?;
            not_if(foe.is(Conditions::SEEDED), ALREADY)
        }
        Curse if me.has_type(Type::Ghost) => {
            not_if(foe.ability_against(me) == Ability::MagicGuard, "it would not hurt you")?;
            once_on_foe(j, Conditions::CURSED)?;
            not_if(j.hp_percent() <= 50, "it would faint")
        }
        Taunt | Torment | Encore if foe.ability_against(me) == Ability::AromaVeil => {
            Err("your ability stops it")
        }
        Taunt => once_on_foe(j, Conditions::TAUNT),
        Torment => {
            once_on_foe(j, Conditions::TORMENT)?;
            not_if(foe.item() == Item::MentalHerb, "your Mental Herb would cure it")
        }
        id if TRAPS.contains(&id) => {
            not_if(j.thinks_partner_aims(|data| TRAPS.contains(&data.id)), PARTNER_HAS_IT)
        }
        Roar | Whirlwind => {
            let stays =
                foe.side().bench().next().is_none() || foe.ability() == Ability::SuctionCups;
            not_if(stays, "you can't be forced out")
        }
        Haze => {
            let has_gains = me.ally().is_some_and(|ally| ally.stages().raised() > 0);
            not_if(has_gains, "its partner would lose its boosts")?;
            once(j, false)
        }
        Trick | Switcheroo | KnockOff | CorrosiveGas => {
            not_if(foe.ability() == Ability::StickyHold, "you have Sticky Hold")
        }
        Transform => not_if(foe.is(Conditions::SUBSTITUTE), "your Substitute stops it"),
        SkillSwap => {
            let is_fixed = me.ability().is_lasting() || foe.ability().is_lasting();
            not_if(is_fixed || foe.item() == Item::AbilityShield, "the abilities can't be swapped")
        }
        FutureSight | DoomDesire => {
            let mut foes = me.foes();
            not_if(foes.any(|foe| foe.is(Conditions::FUTURE_SIGHT)), "one is already on its way")
        }
        HealPulse | FloralHealing => Err("it would heal you"),
        PartingShot | BatonPass | FinalGambit => not_if(!has_a_bench, NO_BENCH),
        StrengthSap => drops::can_lower(j, Stage::Attack),
        Decorate | Coaching | TarShot => Ok(()),
        _ if !data.is_attack() && data.target_stages.any_lowered() => drops::check(j),
        _ => on_its_own_side(j),
    }
}

fn on_its_own_side(j: &mut Judge) -> Check {
    use Move::*;
    let (me, own, theirs, id) = (j.me, j.me.side(), j.foe.side(), j.data.id);
    let field = me.battle().field;
    let repeats = me.last_move() == Some(id);
    match id {
        Reflect => once(j, own.reflect),
        LightScreen => once(j, own.light_screen),
        AuroraVeil if !me.weather().is_some_and(Weather::is_icy) => Err("it needs snow"),
        AuroraVeil => once(j, own.aurora_veil),
        Safeguard => once(j, own.safeguard),
        Tailwind if me.battle().doubles && me.ally().is_none() => Err("it has no partner"),
        Tailwind if field.trick_room => Err("Trick Room is up"),
        Tailwind => once(j, own.tailwind),
        TrickRoom => {
            once(j, false)?;
            let is_better_left = j.has_the_slower_side() == field.trick_room;
            let weighs_it = effects::weighs_trick_room(j);
            not_if(weighs_it && is_better_left, "the order of moves already suits it")
        }
        StealthRock => once(j, theirs.stealth_rock),
        StickyWeb => not_if(theirs.sticky_web, ALREADY),
        Spikes => layers(j, theirs.spikes, 3),
        ToxicSpikes if me.ability() == Ability::ToxicDebris && theirs.toxic_spikes > 0 => {
            Err(ALREADY)
        }
        ToxicSpikes => layers(j, theirs.toxic_spikes, 2),
        SunnyDay | RainDance | Sandstorm | Hail | Snowscape => {
            not_if(me.weather().is_some_and(Weather::is_primal), "this weather can't be replaced")?;
            let is_like =
                |weather: Weather| weather.is_icy() && Some(weather) != Weather::of_move(id);
            not_if(matches!(id, Hail | Snowscape) && me.weather().is_some_and(is_like), ALREADY)?;
            not_if(
                j.thinks_partner_uses(|data| Weather::of_move(data.id).is_some()),
                PARTNER_HAS_IT,
            )
        }
        ElectricTerrain | GrassyTerrain | MistyTerrain | PsychicTerrain => {
            not_if(field.terrain == Terrain::of_move(id), ALREADY)?;
            not_if(
                j.thinks_partner_uses(|data| Terrain::of_move(data.id).is_some()),
                PARTNER_HAS_IT,
            )
        }
        FollowMe | RagePowder | HelpingHand => {
            let ally = me.ally().ok_or("it has no partner")?;
            let family: &[_] = if id == HelpingHand { &[id] } else { &[FollowMe, RagePowder] };
            not_if(me.position() == 1 && moves::knows_any(ally, family), PARTNER_HAS_IT)
        }
        Substitute | ShedTail => {
            not_if(me.is(Conditions::SUBSTITUTE), "it has a Substitute")?;
            let mut attacks = j.foe.moves.iter().filter(|data| data.is_attack());
            let passes = attacks.any(|data| data.has(Flags::PASSES_SUBSTITUTE));
            not_if(passes || j.foe.ability() == Ability::Infiltrator, "you can get past it")
        }
        DestinyBond => not_if(repeats, "it fails twice running"),
        Endure => not_if(repeats || ailments::residual_damage(me) > 0, "it would not survive"),
        FocusEnergy => not_if(me.is(Conditions::FOCUS_ENERGY), ALREADY),
        AquaRing => not_if(me.is(Conditions::AQUA_RING), ALREADY),
        MagnetRise => not_if(me.is_held_down() || !me.is_grounded(), "it would not be lifted"),
        HealBell | Aromatherapy => {
            not_if(!effects::party_is_ill(me), "no one needs a cure")?;
            let cures = |data: &MoveData| matches!(data.id, HealBell | Aromatherapy);
            not_if(j.thinks_partner_uses(cures), PARTNER_HAS_IT)
        }
        Rest => not_if(!me.can_catch(Status::Sleep, me), "it can't fall asleep"),
        id if SLEEP_MOVES.contains(&id) => {
            let sleeps = me.status == Some(Status::Sleep) || me.ability() == Ability::Comatose;
            not_if(!sleeps || me.is(Conditions::WAKING), "it would be awake")
        }
        _ => set_up::check(j),
    }
}

/// For what only one of a pair need do.
fn once(j: &mut Judge, is_in_force: bool) -> Check {
    not_if(is_in_force, ALREADY)?;
    let id = j.data.id;
    not_if(j.thinks_partner_uses(|data| data.id == id), PARTNER_HAS_IT)
}

/// The same, for what one foe need suffer only once.
fn once_on_foe(j: &mut Judge, condition: Conditions) -> Check {
    not_if(j.foe.is(condition), ALREADY)?;
    let id = j.data.id;
    not_if(j.thinks_partner_aims(|data| data.id == id), PARTNER_HAS_IT)
}

fn layers(j: &mut Judge, laid: u8, most: u8) -> Check {
    if laid + 1 < most { Ok(()) } else { once(j, laid == most) }
}

fn attract(j: &mut Judge) -> Check {
    let mut guards = j.me.foes().map(|foe| foe.ability());
    let is_guarded = guards.any(|ability| ability == Ability::AromaVeil);
    not_if(is_guarded || j.foe.ability() == Ability::Oblivious, "your ability stops it")?;
    not_if(j.foe.is(Conditions::INFATUATED), ALREADY)?;
    let known = j.me.is_opposite_of(j.foe);
    let are_opposite = known.unwrap_or_else(|| j.read(questions::GENDER, [true, false]));
    not_if(!are_opposite, "you are not of the opposite gender")
}

fn chilly_reception(j: &mut Judge) {
    let weather = j.me.weather();
    if !j.has_a_bench() {
        j.add(-10, NO_BENCH);
    } else if weather.is_some_and(|weather| weather == Weather::Snow || weather.is_primal())
        || j.thinks_partner_uses(|data| Weather::of_move(data.id).is_some())
    {
        j.add(-8, "it would not change the weather");
    } else if weather == Some(Weather::Hail) {
        j.add(-2, "it is hailing");
    }
}
