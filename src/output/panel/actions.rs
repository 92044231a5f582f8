//! The enemy's actions as bars, and who comes in next.

use ratatui::style::Stylize;
use ratatui::text::Line;

use super::style::{faded_unless, heading, labelled, spread};
use crate::game::Basis;
use crate::output::wording;
use crate::prediction::{Choice, Prediction};
use crate::view::Turn;

const SCORE_WIDTH: usize = 6;

pub fn lines(
    turn: &Turn,
    choices: &[&Choice],
    selected: usize,
    current: bool,
    revealed: bool,
    width: u16,
) -> Vec<Line<'static>> {
    let names: Vec<_> = choices.iter().map(|choice| wording::action(&choice.action)).collect();
    let name_width = names.iter().map(|name| name.chars().count()).fold(12, usize::max);
    let bar_width = usize::from(width).saturating_sub(name_width + 10 + SCORE_WIDTH + 1);

    let row = |(index, (choice, name)): (usize, (&&Choice, &String))| {
        let bar = wording::figure_bar(choice.figure, bar_width);
        // Past odds change their shape as well as their colour.
        let bar = if current { bar } else { "░".repeat(bar.chars().count()) };
        let figures = format!("{name:name_width$} {:>6} ", wording::figure(choice.figure));
        let left = Line::from(vec![
            if index == selected { "▸ " } else { "  " }.into(),
            if choice.figure.is_possible() { figures.bold() } else { figures.dim() },
            bar.cyan(),
        ]);
        spread(left, choice.score.map(wording::range).unwrap_or_default().dim().into(), width)
    };
    let title = if current {
        format!("Turn {}: the enemy will", turn.number)
    } else {
        format!("Turn {}: past odds", turn.number)
    };
    let scored = choices.iter().any(|choice| choice.score.is_some());
    let mut lines = vec![heading(title, if scored { "score" } else { "" }, width)];
    lines.extend(choices.iter().zip(&names).enumerate().map(row));

    let mut lines = faded_unless(current, lines);
    if let Some(outcome) = &turn.outcome {
        let chosen =
            format!("{} ({})", wording::action(&outcome.action), wording::verdict(outcome));
        let chosen = if outcome.likelihood.is_possible() {
            chosen.bold()
        } else {
            chosen.light_red().bold()
        };
        lines.push(Line::from(vec!["It chose ".into(), chosen]));
    } else if revealed {
        lines.push(spoiler(turn));
    } else {
        lines.push(Line::default());
    }
    lines
}

fn spoiler(turn: &Turn) -> Line<'static> {
    match &turn.rolled {
        Some(rolled) => {
            let frame = turn.frame.map(|frame| format!(" by frame {frame}")).unwrap_or_default();
            Line::from(vec![
                "Already rolled: ".into(),
                wording::action(rolled).magenta().bold(),
                frame.dim(),
            ])
        }
        None => "Nothing is rolled until you commit.".into(),
    }
}

pub fn next_in(
    prediction: &Prediction,
    current: bool,
    wide: bool,
    width: u16,
) -> Vec<Line<'static>> {
    let (names, why) =
        wording::replacement(&prediction.replacement).unwrap_or(match prediction.basis {
            Basis::MovesMeasured => ("unknown".into(), "this ROM has its own rules".into()),
            _ => ("no one".into(), "it is the last".into()),
        });
    let mut lines = labelled("Next in  ".bold(), &format!("{names}: {why}"), width);
    lines.extend(wide.then(Line::default));
    faded_unless(current, lines)
}
