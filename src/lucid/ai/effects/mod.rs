//! What a move gets for what it does besides damage: `AI_CalcEffectScore`.

mod field;
mod secondary;
mod survival;

pub use self::field::{is_powerful, weighs_trick_room};
use super::judge::{ALWAYS, BEST, Case, GOOD, Judge, WEAK, not_if};
use super::moves::{self, HAZARDS, SCREEN_BREAKERS, SCREENS, SLEEP_MOVES, TRAPS, has_category};
use super::{ailments, attacks, drops, set_up};
use crate::gen9::battle::{Conditions, Fighter};
use crate::gen9::data::{Ability, Category, Flags, Item, Move, MoveData, Stage, Status, Type};
use crate::lucid::questions;

#[rustfmt::skip]
const THAWS: &[Move] = {
    use Move::*;
    &[
        BurnUp, FlameWheel, FlareBlitz, FusionFlare, HydroSteam, MatchaGotcha, PyroBall, SacredFire,
        Scald, ScorchingSands, SteamEruption,
    ]
};

pub fn score(j: &mut Judge) {
    if j.me.status == Some(Status::Freeze) && THAWS.contains(&j.data.id) {
        j.add(BEST, "it would thaw");
    }
    match moves::inflicts(j.data) {
        Some(Status::Sleep) => j.award(BEST, ailments::sleep),
        Some(Status::Poison | Status::Toxic) => j.award(BEST, ailments::poison),
        Some(Status::Burn) => j.award(BEST, ailments::burn),
        Some(Status::Paralysis) => j.award(BEST, ailments::paralysis),
        _ if j.data.is_attack() => attack(j),
        _ => status_move(j),
    }
}

fn attack(j: &mut Judge) {
    use Move::*;
    match j.data.id {
        DreamEater => {}
        _ if j.data.has(Flags::DRAIN) => j.award(BEST, survival::drain),
        _ if moves::is_pivot(j.data) => pivot(j),
        FutureSight | DoomDesire => j.award(BEST, future_sight),
        FakeOut => return j.award(BEST, fake_out),
        Counter | MirrorCoat => survival::counter(j),
        Snore => j.award(BEST, sleeps_on),
        id if SCREEN_BREAKERS.contains(&id) => field::break_screens(j),
        _ => {}
    }
    secondary::score(j);
}

fn status_move(j: &mut Judge) {
    use Move::*;
    let (data, lowered) = (j.data, j.data.target_stages);
    match data.id {
        _ if data.has(Flags::CONFUSES) => {
            if lowered.raised() > 0 && j.foe.ability() == Ability::Contrary {
                j.add(WEAK, "Contrary would make it a drop");
            }
            j.award(BEST, ailments::confusion);
        }
        LeechSeed => j.award(BEST, ailments::leech_seed),
        Attract => j.award(GOOD, ailments::attract),
        Curse => j.award(GOOD, set_up::curse),
        id if TRAPS.contains(&id) => {
            let bonus = j.read(questions::MEAN_LOOK, [BEST, GOOD]);
            j.award(bonus, trap);
        }
        Encore => j.award(BEST, encore),
        Taunt => taunt(j),
        Haze | Roar | Whirlwind => j.award(GOOD, clear_boosts),
        Tickle if has_category(j.foe, Category::Physical) => {
            j.add(WEAK, "you have a physical move")
        }
        TarShot => {}
        _ if lowered[Stage::Speed] < 0 => j.award(BEST, |j| {
            drops::can_lower(j, Stage::Speed)?;
            set_up::would_outspeed(j, 0, lowered[Stage::Speed])
        }),
        _ if lowered[Stage::SpDefense] < 0 && drops::can_lower_sp_defense(j).is_ok() => {
            match j.hits_to_lose() {
                4.. => j.add(BEST, "you need four hits or more"),
                3 => j.add(WEAK, "you need three hits"),
                _ => {}
            }
        }

        _ if moves::is_protect(data) => survival::protect(j),
        Endure => j.award(BEST, survival::endure),
        Substitute | ShedTail => j.award(BEST, survival::substitute),
        DestinyBond => j.award(BEST, survival::destiny_bond),
        Recover | MilkDrink | SoftBoiled | SlackOff | HealOrder | Roost | Moonlight
        | MorningSun | Synthesis | ShoreUp | Rest => survival::recover(j),
        id if SLEEP_MOVES.contains(&id) => j.award(BEST, sleeps_on),
        HealBell | Aromatherapy
            if party_is_ill(j.me) && (j.has_a_bench() || !j.is_in_ko_range()) =>
        {
            j.add(GOOD, "its party needs a cure");
        }
        FocusEnergy => j.award(BEST, focus_energy),
        MagnetRise => j.award(BEST, magnet_rise),
        PartingShot => pivot(j),
        BatonPass => j.award(BEST, baton_pass),
        FollowMe | RagePowder => j.award(BEST, follow_me),
        HelpingHand => j.award(BEST, helping_hand),

        id if HAZARDS.contains(&id) => j.award(BEST, |j| field::hazard(j, id)),
        id if SCREENS.contains(&id) => j.award(BEST, field::screen),
        _ => field::score(j),
    }
}

pub fn party_is_ill(me: Fighter) -> bool {
    me.side().party.iter().any(|member| member.status.is_some())
}

fn pivot(j: &mut Judge) {
    if j.has_a_bench() && moves::is_palafin_zero(j.me) {
        j.add(ALWAYS, attacks::PALAFIN);
    }
}

/// `AI_TryFutureSight`.
fn future_sight(j: &mut Judge) -> Case {
    let turns_left = if j.is_faster() { 1 } else { 2 };
    not_if(j.hits_to_lose() > turns_left, "it expects to last")?;
    not_if(j.foe.has_type(Type::Dark) && j.rolls(50), "you are Dark")?;
    Ok("this is its last move before you KO it")
}

