//! The two Pokémon.

use ratatui::style::{Color, Stylize};
use ratatui::text::{Line, Span};

use super::style::{faded_unless, labelled, spread};
use crate::output::wording;
use crate::prediction::{Combatant, Prediction};

const LABEL_WIDTH: usize = 6;
const HP_BAR_WIDTH: usize = 10;
const GAP: u16 = 3;

pub fn lines(prediction: &Prediction, current: bool, wide: bool, width: u16) -> Vec<Line<'static>> {
    let each = if wide { (width - GAP) / 2 } else { width };
    let mut enemy = one("Enemy", &prediction.enemy, prediction.weather, wide, each);
    let mut player: Vec<_> =
        prediction.player.iter().flat_map(|you| one("You", you, None, wide, each)).collect();
    let lines = if wide {
        let height = enemy.len().max(player.len());
        enemy.resize(height, Line::default());
        player.resize(height, Line::default());
        let beside = |(left, right): (Line<'static>, Line<'static>)| {
            let mut line = spread(left, Line::default(), each + GAP);
            line.extend(right.spans);
            line
        };
        std::iter::once(Line::default()).chain(enemy.into_iter().zip(player).map(beside)).collect()
    } else {
        [enemy, player].concat()
    };
    faded_unless(current, lines)
}

fn one(
    label: &str,
    pokemon: &Combatant,
    weather: Option<&str>,
    wide: bool,
    width: u16,
) -> Vec<Line<'static>> {
    let indent = || Span::raw(" ".repeat(LABEL_WIDTH));
    let name = Line::from(vec![
        format!("{label:LABEL_WIDTH$}").dim(),
        wording::name_and_level(pokemon).bold(),
        pokemon.status.map(|status| format!(" {status}")).unwrap_or_default().magenta().bold(),
    ]);
    let mut lines = if wide {
        vec![name, std::iter::once(indent()).chain(hp(pokemon, 2 * HP_BAR_WIDTH)).collect()]
    } else {
        vec![spread(name, hp(pokemon, HP_BAR_WIDTH * 3 / 4).into_iter().collect(), width)]
    };
    let notes: Vec<_> = pokemon.conditions.iter().map(String::as_str).chain(weather).collect();
    // A wide panel keeps the row even when it is empty, so that the odds don't jump about.
    if wide || !notes.is_empty() {
        lines.extend(labelled(indent(), &notes.join(", "), width));
    }
    lines
}

/// The bar changes colour where the AI's rules do: at a half and a quarter.
fn hp(pokemon: &Combatant, width: usize) -> [Span<'static>; 3] {
    let share = f64::from(pokemon.hp.min(pokemon.max_hp)) / f64::from(pokemon.max_hp);
    let filled = (share * width as f64).ceil() as usize;
    let colour = match share {
        ..=0.25 => Color::Red,
        ..=0.5 => Color::Yellow,
        _ => Color::Green,
    };
    let figures = format!(" {:>3}/{:<3}", pokemon.hp, pokemon.max_hp);
    ["━".repeat(filled).fg(colour), "┈".repeat(width - filled).dim(), figures.into()]
}
