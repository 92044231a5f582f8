//! What must hold of every answer and every error, whatever the input was.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::sync::atomic::{AtomicBool, Ordering};

use fastrand::Rng;
use mindreader::gen2::edition::Edition;
use mindreader::gen2::setup::Setup;
use mindreader::gen2::{advice, describe, scenario, thresholds};
use mindreader::output::panel::{self, Advice, Mode, Page, PanelState};
use mindreader::output::text;
use mindreader::prediction::{Figure, Prediction};
use mindreader::view::{Status, Turn, View};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use serde_json::{Value, json};

const ROUNDING: f64 = 1e-9;

pub fn assert_plain(text: &str) {
    assert!(!text.contains(char::is_control), "a control character in {text:?}");
}

pub fn assert_plain_lines(bytes: &[u8]) {
    str::from_utf8(bytes).unwrap().split('\n').for_each(assert_plain);
}

/// The value, unless there is an error, which must be fit to print.
pub fn accepted<T>(result: Result<T, impl Display>) -> Option<T> {
    result.inspect_err(|error| assert_plain(&format!("{error:#}"))).ok()
}

fn assert_plain_throughout(value: &Value) {
    match value {
        Value::String(text) => assert_plain(text),
        Value::Array(items) => items.iter().for_each(assert_plain_throughout),
        Value::Object(entries) => entries.values().for_each(assert_plain_throughout),
        _ => {}
    }
}

/// Each position's odds sum to 1, or can where they are ranges.
fn assert_whole(what: &str, figures: impl Iterator<Item = (Option<u8>, Figure)>) {
    let mut sums = BTreeMap::<_, [f64; 2]>::new();
    for (position, figure) in figures {
        let ([low, high], sum) = (figure.bounds(), sums.entry(position).or_default());
        assert!(0.0 <= low && low <= high && high <= 1.0 + ROUNDING, "{what}: {figure:?}");
        *sum = [sum[0] + low, sum[1] + high];
    }
    for [low, high] in sums.into_values() {
        assert!(low < 1.0 + ROUNDING && high > 1.0 - ROUNDING, "{what} sum to {low} to {high}");
    }
}

/// Its odds are whole, and it can be shown in every form.
pub fn assert_sound(prediction: &Prediction) {
    let choices = prediction.choices().iter();
    assert_whole("actions", choices.map(|one| (one.place.map(|it| it.position), one.figure)));
    let after_each_ko = prediction.knockouts.iter().map(|ko| &ko.replacement);
    for bench in after_each_ko.chain([&prediction.replacement]) {
        assert_whole("replacements", bench.iter().map(|one| (one.position, one.figure)));
    }
    for risk in &prediction.risks {
        let shares = [risk.player_faints, risk.enemy_faints, risk.player_status];
        assert!(shares.iter().all(|share| (0.0..=1.0).contains(share)), "{risk:?}");
    }
    assert_plain_throughout(&json!(prediction));
    let mut printed = Vec::new();
    text::prediction(&mut printed, prediction).unwrap();
    assert_plain_lines(&printed);
}

/// Draws it on a page of the panel, at any size.
pub fn draw(rng: &mut Rng, prediction: Prediction) {
    let mut state = PanelState::new(Mode::Demo, Default::default());
    state.page = rng.choice([Page::Odds, Page::Details]).unwrap();
    state.advice =
        Advice { thresholds: prediction.thresholds.clone(), risks: prediction.risks.clone() };
    let mut view = View::new(Status::Choosing);
    view.turns.push_back(Turn {
        number: 1,
        frame: None,
        prediction,
        rolled: None,
        outcome: None,
        reloaded: rng.bool(),
        gap_follows: false,
    });
    let mut buffer = Buffer::empty(Rect::new(0, 0, rng.u16(30..120), rng.u16(12..40)));
    panel::draw(&view, &mut state, buffer.area, &mut buffer);
}

/// Puts a Gen 2 battle through all that uses one. The slow uses get only a share of the battles.
pub fn use_battle(rng: &mut Rng, edition: Edition, setup: &Setup) -> Option<()> {
    let tables = edition.tables;
    let mut prediction = accepted(describe::typed(edition, &setup.battle))?;
    match rng.u8(..100) {
        0 => {
            let stop = AtomicBool::new(false);
            advice::search(tables, &setup.fight, &stop, |risks| {
                stop.store(!prediction.risks.is_empty(), Ordering::Relaxed);
                prediction.risks = risks.to_vec();
            });
        }
        1..10 => prediction.risks = advice::risks(tables, &setup.fight),
        10..25 => prediction.thresholds = accepted(thresholds::find(tables, &setup.battle)),
        25..40 => {
            let text = accepted(scenario::export(edition, setup)).unwrap_or_default();
            assert_plain_lines(text.as_bytes());
        }
        _ => {}
    }
    assert_sound(&prediction);
    draw(rng, prediction);

    let mut fight = setup.fight;
    for _ in 0..8 {
        let Some(choice) = rng.choice(Vec::from_iter(fight.choices(tables))) else { break };
        if fight.play(tables, choice, rng).is_err() {
            break;
        }
    }
    Some(())
}