/// `ShouldFakeOut`.
fn fake_out(j: &mut Judge) -> Case {
    let locks = j.me.item() == Item::ChoiceBand || j.me.ability() == Ability::GorillaTactics;
    not_if(locks, "it would be locked into it")?;
    let is_steady =
        matches!(j.foe.ability_against(j.me), Ability::InnerFocus | Ability::ShieldDust);
    let is_covered = j.foe.item() == Item::CovertCloak || j.foe.hides_from(j.me, j.data);
    not_if(is_steady || is_covered, "you would not flinch").and(Ok("you would flinch"))
}

fn sleeps_on(j: &mut Judge) -> Case {
    let sleeps = j.me.status == Some(Status::Sleep) && !j.me.is(Conditions::WAKING);
    not_if(!sleeps, "it would be awake").and(Ok("it is asleep"))
}

/// `ShouldTrap`. Game bug: stray semicolons make `IsBattlerTrapped` always say no.
fn trap(j: &mut Judge) -> Case {
    not_if(j.hits_to_lose() < 4, "you need three hits at most")?;
    let is_fading =
        ailments::residual_damage(j.foe) > 0 && j.foe.hp <= (j.foe.max_hp() / 16).max(1);
    not_if(is_fading, "you faint at the end of the turn")?;
    not_if(j.read(questions::TRAPPED, [false, j.foe.is_trapped()]), "you are already trapped")?;
    Ok("you need four hits or more")
}

fn encore(j: &mut Judge) -> Case {
    let is_free = j.foe.is(Conditions::ENCORE) || j.foe.item() == Item::MentalHerb;
    not_if(is_free, "it would not hold you")?;
    let is_harmless = |last: &MoveData| {
        !last.is_attack()
            || [moves::COUNTERS, moves::DELAYED, &[Move::FakeOut]]
                .iter()
                .any(|it| it.contains(&last.id))
    };
    let may_be = j.foe.history.last_move.as_ref().is_some_and(is_harmless);
    not_if(!j.read(questions::ENCORE, [may_be, false]), "your last move is not worth it")?;
    Ok("your last move is harmless to repeat")
}

fn taunt(j: &mut Judge) {
    if j.foe.history.last_move.as_ref().is_some_and(|last| !last.is_attack()) {
        j.add(BEST, "you just used a status move");
    } else if has_category(j.foe, Category::Status) {
        j.add(GOOD, "you have a status move");
    }
}

/// `AI_TryToClearStats`. Game bug: only the last raised stat of each Pokémon counts.
fn clear_boosts(j: &mut Judge) -> Case {
    let boost = |foe: Fighter| {
        // The game keeps Speed after Defense.
        use Stage::*;
        let last_first = [Evasion, Accuracy, SpDefense, SpAttack, Speed, Defense, Attack];
        last_first.into_iter().map(|stat| foe.stages()[stat]).find(|&by| by > 0)
    };
    let boosts: i8 = j.me.foes().filter_map(boost).sum();
    not_if(boosts < 2, "it sees too few boosts").and(Ok("you have boosts"))
}

/// `AI_ShouldIncreaseCritRate`.
fn focus_energy(j: &mut Judge) -> Case {
    let is_threatened = j.me.foes().any(|foe| j.sight.hits_to_ko(foe, j.me) < 3);
    not_if(is_threatened, "you need two hits at most")?;
    let profits = matches!(j.me.ability(), Ability::SuperLuck | Ability::Sniper)
        || matches!(j.me.item(), Item::ScopeLens | Item::RazorClaw)
        || j.me.moves.iter().any(|data| data.has(Flags::HIGH_CRITICAL));
    not_if(!profits, "it is not built for critical hits").and(Ok("it is built for critical hits"))
}

/// Game bug: it wants you to have an Electric attack too.
fn magnet_rise(j: &mut Judge) -> Case {
    let has = |kind| j.foe.moves.iter().any(|data| data.is_attack() && data.kind == kind);
    not_if(!has(Type::Ground) || !has(Type::Electric), "you lack a Ground or an Electric attack")?;
    not_if(!j.me.is_grounded() || !j.is_faster(), "it would not rise in time")?;
    j.half_the_time("it would dodge your Ground attack")
}

/// `AI_EffectBatonPass`.
fn baton_pass(j: &mut Judge) -> Case {
    use Conditions as Is;
    let side = j.foe.side();
    if side.sticky_web || side.reflect || side.light_screen || side.aurora_veil {
        return Ok("your side has a screen or a web");
    }
    let has_a_gift = j.me.stages().raised() > 0
        || j.me.is(Is::SUBSTITUTE | Is::INGRAIN | Is::AQUA_RING | Is::MAGNET_RISE);
    not_if(!has_a_gift, "it has nothing to pass on").and(Ok("it has something to pass on"))
}

fn follow_me(j: &mut Judge) -> Case {
    let is_needed = j.me.ally().is_some_and(|ally| j.sight.sees_a_ko(j.foe, ally));
    not_if(!is_needed, "its partner is safe").and(Ok("you could KO its partner"))
}

fn helping_hand(j: &mut Judge) -> Case {
    let ally = j.me.ally().ok_or("it has no partner")?;
    not_if(j.sight.sees_a_ko(ally, j.foe), "its partner needs no help")?;
    let mut attacks = j.sight.of(ally, j.foe).iter().filter(|seen| !seen.is_endured);
    let is_enough = attacks.any(|seen| seen.damage + seen.damage / 2 >= j.foe.hp.into());
    not_if(!is_enough, "its partner would still not KO").and(Ok("its partner would then KO"))
}
