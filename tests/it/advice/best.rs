//! The search for best play.

use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, Ordering};

use mindreader::gen2::advice::{self, Plan, Questions};
use mindreader::gen2::data::Tables;
use mindreader::gen2::fight::{Choice, Ending, Fight, Question};
use mindreader::prediction::Risk;

use super::plans::{MISS, duel};
use super::routes;
use crate::support::Sandbox;

/// Every report, and the plan that was found.
fn search(tables: &Tables, fight: &Fight) -> (Vec<Vec<Risk>>, Option<Vec<String>>) {
    let mut reports = Vec::new();
    let plan =
        advice::search(tables, fight, &AtomicBool::new(false), |rows| reports.push(rows.to_vec()));
    (reports, plan)
}

/// Plain expectimax, with nothing pruned, merged or forgotten.
fn value(tables: &Tables, fight: &Fight, choice: Choice, known: &mut HashMap<Fight, f64>) -> f64 {
    let outcomes = fight.outcomes(tables, choice).unwrap().into_iter();
    let mut best = |next: Fight| match (next.question(), known.get(&next)) {
        (Question::Over(ending), _) => f64::from(ending == Ending::Won),
        (_, Some(&odds)) => odds,
        _ => {
            let odds = next
                .choices(tables)
                .map(|one| value(tables, &next, one, known))
                .fold(0.0, f64::max);
            *known.entry(next).or_insert(odds)
        }
    };
    outcomes.map(|(next, odds)| odds * best(next.fight)).sum()
}

#[test]
fn a_small_fight_is_solved_and_every_bound_on_the_way_is_true() {
    let (_, tables, fight) = routes::read(
        "game = 'crystal'\n[player]\nspecies = 'Totodile'\nlevel = 9\nhp = 13\n\
         moves = ['Scratch', 'Leer', 'Rage']\nbag = ['Potion']\n\
         [enemy]\nclass = 'Falkner'\nparty = [{ species = 'Pidgeotto', level = 9, hp = 14, moves = ['Gust'] }]",
    );
    let known = &mut HashMap::new();
    let truth: Vec<_> =
        fight.choices(tables).map(|choice| value(tables, &fight, choice, known)).collect();
    assert!(truth.iter().all(|odds| (0.01..0.99).contains(odds)), "{truth:?}");
    let (reports, _) = search(tables, &fight);
    assert_eq!(reports[0], advice::risks(tables, &fight));
    for (row, truth) in reports[1..].iter().flat_map(|rows| rows.iter().zip(&truth)) {
        let win = row.win.unwrap();
        let slack = win.sampled.map_or(1e-9, |sampled| sampled.share - sampled.interval[0]);
        assert!(win.low - slack <= *truth && *truth <= win.high + 1e-9, "{row:?} against {truth}");
    }
    assert!(reports.last().unwrap().iter().all(|row| row.win.unwrap().is_settled()), "{reports:?}");
}

#[test]
fn it_heals_only_when_that_wins_more_often() {
    let best = |player, enemy_hp| {
        let (_, tables, fight) = routes::read(&duel(player, enemy_hp));
        let rows = search(tables, &fight).0.pop().unwrap();
        let best = rows.into_iter().find(|row| row.best).unwrap();
        (best.action.name, (best.win.unwrap().low * 1e9).round())
    };
    let odds = |misses| ((1.0 - MISS.powi(misses)) * 1e9).round();
    assert_eq!(best("hp = 20\nbag = ['Super Potion']", 20), ("Super Potion".into(), odds(3)));
    // A Potion makes this turn safe, and gains nothing.
    assert_eq!(best("hp = 20\nbag = { Potion = 5 }", 20), ("Sonicboom".into(), odds(1)));
}

#[test]
fn in_a_big_fight_it_finds_a_plan_that_beats_the_route_and_bears_out_its_figure() {
    let (name, route) = routes::ROUTES[2];
    let (_, tables, fight) = routes::read(&routes::text(name));
    let (mut reports, found) = search(tables, &fight);
    let wins = |plan: &str| {
        let asked = Questions { playouts: Some(10_000), wanted: None };
        advice::judge(tables, &fight, &Plan::read(tables, &fight, plan).unwrap(), asked)
            .unwrap()
            .win
    };
    let best = reports.pop().unwrap().into_iter().find(|row| row.best).unwrap().win.unwrap();
    let (found, route) = (wins(&found.unwrap().join("; ")), wins(route));
    assert!(found > route + 0.2, "{found} against {route}");
    assert!(!best.is_settled() && best.low > found - 0.03 && best.high > found, "{best:?}");
}

#[test]
fn nothing_is_reported_once_it_is_cancelled() {
    let (_, tables, fight) = routes::read(&routes::text("red"));
    for wanted in 0..3 {
        let (cancel, mut reports) = (AtomicBool::new(wanted == 0), 0);
        let found = advice::search(tables, &fight, &cancel, |_| {
            reports += 1;
            cancel.store(reports == wanted, Ordering::Relaxed);
        });
        assert_eq!((found, reports), (None, wanted));
    }
}

#[test]
fn best_play_as_text() {
    let sandbox = Sandbox::new();
    sandbox.write("file", duel("hp = 30\nbag = ['Super Potion']", 40));
    let out = sandbox.run(["predict", "file", "--best"]).out;
    insta::assert_snapshot!(out[out.find("    Your choice").unwrap()..]);
}
