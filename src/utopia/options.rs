//! The moves that one of the AI's Pokémon can choose, and the targets at which each is scored.

use super::matchup::Matchup;
use super::rules;
use crate::gen9::data::Aim;
use crate::gen9::naming;
use crate::gen9::readings::Bounds;
use crate::prediction::{Reason, Target};

/// A move and what the player sees it aimed at.
pub struct Pick {
    pub slot: usize,
    pub target: Option<Target>,
    pub bounds: Bounds,
    /// Over every reading, unless no score is ever compared.
    pub score: Option<[i16; 2]>,
    pub reasons: Vec<Reason>,
    /// Whether some reading has it drawn at random, to finish a foe.
    pub may_finish: bool,
}

/// A move at a target that is scored. A spread move has one for each foe.
pub struct Pair {
    /// Its index among the picks.
    pub pick: usize,
    pub slot: usize,
    pub target: Option<Target>,
    /// Its index among the matchups, if it is at a foe.
    pub foe: Option<usize>,
}

/// The picks, with nothing known of them yet, and their pairs.
pub fn list(matchups: &[Matchup]) -> (Vec<Pick>, Vec<Pair>) {
    let user = matchups[0].user;
    let (mut picks, mut pairs) = (Vec::new(), Vec::new());
    for (slot, data) in
        user.moves.iter().enumerate().filter(|&(slot, _)| matchups[0].can_choose[slot])
    {
        let at_each_foe = matchups
            .iter()
            .enumerate()
            .map(|(index, matchup)| (Some(naming::target(matchup.foe)), Some(index)));
        let mut aims: Vec<_> = match data.aim {
            Aim::Ally => vec![(Some(Target::Ally), None)],
            aim if aim.is_at_a_foe() && !user.turns_on_itself(data) => at_each_foe.collect(),
            _ => vec![(None, None)],
        };
        aims.extend(rules::is_for_a_partner(user, data.id).then_some((Some(Target::Ally), None)));
        let takes_aim = matches!(data.aim, Aim::One | Aim::Ally);
        for (index, (target, foe)) in aims.into_iter().enumerate() {
            if takes_aim || index == 0 {
                let target = target.filter(|_| takes_aim);
                picks.push(Pick {
                    slot,
                    target,
                    bounds: [0.0; 2],
                    score: None,
                    reasons: Vec::new(),
                    may_finish: false,
                });
            }
            pairs.push(Pair { pick: picks.len() - 1, slot, target, foe });
        }
    }
    (picks, pairs)
}
