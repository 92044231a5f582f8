//! What a pair do for each other.

use super::judge::{ALWAYS, BEST, Judge, START};
use super::moves::{self, knows_any};
use super::sight::Sight;
use crate::gen9::battle::{Fighter, Team};
use crate::gen9::data::{Ability, Aim, Effectiveness, Item, Move, Stage, Type};
use crate::lucid::questions;

const PLEDGES: [Move; 3] = [Move::GrassPledge, Move::FirePledge, Move::WaterPledge];

/// The position of the foe that it keeps to, if the pair share them out. They do if all four stand
/// and either sees a KO: each takes the foe of its own number, unless crossing gets more KOs.
pub fn assigned_foe(me: Fighter, sight: &Sight) -> Option<usize> {
    let pair = |team| {
        let mut standing = me.battle().fighters(team);
        Some([standing.next()?, standing.next()?])
    };
    let (own, foes) = (pair(Team::Enemy)?, pair(Team::Player)?);
    let kos = |shift| (0..2).filter(|&at| sight.sees_a_ko(own[at], foes[at ^ shift])).count();
    let [straight, crossed] = [0, 1].map(kos);
    (straight + crossed > 0).then_some(me.position() ^ usize::from(crossed > straight))
}

/// `AI_CalcPartnerScore`. With no reason to, it never aims at its partner.
pub fn aid_partner(j: &mut Judge) {
    let can_reach = !matches!(moves::aim(j.me, j.data), Aim::Foes | Aim::FoeSide);
    let (change, why) = can_reach.then(|| reason_to_aid(j)).flatten().unwrap_or((-START, ""));
    j.add(change, why);
}

fn reason_to_aid(j: &mut Judge) -> Option<(i16, &'static str)> {
    let (me, ally, seen) = (j.me, j.foe, j.seen());
    let is_early = me.history.first_turn || ally.history.first_turn;
    if ally.item() == Item::WeaknessPolicy
        && seen.effectiveness == Effectiveness::Super
        && is_early
        && j.is_faster()
        && seen.hits_to_ko(ally) >= 4
    {
        return Some((ALWAYS, "it sets off its partner's Weakness Policy"));
    }
    let fears_grass =
        [Type::Ground, Type::Water, Type::Rock].into_iter().any(|it| ally.has_type(it));
    let id = j.data.id;
    match id {
        Move::SkillSwap
            if ally.ability() == Ability::Truant
                || me.ability() == Ability::SapSipper && fears_grass =>
        {
            return Some((ALWAYS, "its partner gains by the swap"));
        }
        Move::BeatUp if is_early && ally.knows(Move::RageFist) && ally.history.times_hit < 6 => {
            return Some((ALWAYS, "it powers up its partner's Rage Fist"));
        }
        Move::Decorate if me.history.first_turn || j.rolls(30) => {
            return Some((ALWAYS, "it boosts its partner"));
        }
        // Game bug: Decorate runs on into Swagger's test.
        Move::Decorate | Move::Swagger => {
            let has_a_cure = matches!(ally.item(), Item::LumBerry | Item::PersimBerry)
                && me.foes().all(|foe| foe.ability() != Ability::Unnerve);
            let is_clear = has_a_cure || ally.ability() == Ability::OwnTempo;
            let is_wanted = is_clear && is_early && ally.stages()[Stage::Attack] <= 0;
            return is_wanted.then_some((BEST, "its partner gains Attack, and no confusion"));
        }
        _ => {}
    }
    let justifies = ally.ability() == Ability::Justified
        && j.data.is_attack()
        && me.damage(j.data, ally).kind == Type::Dark
        && ally.stages()[Stage::Attack] < 6;
    (justifies && is_early).then_some((ALWAYS, "it sets off its partner's Justified"))
}

/// `AI_ShouldUseRound` and `AI_ShouldUsePledgeMove`: the first proposes, and the second follows.
pub fn combine(j: &mut Judge) {
    let (id, Some(ally)) = (j.data.id, j.me.ally()) else { return };
    let pledges = PLEDGES.map(|other| if other == id { Move::Other } else { other });
    let answers: &[Move] = match id {
        Move::Round => &[Move::Round],
        _ if PLEDGES.contains(&id) => &pledges,
        _ => return,
    };
    let is_joined = match j.me.position() {
        0 => knows_any(ally, answers),
        _ => j.partners_move().is_some_and(|data| answers.contains(&data.id)),
    };
    let sees_a_ko = |who: Fighter| who.foes().any(|foe| j.sight.sees_a_ko(who, foe));
    let by_book = id != Move::Round || !sees_a_ko(j.me) && !sees_a_ko(ally);
    if is_joined && j.read(questions::ROUND, [true, by_book]) {
        j.add(BEST, "its partner can join in");
    }
}

/// Whether it is an attack that a pair can make together.
pub fn is_joint(id: Move) -> bool {
    id == Move::Round || PLEDGES.contains(&id)
}
