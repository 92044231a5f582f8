//! The two Pokémon.

use ratatui::style::{Color, Stylize};
use ratatui::text::{Line, Span};

use super::style::{labelled, spread};
use super::{GUTTER, WIDE};
use crate::output::wording;
use crate::prediction::{Combatant, Prediction};

const LABEL_WIDTH: usize = 6;
const WIDE_BAR: usize = 20;
const NARROW_BAR: usize = 7;

struct Side<'a> {
    label: &'static str,
    pokemon: &'a Combatant,
    weather: Option<&'a str>,
}

pub fn lines(prediction: &Prediction, width: u16) -> Vec<Line<'static>> {
    let enemy = Side { label: "Enemy", pokemon: &prediction.enemy, weather: prediction.weather };
    let player =
        prediction.player.as_ref().map(|pokemon| Side { label: "You", pokemon, weather: None });
    if width < WIDE {
        return std::iter::once(enemy).chain(player).flat_map(|side| side.strip(width)).collect();
    }
    let each = (width - GUTTER) / 2;
    let mut columns = [enemy.column(each), player.map_or(Vec::new(), |side| side.column(each))];
    let height = columns[0].len().max(columns[1].len());
    columns.iter_mut().for_each(|column| column.resize(height, Line::default()));
    let [left, right] = columns;
    let rows = left.into_iter().zip(right).map(|(left, right)| {
        let mut line = spread(left, Line::default(), each + GUTTER);
        line.extend(right.spans);
        line
    });
    std::iter::once(Line::default()).chain(rows).collect()
}

impl Side<'_> {
    /// It keeps a row for the notes even when there are none, so that the odds don't jump about.
    fn column(&self, width: u16) -> Vec<Line<'static>> {
        let hp = std::iter::once(indent()).chain(hp(self.pokemon, WIDE_BAR)).collect();
        [vec![self.name(), hp], labelled(indent(), &self.notes(), width)].concat()
    }

    fn strip(&self, width: u16) -> Vec<Line<'static>> {
        let (hp, notes) = (hp(self.pokemon, NARROW_BAR).into_iter().collect(), self.notes());
        let mut lines = vec![spread(self.name(), hp, width)];
        if !notes.is_empty() {
            lines.extend(labelled(indent(), &notes, width));
        }
        lines
    }

    fn name(&self) -> Line<'static> {
        let status = self.pokemon.status.map(|status| format!(" {status}")).unwrap_or_default();
        Line::from(vec![
            format!("{:LABEL_WIDTH$}", self.label).dim(),
            wording::name_and_level(self.pokemon).bold(),
            status.magenta().bold(),
        ])
    }

    fn notes(&self) -> String {
        let conditions = self.pokemon.conditions.iter().map(String::as_str);
        Vec::from_iter(conditions.chain(self.weather)).join(", ")
    }
}

fn indent() -> Span<'static> {
    Span::raw(" ".repeat(LABEL_WIDTH))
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
