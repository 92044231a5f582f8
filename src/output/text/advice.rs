//! The risks of the player's choices, and the report on a plan.

use std::io::{self, Write};

use crate::output::wording::{self, percent};
use crate::prediction::{PlanReport, Prediction, Risk, Spread, StartingHp};

pub fn write(out: &mut impl Write, prediction: &Prediction) -> io::Result<()> {
    if !prediction.risks.is_empty() {
        risks(out, &prediction.risks)?;
    }
    if !prediction.strategy.is_empty() {
        writeln!(out, "\n  \"Played\" goes on by the best plan found:")?;
        prediction.strategy.iter().try_for_each(|step| writeln!(out, "    {step}"))?;
    }
    prediction.plan.iter().try_for_each(|report| plan(out, report))
}

/// A sampled chance and the reach of its interval, which never rounds to nothing.
fn give_or_take(share: f64, [low, high]: [f64; 2]) -> String {
    let reach = (high - share).max(share - low);
    format!("{:.1}% ±{:.1}", share * 100.0, (reach * 100.0).max(0.1))
}

fn risks(out: &mut impl Write, risks: &[Risk]) -> io::Result<()> {
    let width = risks.iter().map(|risk| wording::risk(risk).chars().count()).fold(19, usize::max);
    let confuses = risks.iter().any(|risk| risk.player_confused > 0.0);
    let searched = risks.iter().any(|risk| risk.win.is_some());
    let sampled = risks.iter().any(|risk| risk.win.is_some_and(|win| win.sampled.is_some()));
    let columns = [
        (9, true),
        (9, true),
        (7, true),
        (8, confuses),
        (16, searched),
        (12, sampled),
        (5, searched),
    ];
    let mut row = |mark: &str, name: &str, cells: [String; 7]| {
        let shown = cells.iter().zip(columns).filter(|&(_, (_, is_shown))| is_shown);
        let cells: Vec<_> = shown.map(|(cell, (width, _))| format!("{cell:>width$}")).collect();
        writeln!(out, "{}", format!("{mark}{name:<width$} {}", cells.join("  ")).trim_end())
    };
    let titles =
        ["You faint", "It faints", "Status", "Confused", "Best play wins", "Played", "Turns"];
    row("\n    ", "Your choice", titles.map(str::to_owned))?;
    for risk in risks {
        let played = risk.win.and_then(|win| win.sampled);
        let cells = [
            percent(risk.player_faints),
            percent(risk.enemy_faints),
            percent(risk.player_status),
            percent(risk.player_confused),
            risk.win.as_ref().map(wording::win).unwrap_or_default(),
            played.map(|played| give_or_take(played.share, played.interval)).unwrap_or_default(),
            risk.win
                .and_then(|win| win.turns)
                .map(|turns| format!("{turns:.1}"))
                .unwrap_or_default(),
        ];
        row(if risk.best { "  > " } else { "    " }, &wording::risk(risk), cells)?;
    }
    Ok(())
}

fn wins(&PlanReport { win, interval: [low, high], exact, playouts, .. }: &PlanReport) -> String {
    // Fights whose end is not known stretch the interval upwards alone, as few playouts can.
    let is_lopsided = ((high - win) - (win - low)).abs() > if exact { 1e-4 } else { 0.01 };
    let range = format!("{} to {}", percent(low), percent(high));
    match (exact, is_lopsided) {
        (true, true) => range,
        (true, false) => format!("{}, exactly", percent(win)),
        (false, true) => format!("{range} in {playouts} playouts"),
        (false, false) => format!("{} in {playouts} playouts", give_or_take(win, [low, high])),
    }
}

fn plan(out: &mut impl Write, report: &PlanReport) -> io::Result<()> {
    const MOST_LOSSES: usize = 6;
    writeln!(out, "\n  Plan: each turn, the first of these that is due")?;
    report.steps.iter().try_for_each(|step| writeln!(out, "    {step}"))?;
    writeln!(out)?;
    let mut line = |title: &str, text: String| writeln!(out, "    {title:<8} {text}");
    line("Wins", wins(report))?;
    report.turns.iter().try_for_each(|turns| line("Turns", spread(turns)))?;
    report.hp_left.iter().try_for_each(|hp| line("HP left", spread(hp)))?;

    let (main, rare) = report.losses.split_at(report.losses.len().min(MOST_LOSSES));
    let mut losses: Vec<_> = main
        .iter()
        .map(|loss| (loss.probability, format!("{}: {}", loss.enemy, loss.cause)))
        .collect();
    if !rare.is_empty() {
        losses.push((rare.iter().map(|loss| loss.probability).sum(), "other causes".into()));
    }
    for (index, (odds, cause)) in losses.into_iter().enumerate() {
        line(if index == 0 { "Losses" } else { "" }, format!("{:>6}  {cause}", percent(odds)))?;
    }
    let items: Vec<_> =
        report.items.iter().map(|item| format!("{} {:.2}", item.name, item.mean)).collect();
    if !items.is_empty() {
        line("Items", format!("{} a fight", items.join(", ")))?;
    }
    report.starting_hp.iter().try_for_each(|&hp| line("Start HP", starting_hp(hp)))?;
    if report.items.iter().any(|item| item.assumed) {
        line(
            "Note",
            "the Pack is not known, so the plan was given all the items that it names.".into(),
        )?;
    }
    if report.improvised > 0.0 {
        let share = percent(report.improvised);
        line(
            "Note",
            format!("in {share} of fights, a turn has no step and gets the strongest attack."),
        )?;
    }
    Ok(())
}

fn spread(Spread { mean, low, median, high, .. }: &Spread) -> String {
    format!(
        "{mean:.1} on average, median {median}, {} in 9 wins of 10",
        wording::range([low, high])
    )
}

fn starting_hp(StartingHp { wanted, hp, perhaps }: StartingHp) -> String {
    let wanted = format!("{}%", (wanted * 1e8).round() / 1e6);
    match (hp, perhaps) {
        (Some(hp), None) => format!("{hp} is the lowest that wins {wanted}"),
        (Some(hp), Some(lower)) => {
            format!("{hp} wins {wanted}. From {lower} up, it is too close to call")
        }
        (None, Some(lower)) => {
            format!("none clearly wins {wanted}. From {lower} up, it is too close to call")
        }
        (None, None) => format!("none wins {wanted}"),
    }
}
