//! Whether a status can be inflicted, and whether the AI wants to.

use super::judge::{Case, Check, Judge, not_if};
use super::moves::{self, SLEEP_MOVES, has_category, knows_any};
use crate::gen9::battle::{Conditions, Fighter, Weather};
use crate::gen9::data::{Ability, Category, Flags, Item, Move, Status, Type};
use crate::lucid::questions;

const CURED: &str = "your berry would cure it";
const WINS_QUICKLY: &str = "it is faster, and needs two hits at most";
const LASTS: &str = "you need three hits or more";
const EXPLOITS: &str = "its side has a move that profits by it";
const SUBSTITUTE: &str = "your Substitute stops it";
const PARTNER_HAS_IT: &str = "its partner is seeing to that";

/// `CanBeSlept` and its kin. Game bug: it also asks as if the target were the attacker, so it
/// forgets its own Mold Breaker, and its Corrosion counts only if the target has that too.
fn can_catch(j: &Judge, status: Status) -> Check {
    let is_open = [j.me, j.foe].into_iter().all(|attacker| j.foe.can_catch(status, attacker));
    not_if(!is_open, "you can't be given that status")
}

/// `AI_CanPoison` and its kin.
pub fn can_inflict(j: &mut Judge, status: Status) -> Check {
    let hurts = matches!(status, Status::Poison | Status::Toxic | Status::Burn);
    not_if(hurts && j.foe.ability_against(j.me) == Ability::MagicGuard, "it would not hurt you")?;
    can_catch(j, status)?;
    not_if(status == Status::Sleep && j.foe.is(Conditions::DROWSY), "you are already drowsy")?;
    not_if(j.foe.hides_from(j.me, j.data), SUBSTITUTE)?;
    not_if(j.thinks_partner_aims(|data| moves::inflicts(data).is_some()), PARTNER_HAS_IT)
}

/// `AI_CanConfuse`.
pub fn can_confuse(j: &mut Judge) -> Check {
    not_if(!j.foe.can_be_confused(j.me), "you can't be confused")?;
    not_if(j.foe.hides_from(j.me, j.data), SUBSTITUTE)?;
    let confuses = |data: &_| !moves::has_power(data) && data.has(Flags::CONFUSES);
    not_if(j.thinks_partner_aims(confuses), PARTNER_HAS_IT)
}

fn has_no_cure(j: &Judge, berry: Item) -> Check {
    not_if([berry, Item::LumBerry].contains(&j.foe.item()), CURED)
}

/// `IsPowerBasedOnStatus`: Hex doubles on any status, and `others` on this one.
fn side_exploits(j: &Judge, others: &[Move]) -> bool {
    let exploits =
        |who| knows_any(who, others) || knows_any(who, &[Move::Hex, Move::InfernalParade]);
    exploits(j.me) || j.me.ally().is_some_and(exploits)
}

/// `AI_ShouldSleep`.
pub fn sleep(j: &mut Judge) -> Case {
    can_inflict(j, Status::Sleep)?;
    has_no_cure(j, Item::ChestoBerry)?;
    not_if(knows_any(j.foe, SLEEP_MOVES), "you have a move to use while asleep")?;
    if side_exploits(j, &[Move::WakeUpSlap])
        || knows_any(j.me, &[Move::DreamEater, Move::Nightmare])
    {
        return Ok(EXPLOITS);
    }
    j.first_turn_or_coin()
}

/// `AI_ShouldPoison`.
pub fn poison(j: &mut Judge) -> Case {
    has_no_cure(j, Item::PechaBerry)?;
    not_if(j.wins_quickly(), WINS_QUICKLY)?;
    if j.hits_to_lose() >= 3 {
        return Ok(LASTS);
    }
    let profits = j.me.knows(Move::VenomDrench) || j.me.ability() == Ability::Merciless;
    if profits || side_exploits(j, &[Move::Venoshock, Move::BarbBarrage]) {
        return Ok(EXPLOITS);
    }
    j.first_turn_or_coin()
}

/// `AI_ShouldBurn`.
pub fn burn(j: &mut Judge) -> Case {
    not_if(!has_category(j.foe, Category::Physical), "you have no physical move")?;
    has_no_cure(j, Item::RawstBerry)?;
    can_catch(j, Status::Burn)?;
    let best = j.sight.best_move(j.foe, j.me);
    if j.is_faster() && best.is_some_and(|data| data.category == Category::Physical) {
        return Ok("it is faster, and your best move is physical");
    }
    if side_exploits(j, &[]) { Ok(EXPLOITS) } else { j.first_turn_or_coin() }
}

/// `AI_ShouldParalyze`.
pub fn paralysis(j: &mut Judge) -> Case {
    has_no_cure(j, Item::CheriBerry)?;
    if !j.is_faster() {
        return Ok("it is slower");
    }
    not_if(j.hits_to_lose() < 3, "it is faster, and you need two hits at most").and(Ok(LASTS))
}

/// `AI_ShouldConfuse`.
pub fn confusion(j: &mut Judge) -> Case {
    has_no_cure(j, Item::PersimBerry)?;
    not_if(j.foe.ability() == Ability::OwnTempo, "your ability stops it")?;
    not_if(j.wins_quickly(), WINS_QUICKLY)?;
    if j.foe.status == Some(Status::Paralysis) || j.foe.is(Conditions::INFATUATED) {
        return Ok("you are already paralyzed or in love");
    }
    j.first_turn_or_coin()
}

/// `AI_ShouldLeechSeed`.
pub fn leech_seed(j: &mut Judge) -> Case {
    not_if(j.wins_quickly(), WINS_QUICKLY)?;
    not_if(knows_any(j.foe, moves::SPINS) && j.rolls(50), "you could spin it away")?;
    j.first_turn_or_coin()
}

/// Game bug: a stray semicolon makes the coin flip count for nothing.
pub fn attract(j: &mut Judge) -> Case {
    not_if(j.wins_quickly(), WINS_QUICKLY)?;
    if j.read(questions::ATTRACT, [true, j.me.history.first_turn]) {
        return Ok("it has time for it");
    }
    j.first_turn_or_coin()
}

/// `BattlerAffectedBySandstorm` and `BattlerAffectedByHail`.
pub fn is_buffeted(who: Fighter) -> bool {
    use Ability::*;
    let (types, abilities): (&[Type], &[Ability]) = match who.weather() {
        Some(Weather::Sand) => {
            (&[Type::Rock, Type::Ground, Type::Steel], &[SandVeil, SandForce, SandRush, Overcoat])
        }
        Some(Weather::Hail) => (&[Type::Ice], &[SnowCloak, IceBody, Overcoat]),
        _ => return false,
    };
    !types.iter().any(|&kind| who.has_type(kind)) && !abilities.contains(&who.ability())
}

/// `GetBattlerSecondaryDamage`, which forgets burns. Bad poison is taken to be at its first step.
pub fn residual_damage(who: Fighter) -> u16 {
    let poison = who.status.filter(|_| who.ability() != Ability::PoisonHeal);
    let shares = [
        (who.is(Conditions::SEEDED), 8),
        (who.is(Conditions::CURSED), 4),
        (who.is(Conditions::BOUND), 8),
        (poison == Some(Status::Poison), 8),
        (poison == Some(Status::Toxic), 16),
        (is_buffeted(who) && who.item() != Item::SafetyGoggles, 16),
    ];
    let applies = |&(applies, _): &(bool, u16)| applies && who.ability() != Ability::MagicGuard;
    shares.into_iter().filter(applies).map(|(_, share)| (who.max_hp() / share).max(1)).sum()
}
