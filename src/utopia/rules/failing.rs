//! Moves that would do nothing. The guide gives them no score, so they are ruled out.

use crate::gen9::battle::{Conditions, Fighter, Terrain, Weather};
use crate::gen9::damage::Block;
use crate::gen9::data::{Ability, Aim, Flags, Item, Move, MoveData, Status, Type};
use crate::utopia::judge::Judge;
use crate::utopia::questions::GENDERS;

/// Why the move would do nothing, if so.
pub fn cause(j: &mut Judge) -> Option<&'static str> {
    let is_at_a_foe = j.data.aim.is_at_a_foe() && j.data.id != Move::Curse;
    match j.strike.damage.block {
        Some(Block::Fails) => return Some("it would fail"),
        Some(_) if is_at_a_foe => return Some("you are immune to it"),
        _ => {}
    }
    let (user, foe, data) = (j.user, j.foe, j.data);
    let is_in_place = is_in_place(user, foe, data.id).then_some("it is already in effect");
    by_the_user(user, data).or(is_in_place).or_else(|| {
        let is_futile = is_at_a_foe && !data.is_attack() && is_futile(j);
        is_futile.then_some("it would do nothing to you")
    })
}

/// Why the user's own state makes the move fail, if it does.
pub fn by_the_user(user: Fighter, data: &MoveData) -> Option<&'static str> {
    use Move::*;
    let mut raised = data.user_stages.iter().filter(|&(_, by)| by > 0).peekable();
    let is_maxed = raised.peek().is_some() && raised.all(|(stage, _)| user.stages[stage] == 6);
    let (fails, why) = match data.id {
        FakeOut | FirstImpression | MatBlock => {
            (!user.history.first_turn, "it is past its first turn")
        }
        Belch => (!user.has_the_history_for(data), "it has eaten no Berry"),
        LastResort => (!user.has_the_history_for(data), "it has yet to use its other moves"),
        Snore | SleepTalk => (user.status != Some(Status::Sleep), "it is awake"),
        Rest => {
            (user.has_full_hp() || user.status == Some(Status::Sleep), "it has no need of rest")
        }
        BellyDrum | FilletAway => (user.hp_percent() <= 50.0 || is_maxed, "it can't pay, or gain"),
        BurnUp => (!user.has_type(Type::Fire), "it is no Fire type"),
        DoubleShock => (!user.has_type(Type::Electric), "it is no Electric type"),
        AuroraVeil => (!user.weather().is_some_and(Weather::is_icy), "there is no snow"),
        BatonPass | HealingWish | LunarDance | ShedTail | Teleport => {
            (user.side().bench().next().is_none(), "it has no one to send in")
        }
        FollowMe | RagePowder => (user.ally().is_none(), "it has no partner"),
        _ if data.aim == Aim::Ally => (user.ally().is_none(), "it has no partner"),
        _ => (!data.is_attack() && is_maxed, "its stats can't rise"),
    };
    fails.then_some(why)
}

fn is_in_place(user: Fighter, foe: Fighter, id: Move) -> bool {
    use Move::*;
    let (own, other, field) = (user.side(), foe.side(), user.battle().field);
    if let Some(weather) = Weather::of_move(id).filter(|_| id != ChillyReception) {
        return field.weather.is_some_and(|now| now == weather || now.is_primal());
    }
    match id {
        Reflect => own.reflect,
        LightScreen => own.light_screen,
        AuroraVeil => own.aurora_veil,
        Tailwind => own.tailwind,
        Safeguard => own.safeguard,
        StealthRock => other.stealth_rock,
        StickyWeb => other.sticky_web,
        Spikes => other.spikes == 3,
        ToxicSpikes => other.toxic_spikes == 2,
        Gravity => field.gravity,
        Substitute => user.is(Conditions::SUBSTITUTE),
        FocusEnergy => user.is(Conditions::FOCUS_ENERGY),
        Imprison => user.is(Conditions::IMPRISON),
        MagnetRise => user.is(Conditions::MAGNET_RISE),
        AquaRing => user.is(Conditions::AQUA_RING),
        Ingrain => user.is(Conditions::INGRAIN),
        LeechSeed => foe.is(Conditions::SEEDED),
        Attract => foe.is(Conditions::INFATUATED),
        Yawn => foe.is(Conditions::DROWSY),
        Encore => foe.is(Conditions::ENCORE),
        Taunt => foe.is(Conditions::TAUNT),
        Torment => foe.is(Conditions::TORMENT),
        Disable => foe.disabled.is_some(),
        MeanLook | Block | SpiderWeb => foe.is(Conditions::TRAPPED),
        FutureSight | DoomDesire => foe.is(Conditions::FUTURE_SIGHT),
        _ => Terrain::of_move(id).is_some_and(|terrain| field.terrain == Some(terrain)),
    }
}

/// Whether the foe shrugs off a status move.
fn is_futile(j: &mut Judge) -> bool {
    let (user, foe, data) = (j.user, j.foe, j.data);
    let ability = foe.ability_against(user);
    if foe.hides_from(user, data) {
        return true;
    }
    match (data.id, data.status) {
        (Move::Yawn, _) => !foe.can_catch(Status::Sleep, user),
        (Move::LeechSeed, _) => foe.has_type(Type::Grass),
        (Move::Encore | Move::Disable, _) => {
            foe.last_move().is_none() || ability == Ability::AromaVeil
        }
        (Move::Taunt, _) => matches!(ability, Ability::Oblivious | Ability::AromaVeil),
        (Move::Trick | Move::Switcheroo, _) => {
            ability == Ability::StickyHold
                || [user, foe].iter().all(|it| it.held_item() == Item::None)
        }
        (Move::Attract, _) => {
            matches!(ability, Ability::Oblivious | Ability::AromaVeil)
                || !user
                    .is_opposite_of(foe)
                    .unwrap_or_else(|| j.readings.pick(GENDERS, [true, false]))
        }
        _ if data.target_stages.iter().next().is_some() => {
            let is_guarded = matches!(
                ability,
                Ability::ClearBody | Ability::WhiteSmoke | Ability::FullMetalBody
            ) || foe.item() == Item::ClearAmulet;
            let is_stuck = |(stage, by): (_, i8)| by < 0 && (is_guarded || foe.stages[stage] == -6);
            data.status.is_none()
                && !data.has(Flags::USER_FAINTS)
                && data.target_stages.iter().all(is_stuck)
        }
        (_, Some(status)) => !foe.can_catch(status, user),
        _ => data.has(Flags::CONFUSES) && !foe.can_be_confused(user),
    }
}
