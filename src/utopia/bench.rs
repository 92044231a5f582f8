//! Switch-In AI and Post KO Switch-In AI: who on the bench comes in.

use super::matchup::{Matchup, Strike, TOP_ROLL};
use super::questions::{BENCH_FOE, BENCH_TIE, ROLL, SHARE, TIERS, TYPE_LINES};
use crate::gen9::battle::Fighter;
use crate::gen9::data::{Effectiveness, Item, Move};
use crate::gen9::readings::{Bounds, Question, Readings, every_reading};

/// Why the bench is weighed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Occasion {
    Switch,
    Knockout,
}

/// One benched Pokémon, weighed.
pub struct Weighed<'a> {
    pub candidate: Fighter<'a>,
    /// The chance that it is the one, if anyone comes in.
    pub bounds: Bounds,
    /// Over every reading.
    pub score: [i16; 2],
    /// On the likeliest reading.
    pub points: Vec<(i16, &'static str)>,
}

/// Each benched Pokémon against each foe, as if it stood where `leaving` does.
pub fn matchups(leaving: Fighter) -> Vec<Vec<Matchup>> {
    leaving.side().bench().map(|slot| Matchup::all(leaving.replaced_by(slot))).collect()
}

/// Switch-In AI 7 and 8, and what the game itself forbids.
pub fn may_leave(user: Fighter) -> bool {
    user.hp_percent() >= 50.0 && user.stages().raised() == 0 && !user.is_trapped()
}

/// Weighs the bench, and gives the questions that bear on who comes in.
pub fn weigh<'a>(
    bench: &[Vec<Matchup<'a>>],
    occasion: Occasion,
) -> (Vec<Weighed<'a>>, Vec<Question>) {
    // Switch-In AI 4 and 5.
    let (least_hp, least_score) =
        if occasion == Occasion::Switch { (45.0, 31) } else { (0.0, i16::MIN) };
    let bench: Vec<_> = bench.iter().filter(|each| each[0].user.hp_percent() > least_hp).collect();
    let unweighed = |each: &&Vec<Matchup<'a>>| Weighed {
        candidate: each[0].user,
        bounds: [0.0; 2],
        score: [i16::MAX, i16::MIN],
        points: Vec::new(),
    };
    let mut all: Vec<_> = bench.iter().map(unweighed).collect();
    let survey = every_reading(|readings| {
        let score = |(each, weighed): (&&Vec<Matchup>, &mut Weighed)| {
            let matchup = &each[readings.pick(BENCH_FOE, [0, each.len() - 1])];
            let (explains, mut score) = (readings.is_likeliest(), 0);
            rules(matchup, occasion, readings, |applies, points, why| {
                score += if applies { points } else { 0 };
                weighed.points.extend((applies && explains).then_some((points, why)));
            });
            weighed.score = [weighed.score[0].min(score), weighed.score[1].max(score)];
            score
        };
        let scores: Vec<_> = bench.iter().zip(&mut all).map(score).collect();
        let top = scores.iter().copied().fold(least_score, i16::max);
        let is_a_tie = scores.iter().filter(|&&score| score == top).count() > 1;
        if is_a_tie {
            readings.leave_open(BENCH_TIE);
        }
        let bounds = |&score| [score == top && !is_a_tie, score == top].map(f64::from);
        scores.iter().map(bounds).collect()
    });
    all.iter_mut().zip(survey.bounds).for_each(|(weighed, bounds)| weighed.bounds = bounds);
    (all, survey.open)
}

/// Switch-In AI 2 and 3, and Post KO Switch-In AI 1 to 7.
fn rules(
    matchup: &Matchup,
    occasion: Occasion,
    readings: &mut Readings,
    mut add_if: impl FnMut(bool, i16, &'static str),
) {
    let candidate = matchup.user;
    let [shrugs, bears, falls] = match occasion {
        Occasion::Switch => [45, 15, -90],
        Occasion::Knockout => [35, 10, -100],
    };
    if occasion == Occasion::Switch {
        types(matchup, readings, &mut add_if);
    }
    add_if(matchup.is_faster(readings), 20, "it is faster");

    let roll = readings.pick(ROLL, [TOP_ROLL, 7, 0]);
    let (dealt, knocks_out) = worst(&matchup.dealt, matchup.foe, roll, readings);
    let (taken, is_knocked_out) = worst(&matchup.taken, candidate, roll, readings);
    let mut tiers =
        |[outer, inner]: [bool; 2]| [readings.pick(TIERS, [outer && !inner, outer]), inner];
    let [third, half] = tiers([dealt >= 100.0 / 3.0, dealt >= 50.0]);
    let [under_half, under_a_quarter] = tiers([taken < 50.0, taken < 25.0]);
    let [heavy, fatal] = tiers([taken > 60.0, is_knocked_out]);
    add_if(half, 30, "it does half your HP");
    add_if(third, 15, "it does a third of your HP");
    add_if(knocks_out, 60, "it can KO you");
    add_if(under_a_quarter, shrugs, "you do under 25%");
    add_if(under_half, bears, "you do under 50%");
    add_if(heavy, -35, "you do over 60%");
    add_if(fatal, falls, "you can KO it");

    add_if(
        occasion == Occasion::Knockout && candidate.item == Item::Eviolite,
        2,
        "it holds Eviolite",
    );
    add_if(candidate.knows(Move::StickyWeb), 3, "it knows Sticky Web");
    add_if(candidate.knows(Move::PartingShot), 2, "it knows Parting Shot");
}

/// The most that any of the `strikes` does, in percent of the target's HP, and whether one is a KO.
fn worst(strikes: &[Strike], target: Fighter, roll: usize, readings: &mut Readings) -> (f64, bool) {
    let most = strikes.iter().map(|strike| strike.amount(roll, readings)).max().unwrap_or(0);
    let hp = readings.pick(SHARE, [target.hp, target.max_hp()]);
    (
        f64::from(most) * 100.0 / f64::from(hp),
        strikes.iter().any(|it| it.knocks_out(roll, readings)),
    )
}

fn types(
    matchup: &Matchup,
    readings: &mut Readings,
    add_if: &mut impl FnMut(bool, i16, &'static str),
) {
    let attacks = matchup.foe.moves.iter().zip(&matchup.taken).filter(|(data, _)| data.is_attack());
    let each = attacks.map(|(_, Strike { damage, .. })| match damage.block {
        Some(_) => Effectiveness::Immune,
        None => damage.effectiveness,
    });
    let worst = each.clone().max().into_iter();
    let adds_up = readings.pick(TYPE_LINES, [false, each.clone().count() > 1]);
    for effectiveness in each.filter(|_| adds_up).chain(worst.filter(|_| !adds_up)) {
        match effectiveness {
            Effectiveness::Immune => add_if(true, 35, "it is immune to your attacks"),
            Effectiveness::Resisted => add_if(true, 25, "it resists your attacks"),
            Effectiveness::Neutral => add_if(true, 15, "your attacks are neutral at best"),
            Effectiveness::Super => add_if(true, -30, "it is weak to one of your attacks"),
        }
    }
}
