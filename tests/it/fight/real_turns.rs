//! One turn, played 500 times on the real game, from each of many states. The counts are kept.

use std::collections::{BTreeMap, BTreeSet};

use mindreader::game::Gen2Game;
use mindreader::gen2::battle::Side;
use mindreader::gen2::data::{Effect, Move, Tables};
use mindreader::gen2::fight::{Choice, Ending};
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::compare::Trial;
use super::kept::{self, blank};
use super::random::Whim;
use super::trials::{showing, varied};
use crate::autoplay::stage::{Reached, Stage};

const FILE: &str = "tests/data/real-turns.jsonl.gz";
const TURNS: u32 = 500;
const VARIED_STATES: u64 = 100;
const ENDINGS: [Option<Ending>; 4] =
    [None, Some(Ending::Won), Some(Ending::Lost), Some(Ending::PlayerFled)];

#[derive(Serialize, Deserialize)]
struct Case {
    game: Gen2Game,
    /// The effect that it is there to show, if any.
    effect: Option<Effect>,
    start: String,
    choice: String,
    whim: u8,
    /// How often each outcome came, its place in [`ENDINGS`], and its RAM.
    outcomes: Vec<(u32, usize, String)>,
}

fn name(choice: Choice) -> String {
    format!("{choice:?}").replace(|c: char| !c.is_alphanumeric(), " ").trim().to_owned()
}

/// One move for each effect.
fn effects(tables: &Tables) -> BTreeMap<Effect, Move> {
    (1..=251)
        .rev()
        .filter_map(Move::from_repr)
        .map(|id| (tables.move_data(id).effect, id))
        .collect()
}

#[test]
fn the_kept_counts_fit_the_model() {
    let cases: Vec<Case> = kept::load(FILE);
    let shown: BTreeSet<_> = cases.iter().filter_map(|case| case.effect).collect();
    assert!(shown.iter().eq(effects(Tables::of(Gen2Game::Crystal.into())).keys()));
    assert_eq!(cases.iter().filter(|case| case.effect.is_none()).count() as u64, VARIED_STATES);
    judge(&cases);
}

#[test]
#[ignore = "needs MINDREADER_ROMS"]
fn new_counts_fit_the_model() {
    let mut cases = Vec::new();
    for (parity, game) in [Gen2Game::Crystal, Gen2Game::Gold].into_iter().enumerate() {
        let mut stage = Stage::new(game);
        let tables = stage.tables();
        for seed in (0..VARIED_STATES).skip(parity).step_by(2) {
            cases.push(measure(&mut stage, game, None, varied(tables, seed), seed));
        }
        for (index, (effect, id)) in effects(tables).into_iter().enumerate() {
            // The games differ in Present.
            if index % 2 == parity || effect == Effect::Present {
                for (trial, seed) in showing(tables, id).into_iter().zip(10 * id as u64 + 1000..) {
                    cases.push(measure(&mut stage, game, Some(effect), trial, seed));
                }
            }
        }
    }
    kept::keep(FILE, &cases);
    judge(&cases);
}

fn measure(
    stage: &mut Stage,
    game: Gen2Game,
    effect: Option<Effect>,
    trial: Trial,
    seed: u64,
) -> Case {
    let start = kept::encode(stage.version, &trial.start, &blank(stage.version));
    let (fight, base) = kept::decode(stage.version, &start, &blank(stage.version));
    let trial = Trial { start: fight, ..trial };
    let mut seen = FxHashMap::default();
    stage.seed(seed);
    for _ in 0..TURNS {
        stage.load(&trial.start);
        let reached = trial.play(stage);
        seen.entry(trial.comparable(reached)).or_insert((0, reached)).0 += 1;
    }
    let mut outcomes: Vec<_> = (seen.into_values())
        .map(|(count, Reached { fight, ending })| {
            let ending = ENDINGS.iter().position(|&known| known == ending).unwrap();
            (count, ending, kept::encode(stage.version, &fight, &base))
        })
        .collect();
    outcomes.sort_by(|one, other| one.2.cmp(&other.2));
    Case { game, effect, start, choice: name(trial.choice), whim: trial.whim.0, outcomes }
}

