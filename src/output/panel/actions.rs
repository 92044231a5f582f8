//! The enemy's actions as bars.

use ratatui::style::Stylize;
use ratatui::text::Line;

use super::PanelState;
use super::choices::damage_cell;
use super::style::{Tense, heading, spread};
use crate::output::wording;
use crate::prediction::{Action, Choice};
use crate::view::Turn;

const SCORE_WIDTH: usize = 6;

pub fn lines(
    turn: &Turn,
    choices: &[&Choice],
    selected: usize,
    tense: Tense,
    width: u16,
) -> Vec<Line<'static>> {
    let names: Vec<_> = choices.iter().map(|choice| wording::action(&choice.action)).collect();
    let name_width = names.iter().map(|name| name.chars().count()).fold(12, usize::max);
    let attacks = turn.prediction.damage.as_ref().map(|damage| &damage.enemy[..]);
    let damage = |action: Option<&Action>| {
        attacks.map(|all| damage_cell(all, action, width)).unwrap_or_default()
    };
    let damage_width = damage(None).chars().count();
    let bar_width =
        usize::from(width).saturating_sub(name_width + 10 + damage_width + SCORE_WIDTH + 1);

    let row = |(index, (choice, name)): (usize, (&&Choice, &String))| {
        let bar = wording::figure_bar(choice.figure, bar_width);
        // Past odds change their shape as well as their colour.
        let bar = if tense == Tense::Present { bar } else { "░".repeat(bar.chars().count()) };
        let figures = format!("{name:name_width$} {:>6} ", wording::figure(choice.figure));
        let left = Line::from(vec![
            if index == selected { "▸ " } else { "  " }.into(),
            if choice.figure.is_possible() { figures.bold() } else { figures.dim() },
            bar.cyan(),
        ]);
        let score =
            format!("{:>SCORE_WIDTH$}", choice.score.map(wording::range).unwrap_or_default());
        spread(left, vec![damage(Some(&choice.action)).into(), score.dim()].into(), width)
    };
    let title = match (tense, choices) {
        (_, []) => format!("Turn {}: its move is not predicted", turn.number),
        (Tense::Present, _) => format!("Turn {}: the enemy will", turn.number),
        (Tense::Past, _) => format!("Turn {}: past odds", turn.number),
    };
    let score = if choices.iter().any(|choice| choice.score.is_some()) { "score" } else { "" };
    let columns = match attacks {
        Some(_) => format!("{:<1$}{score:>SCORE_WIDTH$}", "damage", damage_width - 2),
        None => score.to_owned(),
    };
    let mut lines = vec![heading(title, &columns, width)];
    lines.extend(choices.iter().zip(&names).enumerate().map(row));
    lines
}

/// What the enemy chose, once that may be shown.
pub fn choice_made(turn: &Turn, state: &PanelState) -> Line<'static> {
    let Some(outcome) = &turn.outcome else {
        return if state.revealed || state.pinned { spoiler(turn) } else { Line::default() };
    };
    let chosen = format!("{} ({})", wording::action(&outcome.action), wording::verdict(outcome));
    let chosen = if outcome.likelihood.is_possible() { chosen.into() } else { chosen.light_red() };
    Line::from(vec!["It chose ".into(), chosen.bold()])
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
