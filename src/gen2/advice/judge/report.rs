//! Puts a tally into words and figures.

use std::collections::BTreeMap;

use super::tally::{Tally, Weights};
use crate::gen2::advice::Plan;
use crate::gen2::advice::plan::member;
use crate::gen2::advice::playout::{Playout, Verdict};
use crate::gen2::data::Tables;
use crate::gen2::fight::{Cause, Fight};
use crate::prediction::{ItemUse, Loss, PlanReport, Spread};

pub fn report(tables: &Tables, fight: &Fight, plan: &Plan, tally: &Tally) -> PlanReport {
    let mut causes = BTreeMap::<_, f64>::new();
    for (&(verdict, slot), weight) in &tally.losses {
        let enemy = member(tables, &fight.battle.enemy.party, slot);
        *causes.entry((enemy, cause(tables, verdict))).or_default() += weight;
    }
    let mut losses: Vec<_> = (causes.into_iter())
        .map(|((enemy, cause), weight)| Loss { enemy, cause, probability: tally.share(weight) })
        .collect();
    losses.sort_by(|one, other| other.probability.total_cmp(&one.probability));

    let items = fight.pack.iter().filter_map(|(item, _)| {
        let (mean, assumed) =
            (tally.share(*tally.items.get(&item).unwrap_or(&0.0)), plan.supplies.contains(&item));
        (mean > 0.0 || assumed).then(|| ItemUse {
            name: tables.item(item).name.clone(),
            mean,
            assumed,
        })
    });
    PlanReport {
        steps: plan.write(tables, fight),
        win: tally.share(tally.won),
        interval: tally.interval(),
        exact: tally.playouts == 0,
        playouts: tally.playouts,
        turns: spread(&tally.turns),
        hp_left: spread(&tally.hp),
        losses,
        items: items.collect(),
        improvised: tally.share(tally.improvised).min(1.0),
        starting_hp: None,
    }
}

fn spread(weights: &Weights<u16>) -> Option<Spread> {
    let mut odds: Vec<_> = weights.iter().map(|(&value, &weight)| (value, weight)).collect();
    odds.sort_by_key(|&(value, _)| value);
    let total: f64 = odds.iter().map(|(_, weight)| weight).sum();
    odds.iter_mut().for_each(|(_, weight)| *weight /= total);
    let quantile = |share: f64| {
        let mut below = 0.0;
        let reached = odds.iter().find(|(_, odds)| {
            below += odds;
            below >= share
        });
        reached.map(|&(value, _)| value)
    };
    Some(Spread {
        mean: odds.iter().map(|&(value, odds)| f64::from(value) * odds).sum(),
        low: quantile(0.05)?,
        median: quantile(0.5)?,
        high: quantile(0.95)?,
        odds,
    })
}

fn cause(tables: &Tables, verdict: Verdict) -> String {
    let name = |id| &tables.move_data(id).name;
    let words = match verdict {
        Verdict::Lost(Some(cause)) => match cause {
            Cause::Hit { id, critical: false } => name(id),
            Cause::Hit { id, critical: true } => return format!("{}, a critical hit", name(id)),
            Cause::OwnMove(id) => return format!("your own {}", name(id)),
            Cause::Confusion => "confusion",
            Cause::DestinyBond => "Destiny Bond",
            Cause::Poison => "poison",
            Cause::Burn => "a burn",
            Cause::LeechSeed => "Leech Seed",
            Cause::Nightmare => "Nightmare",
            Cause::Curse => "Curse",
            Cause::Sandstorm => "the sandstorm",
            Cause::Bound => "being bound",
            Cause::PerishSong => "Perish Song",
            Cause::Spikes => "Spikes",
        },
        Verdict::Lost(None) | Verdict::Won => "fainting",
        Verdict::PlayerFled => "you get away",
        Verdict::EnemyFled => "it gets away",
        Verdict::Endless => return format!("not over after {} turns", Playout::LONGEST),
        Verdict::Stuck => "the game hangs",
        Verdict::Unknown => "not known, as a Beat Up reads past the party",
    };
    words.to_owned()
}
