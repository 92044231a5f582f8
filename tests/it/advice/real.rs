//! Plans against playouts of the real game, whose counts are kept.

use mindreader::gen2::advice::{self, Place, Plan, Questions};
use mindreader::gen2::fight::{Ending, Question};
use serde::{Deserialize, Serialize};

use super::assert_agrees;
use super::routes::{self, ROUTES};
use crate::autoplay::stage::Stage;
use crate::support::project_file;

const KEPT: &str = "tests/data/real-plans.csv";
const PLAYOUTS: u64 = 300;

#[derive(Serialize, Deserialize)]
struct Count {
    fight: String,
    playouts: u64,
    wins: u64,
    /// Of the wins, in all.
    turns: u64,
}

fn check(counts: &[Count]) {
    assert_eq!(counts.len(), ROUTES.len());
    for (count, (name, plan)) in counts.iter().zip(ROUTES) {
        assert_eq!(count.fight, name);
        let (_, tables, fight) = routes::read(&routes::text(name));
        let (plan, asked) = (
            Plan::read(tables, &fight, plan).unwrap(),
            Questions { playouts: Some(10_000), wanted: None },
        );
        let model = advice::judge(tables, &fight, &plan, asked).unwrap();
        let (turns, wins) = (model.turns.unwrap(), count.wins as f64);
        let (share, length) = (wins / count.playouts as f64, count.turns as f64 / wins);
        println!(
            "{name}: wins {share:.3} against {:.3}, in {length:.2} turns against {:.2}",
            model.win, turns.mean
        );
        assert_agrees(share, count.playouts, model.win, name);
        let variance: f64 = turns
            .odds
            .iter()
            .map(|&(one, odds)| odds * (f64::from(one) - turns.mean).powi(2))
            .sum();
        assert!((length - turns.mean).abs() <= 4.0 * (variance / wins).sqrt(), "{name}");
    }
}

#[test]
fn plans_win_as_often_and_as_soon_as_they_did_in_the_real_game() {
    let mut kept = csv::Reader::from_path(project_file(KEPT)).unwrap();
    check(&kept.deserialize().map(Result::unwrap).collect::<Vec<_>>());
}

#[test]
#[ignore = "needs MINDREADER_ROMS"]
fn plans_win_as_often_and_as_soon_in_the_real_game() {
    let counts = ROUTES.map(|(name, plan)| {
        let (game, tables, fight) = routes::read(&routes::text(name));
        let plan = Plan::read(tables, &fight, plan).unwrap();
        let (fight, mut stage) = (plan.prepare(&fight), Stage::new(game));
        let mut count = Count { fight: name.into(), playouts: PLAYOUTS, wins: 0, turns: 0 };
        for seed in 0..PLAYOUTS {
            let (mut place, mut turns) = (Place::new(&fight), 0);
            stage.seed(seed);
            let ending = stage.play_out(&fight, &mut |question, now| {
                turns += u64::from(question == Question::Turn);
                plan.choose(tables, question, now, &mut place).unwrap()
            });
            if ending == Some(Ending::Won) {
                (count.wins, count.turns) = (count.wins + 1, count.turns + turns);
            }
        }
        count
    });
    if std::env::var_os("MINDREADER_KEEP").is_some() {
        let mut kept = csv::Writer::from_path(project_file(KEPT)).unwrap();
        counts.iter().for_each(|count| kept.serialize(count).unwrap());
    }
    check(&counts);
}
