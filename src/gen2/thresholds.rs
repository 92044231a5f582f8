//! Finds the HP values at which the enemy's odds change, by asking the model about every one.

use super::ai::{self, Action, Explanation, Reason, Unpredictable};
use super::battle::{Battle, Who};
use super::data::Tables;
use super::describe::name_action;
use crate::odds::{Forecast, Odds};
use crate::prediction::{Band, Choice, Figure, Thresholds};

/// Sums taken in another order may differ by this much.
const ROUNDING: f64 = 1e-12;
/// A roll that decides nothing can still move a console's odds by this much. That is no threshold.
const TIMING: f64 = 0.005;

/// See the [module](self).
pub fn find(tables: &Tables, battle: &Battle) -> Result<Thresholds, Unpredictable> {
    let [player, enemy] = [Who::Player, Who::Enemy].map(|who| Scan { tables, battle, who }.bands());
    Ok(Thresholds { player: player?, enemy: enemy? })
}

#[derive(Clone, Copy)]
struct Scan<'a> {
    tables: &'a Tables,
    battle: &'a Battle,
    who: Who,
}

impl Scan<'_> {
    fn bands(self) -> Result<Vec<Band>, Unpredictable> {
        let now = self.battle.side(self.who).hp.current;
        let band = |hp @ [low, high]: [u16; 2]| {
            let nearest = now.clamp(low, high);
            let (forecast, here) = self.explain(nearest)?;
            let rules = match nearest.cmp(&now) {
                std::cmp::Ordering::Less => self.rules(&here, &self.explain(high + 1)?.1),
                std::cmp::Ordering::Greater if low > 1 => {
                    self.rules(&here, &self.explain(low - 1)?.1)
                }
                _ => Vec::new(),
            };
            Ok(Band { hp, current: nearest == now, actions: self.actions(&forecast), rules })
        };
        self.runs()?.into_iter().map(band).collect()
    }

    fn runs(self) -> Result<Vec<[u16; 2]>, Unpredictable> {
        let mut battle = *self.battle;
        let (mut runs, mut last) = (Vec::<[u16; 2]>::new(), Forecast::agreed(Odds::new()));
        for hp in 1..=battle.side(self.who).hp.max {
            battle.side_mut(self.who).active.hp.current = hp;
            let odds = ai::forecast(self.tables, &battle, Some(&battle))?;
            let alike = are_alike(&odds.textbook, &last.textbook, ROUNDING)
                && are_alike(&odds.console, &last.console, TIMING);
            match runs.last_mut().filter(|_| alike) {
                Some([_, high]) => *high = hp,
                None => runs.push([hp, hp]),
            }
            last = odds;
        }
        Ok(runs)
    }

    fn explain(self, hp: u16) -> Result<(Forecast<Action>, Explanation), Unpredictable> {
        let mut battle = *self.battle;
        battle.side_mut(self.who).active.hp.current = hp;
        ai::explain(self.tables, &battle)
    }

    fn actions(self, forecast: &Forecast<Action>) -> Vec<Choice> {
        let mut possible: Vec<_> = forecast.iter().collect();
        possible.sort_by(|(_, one), (_, other)| other.probability.total_cmp(&one.probability));
        let named = |(action, likelihood)| {
            Choice::new(name_action(self.tables, self.battle, action), Figure::Known(likelihood))
        };
        possible.into_iter().map(named).collect()
    }

    /// The rules that apply `here` and not, or not so often, `before`. Failing that, those that end.
    fn rules(self, here: &Explanation, before: &Explanation) -> Vec<String> {
        let name = |reason: &Reason| name_action(self.tables, self.battle, reason.action).name;
        let only_in = |one: &Explanation, other: &Explanation, verb: &str| -> Vec<String> {
            let is_shared = |reason: &Reason| {
                other.reasons.iter().any(|known| {
                    // How often a switch or an item is reached follows the scores: that is no cause.
                    let as_often =
                        reason.layer.is_none() || (known.odds - reason.odds).abs() < ROUNDING;
                    as_often && Reason { odds: reason.odds, ..*known } == *reason
                })
            };
            let own: Vec<_> = one
                .reasons
                .iter()
                .filter(|reason| !is_shared(reason) && !reason.is_cancellation())
                .collect();
            let mut rules = Vec::new();
            for (index, first) in own.iter().enumerate() {
                let is_same_rule =
                    |other: &&&Reason| (other.layer, other.why) == (first.layer, first.why);
                if !own[..index].iter().any(|earlier| is_same_rule(&earlier)) {
                    let mut names: Vec<_> =
                        own.iter().filter(is_same_rule).map(|reason| name(reason)).collect();
                    names.dedup();
                    let layer = first.layer.map(|layer| format!("{layer} on ")).unwrap_or_default();
                    rules.push(format!("{layer}{}{verb}: {}", names.join(", "), first.why));
                }
            }
            rules
        };
        let mut rules = only_in(here, before, "");
        if rules.is_empty() {
            rules = only_in(before, here, " ends");
        }
        if rules.is_empty() {
            // The same rule, at other odds.
            let plain = |reason: &&Reason| reason.layer.is_none() && !reason.is_cancellation();
            rules.extend(
                here.reasons
                    .iter()
                    .filter(plain)
                    .map(|reason| format!("{}: {}", name(reason), reason.why)),
            );
        }
        rules
    }
}

fn are_alike(one: &Odds<Action>, other: &Odds<Action>, within: f64) -> bool {
    one.iter().len() == other.iter().len()
        && one.iter().all(|(action, odds)| {
            (odds - other.of(action)).abs() < within
                || one.only().is_some() && one.only() == other.only()
        })
}
