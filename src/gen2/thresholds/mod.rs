//! Finds the HP values at which the enemy's odds change, by asking the model about every one.

mod rules;

use std::cmp::Ordering;

use super::ai::{self, Action, Explanation, Unpredictable};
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
            let towards_now = match nearest.cmp(&now) {
                Ordering::Less => Some(high + 1),
                Ordering::Greater if low > 1 => Some(low - 1),
                _ => None,
            };
            let name = |action| name_action(self.tables, self.battle, action).name;
            let rules = match towards_now {
                Some(hp) => rules::setting_apart(&here, &self.explain(hp)?.1, name),
                None => Vec::new(),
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
}

fn are_alike(one: &Odds<Action>, other: &Odds<Action>, within: f64) -> bool {
    one.iter().len() == other.iter().len()
        && one.iter().all(|(action, odds)| {
            (odds - other.of(action)).abs() < within
                || one.only().is_some() && one.only() == other.only()
        })
}
