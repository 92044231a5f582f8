//! A review as plain text.

use std::io::{self, Write};

use super::wording::{self as say, count};
use crate::output::wording::{self, percent};
use crate::review::{Bin, Conclusion, FightTally, Row, Summary};

const CHART_WIDTH: usize = 41;

/// Writes the whole report.
pub fn report(out: &mut impl Write, summary: &Summary) -> io::Result<()> {
    for tally in summary.fights() {
        fight(out, tally)?;
    }
    writeln!(out, "{}", say::totals(summary))?;

    let bins = summary.calibration.bins();
    if !bins.is_empty() {
        writeln!(out, "\nCalibration: ● observed, ─ its 95% interval, │ predicted")?;
        writeln!(out, "  Predicted Observed   Actions  0%{:>1$}", "100%", CHART_WIDTH - 2)?;
        for bin in &bins {
            let [predicted, observed] = [bin.predicted, bin.observed].map(percent);
            writeln!(out, "  {predicted:>9} {observed:>8} {:>9}  {}", bin.count, chart(bin))?;
        }
        writeln!(out, "  In all, {}.", say::surprise(&summary.surprise))?;
    }
    if !summary.unlikeliest.is_empty() {
        writeln!(out, "\nLeast likely turns")?;
        for row in &summary.unlikeliest {
            writeln!(out, "  {:>6}  {} ({})", say::odds(row), say::deed(row), say::place(row))?;
        }
    }
    writeln!(out, "\n{}.", count(summary.impossible.len() as u64, "impossible outcome"))?;
    impossibilities(out, summary)
}

fn fight(out: &mut impl Write, fight: &FightTally) -> io::Result<()> {
    writeln!(out, "{} ({})\n  {}", fight.opponent, fight.game, say::record(fight))?;
    if let Some(killers) = say::killers(fight) {
        writeln!(out, "  {killers}")?;
    }
    for enemy in fight.enemies.iter().filter(|enemy| enemy.turns > 0) {
        let title = format!("{}, {}", enemy.name, count(enemy.turns, "turn"));
        writeln!(out, "  {title:<28} predicted  observed")?;
        for choice in &enemy.choices {
            let name = wording::action(&choice.action);
            writeln!(out, "    {name:<26} {:>9.1} {:>9}", choice.predicted, choice.observed)?;
        }
    }
    writeln!(out)
}

fn chart(bin: &Bin) -> String {
    let cell = |share: f64| (share * (CHART_WIDTH - 1) as f64).round() as usize;
    let mut cells = ['·'; CHART_WIDTH];
    cells[cell(bin.interval[0])..=cell(bin.interval[1])].fill('─');
    cells[cell(bin.predicted)] = '│';
    cells[cell(bin.observed)] = '●';
    cells.iter().collect()
}

fn impossibilities(out: &mut impl Write, summary: &Summary) -> io::Result<()> {
    for turn in &summary.impossible {
        writeln!(out, "  {} ({})", say::deed(&turn.row), say::place(&turn.row))?;
        say::objections(turn).iter().try_for_each(|line| writeln!(out, "    {line}"))?;
    }
    Ok(())
}

/// Writes one line of `verify`'s list of decisions.
pub fn decision(out: &mut impl Write, row: &Row) -> io::Result<()> {
    writeln!(out, "{} {:>10}  {}", frame(row.frame), say::odds(row), say::deed(row))
}

/// Writes the line for a decision that could not be judged.
pub fn not_judged(out: &mut impl Write, at: Option<u64>, why: &str) -> io::Result<()> {
    writeln!(out, "{} not judged  {why}", frame(at))
}

fn frame(frame: Option<u64>) -> String {
    frame.map_or_else(|| format!("{:13}", "no frame"), |frame| format!("frame {frame:>7}"))
}

/// Writes what follows `verify`'s list. Only a movie has `frames`.
pub fn conclusion(
    out: &mut impl Write,
    summary: &Summary,
    frames: Option<u64>,
    conclusion: &Conclusion,
) -> io::Result<()> {
    writeln!(out, "\n{}", say::totals(summary))?;
    if let Some(last) = summary.last_turn() {
        writeln!(out, "{}", say::reach(&last, frames))?;
    }
    writeln!(out, "The run has {}.", say::surprise(&summary.surprise))?;
    if summary.wild_turns > 0 {
        writeln!(out, "Trainers alone have {}.", say::surprise(&summary.trainer_surprise))?;
    }
    writeln!(out, "\n{}", say::verdict(summary, frames, conclusion))?;
    impossibilities(out, summary)
}
