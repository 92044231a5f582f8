//! Double Battle AI. Where singles have a rule for the same move, this one replaces it.

use super::{general, status};
use crate::gen9::battle::{Conditions, Fighter, Terrain};
use crate::gen9::data::{Ability, Move, Type};
use crate::utopia::judge::Judge;
use crate::utopia::matchup::{Matchup, TOP_ROLL, outspeeds};
use crate::utopia::questions::{EARTHQUAKE, FAKE_OUT, SHARE};

/// Double Battle AI 1.
pub fn earthquake(j: &mut Judge) {
    let Some(ally) = j.user.ally() else { return };
    let is_immune = j.user.damage(j.data, ally).block.is_some();
    let floats = ally.is(Conditions::MAGNET_RISE) || ally.ability() == Ability::Levitate;
    let floats_first = floats && !outspeeds(j.user, [j.user.speed(), ally.speed()], j.readings);
    let flies = ally.has_type(Type::Flying);
    let is_weak = [Type::Fire, Type::Poison, Type::Electric, Type::Rock]
        .map(|kind| ally.has_type(kind))
        .contains(&true);
    let (is_hurt, has_a_line) = (is_weak && !is_immune, floats_first || flies);

    let [is_immune, floats_first, flies, is_weak] = j.readings.pick(
        EARTHQUAKE,
        [
            [is_immune, floats_first, flies, is_hurt],
            [is_immune, floats_first && !is_immune, flies && !is_immune, is_hurt],
            [is_immune && !has_a_line, floats_first, flies, is_hurt],
            [is_immune, floats_first, flies, is_weak],
        ],
    );
    j.add_if(is_immune, 15, "its partner is immune");
    j.add_if(floats_first, 6, "its partner floats, and is faster");
    j.add_if(flies, 5, "its partner is a Flying type");
    j.add_if(is_weak, -35, "its partner is a Fire, Poison, Electric or Rock type");
}

/// Double Battle AI 3. The 20% stands under Follow Me, but names Helping Hand.
pub fn helping_hand(j: &mut Judge) {
    support(j, 10);
    match j.just_used(&[Move::HelpingHand]) {
        true => j.add(-5, "it used it last turn"),
        false => j.may_add(20, 35, "it didn't use it last turn"),
    }
}

/// Double Battle AI 3.
pub fn follow_me(j: &mut Judge) {
    support(j, 12);
    match j.just_used(&[Move::FollowMe]) {
        true => j.add(-5, "it used it last turn"),
        false => j.add(5, "it didn't use it last turn"),
    }
}

fn support(j: &mut Judge, points: i16) {
    j.add(points, "it supports its partner, unless that picks a status move");
    if j.premises.partner_uses_a_status_move {
        j.rule_out("its partner uses a status move");
    }
}

/// Double Battle AI 4.
pub fn will_o_wisp(j: &mut Judge) {
    status::burn(j, [1, 2, -4]);
    j.add_if(j.user.ally().is_some_and(|ally| ally.knows(Move::Hex)), 6, "its partner knows Hex");
}

/// Double Battle AI 5: Tailwind and Trick Room.
pub fn speed_control(j: &mut Judge) {
    let is_slower = !j.is_faster()
        || (j.user.ally())
            .is_some_and(|ally| !outspeeds(ally, [ally.speed(), j.foe.speed()], j.readings));
    j.add_if(is_slower, 25, "it or its partner is slower");
    if j.data.id == Move::TrickRoom && j.premises.partner_takes_trick_room {
        j.rule_out("its partner was drawn to use Trick Room");
    }
}

/// Whether Double Battle AI 6 has it aim this move at its partner too.
pub fn is_for_a_partner(user: Fighter, id: Move) -> bool {
    let is_misty = user.battle().field.terrain == Some(Terrain::Misty);
    id == Move::Swagger
        && user.ally().is_some_and(|ally| is_misty || ally.ability() == Ability::OwnTempo)
}

/// Double Battle AI 6.
pub fn swagger_at_the_partner(j: &mut Judge) {
    match j.user.history.first_turn {
        true => j.add(27, "Own Tempo or Misty Terrain guards its partner, on its first turn"),
        false => j.add(12, "Own Tempo or Misty Terrain guards its partner"),
    }
    let is_exposed = |ally: Fighter| ally.ability() != Ability::OwnTempo && !ally.is_grounded();
    j.add_if(
        j.user.ally().is_some_and(is_exposed),
        -80,
        "but the terrain doesn't reach its partner",
    );
}

/// General Moves AI 17, in doubles.
pub fn fake_out(j: &mut Judge) {
    if !j.user.history.first_turn {
        return;
    }
    let is_light = |j: &mut Judge, matchup: &Matchup, amount: u32| {
        let under = |hp: u16| 100 * amount < 40 * u32::from(hp);
        j.readings.pick(SHARE, [matchup.foe.hp, matchup.foe.max_hp()].map(under))
    };
    let own_is_light = |j: &mut Judge, matchup: &Matchup| {
        let amount = matchup.dealt[j.slot].amount(TOP_ROLL, j.readings);
        is_light(j, matchup, amount)
    };
    let (matchup, matchups) = (j.matchup, j.matchups);
    let best = general::most_damage(matchup, j.readings);
    let answers = [
        own_is_light(j, matchup),
        matchups.iter().all(|matchup| own_is_light(j, matchup)),
        is_light(j, matchup, best),
    ];
    let applies = j.readings.pick(FAKE_OUT, answers);
    j.add_if(applies, 55, "it is its first turn, and it does under 40%");
}
