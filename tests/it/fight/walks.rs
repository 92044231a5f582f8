//! Whole made-up fights on the real game. The model must allow every turn.

use fastrand::Rng;
use mindreader::game::Gen2Game;
use mindreader::gen2::data::Move;
use mindreader::gen2::fight::{Ending, Fight, Question, Unplayable};

use super::compare::Trial;
use super::random::{self, Whim};
use crate::autoplay::stage::Stage;

/// `MINDREADER_FIGHTS` gives another range of seeds, as in `1000..5000`.
fn seeds() -> std::ops::Range<u64> {
    let Ok(range) = std::env::var("MINDREADER_FIGHTS") else { return 0..200 };
    let (first, end) = range.split_once("..").expect("a range");
    first.parse().unwrap()..end.parse().unwrap()
}

fn walk(game: Gen2Game) {
    let mut stage = Stage::new(game);
    let (tables, mut turns, mut unknown, mut puzzles) = (stage.tables(), 0, 0, 0);
    for seed in seeds() {
        let rng = &mut Rng::with_seed(seed);
        stage.load(&random::fight(rng, tables, None));
        stage.seed(seed);
        for _ in 0..30 {
            let start = stage.fight();
            let Some(choice) = random::choice(rng, tables, &start) else { break };
            let trial = Trial { start, choice, whim: Whim(rng.u8(..)) };
            turns += 1;
            let predicted = match trial.predicted(tables) {
                Err(Unplayable::BeatUpOverruns) => {
                    unknown += 1;
                    break;
                }
                predicted => predicted.unwrap(),
            };
            let seen = trial.comparable(trial.play(&mut stage));
            if !predicted.contains_key(&seen) {
                puzzles += 1;
                println!("seed {seed}: {}\n", trial.puzzle(&seen, &predicted));
            }
            if seen.ending.is_some() {
                break;
            }
        }
    }
    println!("{game}: {turns} turns, {unknown} not known, {puzzles} impossible");
    assert_eq!(puzzles, 0);
}

#[test]
#[ignore = "needs MINDREADER_ROMS"]
fn the_model_allows_every_turn_of_crystal() {
    walk(Gen2Game::Crystal);
}

#[test]
#[ignore = "needs MINDREADER_ROMS"]
fn the_model_allows_every_turn_of_gold() {
    walk(Gen2Game::Gold);
}

#[test]
#[ignore = "needs MINDREADER_ROMS"]
fn whole_fights_are_won_as_often_as_the_model_says() {
    const PLAYOUTS: u32 = 300;
    let mut stage = Stage::new(Gen2Game::Crystal);
    let (tables, rng) = (stage.tables(), &mut Rng::with_seed(1));
    let mut player = |question, fight: &Fight| match question {
        Question::Turn => fight.choices(tables).next().unwrap(),
        _ => Whim(1).answer(question, fight),
    };
    let mut close_fights = 0;
    while close_fights < 3 {
        let start = random::fight(rng, tables, Some(Move::Headbutt));
        let mut wins_on_paper = || {
            let mut fight = start;
            let ending = (0..500).find_map(|_| {
                if let Question::Over(ending) = fight.question() {
                    return Some(ending);
                }
                fight.play(tables, player(fight.question(), &fight), rng).unwrap();
                None
            });
            ending == Some(Ending::Won)
        };
        let odds = (0..5000).filter(|_| wins_on_paper()).count() as f64 / 5000.0;
        if (0.2..0.8).contains(&odds) {
            let wins =
                (0..PLAYOUTS).filter(|_| stage.play_out(&start, &mut player) == Some(Ending::Won));
            let rate = wins.count() as f64 / f64::from(PLAYOUTS);
            println!("{odds:.3} on paper, {rate:.3} in the game");
            assert!((rate - odds).abs() < 4.0 * (odds * (1.0 - odds) / f64::from(PLAYOUTS)).sqrt());
            close_fights += 1;
        }
    }
}
