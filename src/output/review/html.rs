//! A review as one page that needs nothing else: no script, no font, no network.

use std::io::{self, Write};

use html_escape::encode_text as text;

use super::wording::{self as say, count};
use crate::output::wording::{self, percent};
use crate::review::{Bin, EnemyTally, Summary};

/// Writes the page.
pub fn page(out: &mut impl Write, summary: &Summary) -> io::Result<()> {
    writeln!(out, "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">")?;
    writeln!(
        out,
        "<meta name=\"viewport\" content=\"width=device-width\">\n<title>mindreader report</title>"
    )?;
    writeln!(out, "<style>\n{}</style>", include_str!("page.css"))?;
    writeln!(out, "<h1>mindreader report</h1>\n<p>{}</p>\n<h2>Fights</h2>", say::totals(summary))?;
    for fight in summary.fights() {
        writeln!(out, "<h3>{} <small>{}</small></h3>", text(&fight.opponent), fight.game)?;
        writeln!(
            out,
            "<p>{} {}</p>",
            say::record(fight),
            text(&say::killers(fight).unwrap_or_default())
        )?;
        fight
            .enemies
            .iter()
            .filter(|enemy| enemy.turns > 0)
            .try_for_each(|enemy| choices(out, enemy))?;
    }

    writeln!(
        out,
        "<h2>Calibration</h2>\n<p>Each point groups actions of like odds, with a 95% interval."
    )?;
    writeln!(
        out,
        "Good odds lie along the diagonal. In all, {}.</p>",
        say::surprise(&summary.surprise)
    )?;
    calibration(out, &summary.calibration.bins())?;

    writeln!(out, "<h2>Least likely turns</h2>\n<table>")?;
    for row in &summary.unlikeliest {
        let cells = [say::odds(row), say::deed(row), say::place(row)];
        let [odds, deed, place] = cells.each_ref().map(text);
        writeln!(out, "<tr><td class=\"figure\">{odds}<td>{deed} <small>{place}</small>")?;
    }
    writeln!(
        out,
        "</table>\n<h2>{}</h2>",
        count(summary.impossible.len() as u64, "impossible outcome")
    )?;
    for turn in &summary.impossible {
        let (deed, place) = (say::deed(&turn.row), say::place(&turn.row));
        writeln!(out, "<p>{} <small>{}</small></p>\n<ul>", text(&deed), text(&place))?;
        say::objections(turn).iter().try_for_each(|line| writeln!(out, "<li>{}", text(line)))?;
        writeln!(out, "</ul>")?;
    }
    writeln!(out, "</html>")
}

fn choices(out: &mut impl Write, enemy: &EnemyTally) -> io::Result<()> {
    writeln!(
        out,
        "<table>\n<tr><th>{} <small>{}</small>",
        text(&enemy.name),
        count(enemy.turns, "turn")
    )?;
    writeln!(
        out,
        "<th class=\"figure\">Predicted<th class=\"figure\">Observed<th class=\"plot\">"
    )?;
    for choice in &enemy.choices {
        let name = wording::action(&choice.action);
        write!(out, "<tr><td>{}<td class=\"figure\">{:.1}", text(&name), choice.predicted)?;
        write!(out, "<td class=\"figure\">{}<td class=\"plot\">", choice.observed)?;
        for (class, times) in
            [("predicted", choice.predicted), ("observed", choice.observed as f64)]
        {
            let width = 100.0 * times / enemy.turns as f64;
            writeln!(
                out,
                "<div class=\"{class}\" title=\"{class}\" style=\"width:{width:.1}%\"></div>"
            )?;
        }
    }
    writeln!(out, "</table>")
}

fn calibration(out: &mut impl Write, bins: &[Bin]) -> io::Result<()> {
    writeln!(
        out,
        "<svg viewBox=\"-18 -4 124 120\" role=\"img\" aria-label=\"Observed against predicted\">"
    )?;
    writeln!(out, "<path class=\"grid\" d=\"M0 100L100 0\"/>")?;
    for tick in (0..=100).step_by(25) {
        writeln!(out, "<path class=\"grid\" d=\"M{tick} 0V100M0 {tick}H100\"/>")?;
        writeln!(
            out,
            "<text x=\"{tick}\" y=\"106\">{tick}%</text><text x=\"-7\" y=\"{}\">{tick}%</text>",
            101 - tick
        )?;
    }
    writeln!(out, "<text x=\"50\" y=\"113\">Predicted</text>")?;
    writeln!(out, "<text transform=\"translate(-14 50) rotate(-90)\">Observed</text>")?;
    for bin in bins {
        let x = 100.0 * bin.predicted;
        let [y, low, high] =
            [bin.observed, bin.interval[0], bin.interval[1]].map(|share| 100.0 - 100.0 * share);
        let label =
            format!("{} of {}, at {}", percent(bin.observed), bin.count, percent(bin.predicted));
        writeln!(
            out,
            "<g class=\"bin\"><title>{}</title><path d=\"M{x:.1} {low:.1}V{high:.1}\"/>",
            text(&label)
        )?;
        writeln!(out, "<circle cx=\"{x:.1}\" cy=\"{y:.1}\" r=\"1\"/></g>")?;
    }
    writeln!(out, "</svg>")
}
