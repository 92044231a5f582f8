//! Predictions for a range of one value, as a table: `predict --vary`.

mod columns;

use std::io::{self, Write};

use self::columns::Column;
use super::wording;
use crate::prediction::Prediction;

/// A value that was varied, and the prediction for it.
pub type Row = (i16, Prediction);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Markup {
    Plain,
    Markdown,
}

/// The table for people, with equal rows run together and what never changes set apart.
pub fn text(out: &mut impl Write, path: &str, rows: &[Row]) -> io::Result<()> {
    worded(out, path, rows, Markup::Plain)
}

/// The same in Markdown.
pub fn markdown(out: &mut impl Write, path: &str, rows: &[Row]) -> io::Result<()> {
    worded(out, path, rows, Markup::Markdown)
}

fn worded(out: &mut impl Write, path: &str, rows: &[Row], markup: Markup) -> io::Result<()> {
    let Some((_, first)) = rows.first() else { return Ok(()) };
    writeln!(out, "{}: {}, {}\n", first.game, first.opponent, first.enemy.name)?;
    let (changing, constant): (Vec<_>, Vec<_>) = (columns::worded(rows).into_iter())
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
    align(out, &lines, markup)?;

    let (gap, bullet) = if markup == Markup::Markdown { ("\n", '-') } else { ("", ' ') };
    writeln!(out, "\nThe same throughout:{gap}")?;
    for Column { title, cells } in constant {
        writeln!(out, "{bullet} {title}: {}", cells[0])?;
    }
    first.caveats.iter().try_for_each(|caveat| writeln!(out, "\n{}", wording::caveat(caveat)))
}

/// The table for programs: a row for each value, and a column for each figure.
pub fn csv(out: &mut impl Write, path: &str, rows: &[Row]) -> io::Result<()> {
    let columns = columns::numeric(path, rows);
    let mut out = csv::Writer::from_writer(out);
    out.write_record(columns.iter().map(|column| &column.title))?;
    (0..rows.len()).try_for_each(|index| {
        out.write_record(columns.iter().map(|column| &column.cells[index]))
    })?;
    out.flush()
}

fn align(out: &mut impl Write, lines: &[Vec<String>], markup: Markup) -> io::Result<()> {
    let widest =
        |column: usize| lines.iter().map(|line| line[column].chars().count()).fold(3, usize::max);
    let widths: Vec<_> = (0..lines[0].len()).map(widest).collect();
    let rule: Vec<_> = widths.iter().map(|width| format!("{:->width$}", ":")).collect();
    let (header, body) = lines.split_at(1);
    for line in header.iter().chain((markup == Markup::Markdown).then_some(&rule)).chain(body) {
        let cells: Vec<_> =
            line.iter().zip(&widths).map(|(cell, width)| format!("{cell:>width$}")).collect();
        match markup {
            Markup::Plain => writeln!(out, "  {}", cells.join("   "))?,
            Markup::Markdown => writeln!(out, "| {} |", cells.join(" | "))?,
        }
    }
    Ok(())
}
