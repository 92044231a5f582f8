//! Times the battle engine on the corpus's trainer battles, with a runner's Pack.

#[path = "../tests/it/support/corpus.rs"]
#[expect(dead_code, reason = "the answers are for the tests")]
mod corpus;
#[path = "timing/quantile.rs"]
mod quantile;

use std::hint::black_box;
use std::time::Instant;

use fastrand::Rng;
use mindreader::gen2::battle::Opponent;
use mindreader::gen2::data::{Item, Tables};
use mindreader::gen2::fight::{Choice, Fight};
use mindreader::gen2::ram::RamMap;

use self::quantile::quantile;

/// The quickest pass counts, so that a busy machine matters less.
const PASSES: usize = 5;
const PACK: [Item; 5] =
    [Item::X_ATTACK, Item::X_SPEED, Item::GUARD_SPEC, Item::SUPER_POTION, Item::FULL_HEAL];

fn main() {
    let fights: Vec<_> = (corpus::all().step_by(5))
        .filter_map(|state| {
            let tables = Tables::of(state.game.into());
            let mut fight =
                Fight::new(tables, RamMap::of(tables.version).battle(&state.wram).ok()?);
            fight.pack = PACK.into_iter().map(|item| (item, 2)).collect();
            (fight.battle.opponent != Opponent::Wild).then_some((tables, fight))
        })
        .collect();
    println!(
        "{:<36}{:>10}{:>10}{:>10}{:>14}",
        format!("µs, over {} states", fights.len()),
        "median",
        "mean",
        "90%",
        "worst"
    );

    report("a sampled turn", &fights, |tables, start| {
        const TURNS: u32 = 100;
        let (mut fight, rng) = (*start, &mut Rng::with_seed(1));
        for _ in 0..TURNS {
            let choice = fight.choices(tables).next();
            if choice.is_none_or(|choice| fight.play(tables, choice, rng).is_err()) {
                fight = *start;
                black_box(fight.play(tables, first_choice(tables, start), rng).is_ok());
            }
        }
        TURNS
    });
    report("every outcome of every choice", &fights, |tables, fight| {
        for choice in fight.choices(tables) {
            let visit = |outcome: &_, odds| _ = black_box((outcome, odds));
            black_box(fight.each_outcome(tables, choice, visit).is_ok());
        }
        1
    });
    report("one move's outcomes, merged", &fights, |tables, fight| {
        black_box(fight.outcomes(tables, first_choice(tables, fight)).is_ok());
        1
    });
}

fn first_choice(tables: &Tables, fight: &Fight) -> Choice {
    fight.choices(tables).next().expect("there are items, at least")
}

/// `work` says how many times it did the thing.
fn report(name: &str, fights: &[(&Tables, Fight)], work: impl Fn(&Tables, &Fight) -> u32) {
    let mut times = vec![f64::INFINITY; fights.len()];
    for _ in 0..PASSES {
        for ((tables, fight), time) in fights.iter().zip(&mut times) {
            let start = Instant::now();
            let count = work(tables, fight);
            *time = time.min(start.elapsed().as_secs_f64() * 1e6 / f64::from(count));
        }
    }
    let [median, slow, worst] = [0.5, 0.9, 1.0].map(|share| quantile(&mut times, share));
    let mean = times.iter().sum::<f64>() / times.len() as f64;
    println!("{name:<36}{median:>10.2}{mean:>10.2}{slow:>10.2}{worst:>14.2}");
}
