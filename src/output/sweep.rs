//! Predictions for a range of one value, as a table: `predict --vary`.

use std::io::{self, Write};

use super::wording;
use crate::prediction::{Action, Attack, Choice, Figure, Prediction, Risk};

/// A value that was varied, and the prediction for it.
pub type Row = (i16, Prediction);

/// The table for people, with equal rows run together and what never changes set apart.
pub fn text(out: &mut impl Write, path: &str, rows: &[Row], markdown: bool) -> io::Result<()> {
    let Some((_, first)) = rows.first() else { return Ok(()) };
    writeln!(out, "{}: {}, {}\n", first.game, first.opponent, first.enemy.name)?;
    let (changing, constant): (Vec<_>, Vec<_>) = (worded_columns(rows).into_iter())
        .partition(|column| column.cells.iter().any(|cell| *cell != column.cells[0]));

    let cells_of = |index: usize| changing.iter().map(move |column| column.cells[index].clone());
    let indices: Vec<_> = (0..rows.len()).collect();
    let titles = changing.iter().map(|column| column.title.clone());
    let mut lines: Vec<Vec<_>> = vec![std::iter::once(path.to_owned()).chain(titles).collect()];
    for run in indices.chunk_by(|&one, &other| cells_of(one).eq(cells_of(other))) {
        let values = match [run[0], run[run.len() - 1]].map(|index| rows[index].0) {
            [low, high] if low == high => low.to_string(),
            [low, high] => format!("{low} to {high}"),
        };
        lines.push(std::iter::once(values).chain(cells_of(run[0])).collect());
    }
    align(out, &lines, markdown)?;

    writeln!(out, "\nThe same throughout:{}", if markdown { "\n" } else { "" })?;
    let bullet = if markdown { "-" } else { " " };
    constant
        .iter()
        .try_for_each(|Column { title, cells }| writeln!(out, "{bullet} {title}: {}", cells[0]))?;
    first.caveats.iter().try_for_each(|caveat| writeln!(out, "\n{}", wording::caveat(caveat)))
}

/// The table for programs: a row for each value, and a column for each figure.
pub fn csv(out: &mut impl Write, path: &str, rows: &[Row]) -> io::Result<()> {
    let mut columns = vec![Column {
        title: path.to_owned(),
        cells: rows.iter().map(|row| row.0.to_string()).collect(),
    }];
    for action in actions(rows) {
        let title = format!("odds of {}", wording::action(action));
        columns.push(Column::of(title, rows, |one| figure(one, action).bounds()[0].to_string()));
    }
    for (whose, slot, name) in attacks(rows) {
        const FIGURES: [&str; 8] =
            ["min", "max", "crit_min", "crit_max", "ko1", "ko2", "ko3", "ko4"];
        let figure = |attack: &Attack, index: usize| {
            let ranges = [attack.min, attack.max, attack.crit_min, attack.crit_max].map(f64::from);
            ranges.into_iter().chain(attack.ko.into_iter().flatten()).nth(index)
        };
        columns.extend(FIGURES.iter().enumerate().map(|(index, title)| {
            Column::of(format!("{} {name} {title}", whose.name()), rows, |one| {
                let figure = whose.attack(one, slot).and_then(|attack| figure(attack, index));
                figure.map(|figure| figure.to_string()).unwrap_or_default()
            })
        }));
    }
    columns.push(speed_column(rows));
    columns.push(Column::of("enemy".into(), rows, |one| one.enemy.name.clone()));
    columns.extend(advice_columns(rows, |odds| odds.to_string()));

    let mut out = csv::Writer::from_writer(out);
    out.write_record(columns.iter().map(|column| &column.title))?;
    (0..rows.len()).try_for_each(|index| {
        out.write_record(columns.iter().map(|column| &column.cells[index]))
    })?;
    out.flush()
}

struct Column {
    title: String,
    cells: Vec<String>,
}

impl Column {
    fn of(title: String, rows: &[Row], cell: impl Fn(&Prediction) -> String) -> Self {
        Self { title, cells: rows.iter().map(|(_, prediction)| cell(prediction)).collect() }
    }
}

