//! Who comes in next, and how the bench was weighed.

use ratatui::style::Stylize;
use ratatui::text::Line;

use super::style::{heading, labelled};
use crate::game::Basis;
use crate::output::wording;
use crate::prediction::{Prediction, Replacement};

pub fn next_in(prediction: &Prediction, width: u16) -> Vec<Line<'static>> {
    let label = || "Next in  ".bold();
    let mut lines = Vec::new();
    for group in wording::by_position(&prediction.replacement) {
        let Some((names, why)) = wording::replacement(group) else { continue };
        let whose = wording::whose(prediction, group[0].position);
        lines.extend(labelled(label(), &format!("{names}{whose}: {why}"), width));
    }
    if lines.is_empty() {
        let nobody = match prediction.basis {
            Basis::MovesMeasured => "unknown: this ROM has its own rules",
            _ => "no one: it is the last",
        };
        return labelled(label(), nobody, width);
    }
    if !prediction.knockouts.is_empty() {
        lines.push(heading("By what lands the KO", "", width));
    }
    let names = prediction.knockouts.iter().map(|knockout| knockout.name.chars().count());
    let name_width = names.fold(12, usize::max);
    for knockout in &prediction.knockouts {
        let named = |group: &[Replacement]| {
            Some(wording::replacement(group)?.0 + &wording::whose(prediction, group[0].position))
        };
        let who: Vec<_> = wording::by_position(&knockout.replacement).filter_map(named).collect();
        lines.extend(labelled(
            format!("  {:<name_width$}  ", knockout.name).into(),
            &who.join("; "),
            width,
        ));
    }
    lines
}

pub fn candidates(prediction: &Prediction, width: u16) -> Vec<Line<'static>> {
    let mut lines = vec![heading("Why", "", width)];
    for candidate in &prediction.candidates {
        let (figures, cause) = wording::candidate(candidate);
        lines.push(figures.bold().into());
        lines.extend(labelled("  ".into(), &cause, width));
    }
    lines
}