fn judge(cases: &[Case]) {
    let mut errors = Vec::new();
    for (number, case) in (1..).zip(cases) {
        let tables = Tables::of(case.game.into());
        let (start, base) = kept::decode(tables.version, &case.start, &blank(tables.version));
        let choice = start.choices(tables).find(|&choice| name(choice) == case.choice).unwrap();
        let trial = Trial { start, choice, whim: Whim(case.whim) };
        let predicted = trial.predicted(tables).unwrap();

        let mut cells = BTreeMap::<_, [f64; 2]>::new();
        for (reached, odds) in &predicted {
            cells.entry(cell(reached)).or_default()[0] += odds * f64::from(TURNS);
        }
        for (count, ending, ram) in &case.outcomes {
            let fight = kept::decode(tables.version, ram, &base).0;
            let seen = trial.comparable(Reached { fight, ending: ENDINGS[*ending] });
            assert!(
                predicted.contains_key(&seen),
                "case {number}: {}",
                trial.puzzle(&seen, &predicted)
            );
            cells.entry(cell(&seen)).or_default()[1] += f64::from(*count);
        }
        assert_eq!(case.outcomes.iter().map(|outcome| outcome.0).sum::<u32>(), TURNS);
        errors
            .extend(standard_errors(cells.into_values()).into_iter().map(|error| (error, number)));
    }

    let (worst, number) =
        errors.iter().copied().max_by(|one, other| one.0.total_cmp(&other.0)).unwrap();
    let mean_square =
        errors.iter().map(|(error, _)| error * error).sum::<f64>() / errors.len() as f64;
    println!(
        "{} cases, {} groups: worst {worst:.2} standard errors, mean square {mean_square:.3}",
        cases.len(),
        errors.len()
    );
    assert!(worst < 4.0, "case {number} is off by {worst} standard errors");
    // It is 1 by chance alone. A small fault in a common rule would raise it.
    assert!(mean_square < 1.0 + 4.0 * (2.0 / errors.len() as f64).sqrt());
}

/// Sorts outcomes so that like ones are neighbours.
fn cell(reached: &Reached) -> impl Ord + use<> {
    let sides = [&reached.fight.battle.enemy, &reached.fight.battle.player];
    let kind = |side: &Side| {
        let last_move = side.last_move.map(|id| id as u8);
        (
            side.party.active,
            last_move,
            format!("{:?}", side.status),
            side.conditions.bits(),
            side.stages.each(),
        )
    };
    let counts = |side: &Side| {
        (
            side.counts.rollout,
            side.counts.wrapped,
            side.pp.map(|pp| pp.0),
            side.types.map(|kind| kind as u8),
        )
    };
    let hidden = [reached.fight.enemy, reached.fight.player]
        .map(|side| (side.confusion, side.disable, side.encore, side.substitute));
    (
        reached.ending.map(|ending| ending as u8),
        sides.map(kind),
        sides.map(counts),
        hidden,
        sides.map(|side| side.hp.current),
    )
}

/// Pools neighbours, each an expected and a real count, until a standard error means something.
fn standard_errors(cells: impl Iterator<Item = [f64; 2]>) -> Vec<f64> {
    const ENOUGH: f64 = 30.0;
    let (mut groups, mut left) = (vec![[0.0; 2]], f64::from(TURNS));
    for [expected, seen] in cells {
        if groups.last().unwrap()[0] >= ENOUGH && left >= ENOUGH {
            groups.push([0.0; 2]);
        }
        let group = groups.last_mut().unwrap();
        *group = [group[0] + expected, group[1] + seen];
        left -= expected;
    }
    let error = |&[expected, seen]: &[f64; 2]| {
        (seen - expected).abs() / (expected * (1.0 - expected / f64::from(TURNS))).sqrt()
    };
    groups.iter().filter(|_| groups.len() > 1).map(error).collect()
}