fn worded_columns(rows: &[Row]) -> Vec<Column> {
    let odds = actions(rows).into_iter().map(|action| {
        Column::of(wording::action(action), rows, |one| wording::figure(figure(one, action)))
    });
    let damage = attacks(rows).map(|(whose, slot, name)| {
        Column::of(format!("{} {name}", whose.name()), rows, |one| {
            let Some(attack) = whose.attack(one, slot) else { return String::new() };
            let [hit, _] = wording::damage_ranges(attack);
            wording::knockout(attack).map_or(hit.clone(), |knockout| format!("{hit}, {knockout}"))
        })
    });
    odds.chain(damage)
        .chain([speed_column(rows)])
        .chain(advice_columns(rows, wording::percent))
        .collect()
}

/// The chance to faint after each of the player's choices, and the chances to win.
fn advice_columns(rows: &[Row], show: impl Fn(f64) -> String) -> Vec<Column> {
    type Reading = fn(&Risk) -> Option<f64>;
    const FIGURES: [(&str, Reading); 2] = [
        ("you faint after", |risk| Some(risk.player_faints)),
        ("least win after", |risk| Some(risk.win?.low)),
    ];
    let column = |title, figure: &dyn Fn(&Prediction) -> Option<f64>| {
        Column::of(title, rows, |one| figure(one).map(&show).unwrap_or_default())
    };
    let mut choices = Vec::new();
    for name in rows.iter().flat_map(|(_, one)| &one.risks).map(wording::risk) {
        if !choices.contains(&name) {
            choices.push(name);
        }
    }
    let mut columns = vec![column("plan wins".into(), &|one| Some(one.plan.as_ref()?.win))];
    for (title, figure) in FIGURES {
        columns.extend(choices.iter().map(|name| {
            column(format!("{title} {name}"), &|one| {
                figure(one.risks.iter().find(|risk| wording::risk(risk) == *name)?)
            })
        }));
    }
    columns.retain(|column| column.cells.iter().any(|cell| !cell.is_empty()));
    columns
}

fn speed_column(rows: &[Row]) -> Column {
    Column::of("faster".into(), rows, |one| {
        one.damage.as_ref().map(|damage| <&str>::from(damage.faster).to_owned()).unwrap_or_default()
    })
}

/// Every action that any row has.
fn actions(rows: &[Row]) -> Vec<&Action> {
    let mut all = Vec::new();
    for Choice { action, .. } in rows.iter().flat_map(|(_, prediction)| prediction.choices()) {
        if !all.contains(&action) {
            all.push(action);
        }
    }
    all
}

fn figure(prediction: &Prediction, action: &Action) -> Figure {
    let choice = prediction.choices().iter().find(|choice| choice.action == *action);
    choice.map_or(Figure::textbook(0.0), |choice| choice.figure)
}

#[derive(Clone, Copy)]
enum Whose {
    Enemy,
    Player,
}

impl Whose {
    fn name(self) -> &'static str {
        match self {
            Self::Enemy => "its",
            Self::Player => "your",
        }
    }

    fn attacks(self, prediction: &Prediction) -> &[Attack] {
        prediction.damage.as_ref().map_or(&[], |damage| match self {
            Self::Enemy => &damage.enemy,
            Self::Player => &damage.player,
        })
    }

    fn attack(self, prediction: &Prediction, slot: u8) -> Option<&Attack> {
        self.attacks(prediction).iter().find(|attack| attack.slot == slot)
    }
}

fn attacks(rows: &[Row]) -> impl Iterator<Item = (Whose, u8, &str)> {
    [Whose::Enemy, Whose::Player].into_iter().flat_map(|whose| {
        let attacks = rows.first().map_or(&[][..], |(_, first)| whose.attacks(first));
        attacks.iter().map(move |attack| (whose, attack.slot, &*attack.name))
    })
}

fn align(out: &mut impl Write, lines: &[Vec<String>], markdown: bool) -> io::Result<()> {
    let widest =
        |column: usize| lines.iter().map(|line| line[column].chars().count()).fold(3, usize::max);
    let widths: Vec<_> = (0..lines[0].len()).map(widest).collect();
    let rule: Vec<_> = widths.iter().map(|width| format!("{:->width$}", ":")).collect();
    let (header, body) = lines.split_at(1);
    for line in header.iter().chain(markdown.then_some(&rule)).chain(body) {
        let cells: Vec<_> =
            line.iter().zip(&widths).map(|(cell, width)| format!("{cell:>width$}")).collect();
        if markdown {
            writeln!(out, "| {} |", cells.join(" | "))?;
        } else {
            writeln!(out, "  {}", cells.join("   "))?;
        }
    }
    Ok(())
}
