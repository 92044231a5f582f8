//! The enemy's actions, with the reasons for each.

use std::io::{self, Write};

use crate::output::wording::{self, percent, whose};
use crate::prediction::{Choice, Prediction};

pub fn write(out: &mut impl Write, prediction: &Prediction) -> io::Result<()> {
    let choices = wording::by_odds(prediction);
    let widest = |text: &dyn Fn(&Choice) -> String, least| {
        choices.iter().map(|choice| text(choice).chars().count()).fold(least, usize::max)
    };
    let name_width = widest(&|choice| wording::choice(prediction, choice), 21);
    let figure_width = widest(&|choice| wording::figure(choice.figure), 6);

    let position = |choice: &Choice| choice.place.map(|place| place.position);
    for choices in choices.chunk_by(|one, other| position(one) == position(other)) {
        if let Some(position) = position(choices[0]) {
            writeln!(out, "  Actions{}", whose(prediction, Some(position)))?;
        }
        for choice in choices {
            let score = choice.score.map(|range| format!("score {}", wording::range(range)));
            let row = format!(
                "  {:<name_width$} {:>figure_width$}  {:<20}  {}",
                wording::choice(prediction, choice),
                wording::figure(choice.figure),
                wording::figure_bar(choice.figure, 20),
                score.unwrap_or_default(),
            );
            writeln!(out, "{}", row.trim_end())?;
            explain(out, choice)?;
        }
    }
    if choices.iter().any(|choice| choice.score.is_some()) {
        writeln!(out, "\n  {}", wording::scoring(prediction.game))?;
    }
    Ok(())
}

fn explain(out: &mut impl Write, choice: &Choice) -> io::Result<()> {
    if let Some(odds) = wording::textbook(choice.figure) {
        writeln!(out, "        {odds:>6}  {}", wording::BY_THE_TEXTBOOK)?;
    }
    if let Some(measured) = choice.measured {
        writeln!(out, "        {:>6}  {}", percent(measured.share), wording::trials(measured))?;
    }
    for reason in &choice.reasons {
        let (figures, cause) = (wording::reason_figures(reason), wording::reason_cause(reason));
        writeln!(out, "    {figures}  {cause}")?;
    }
    Ok(())
}
