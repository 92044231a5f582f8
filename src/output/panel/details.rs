//! The page with all of a turn's damage and thresholds, and the part of it that always shows.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Text};
use ratatui::widgets::Widget;

use super::style::{Tense, heading, labelled, scrolled, wrapped};
use super::{Advice, PanelState, choices};
use crate::output::wording::{self, percent};
use crate::prediction::{Attack, Band, Prediction, Risk};

pub fn draw(
    prediction: &Prediction,
    tense: Tense,
    state: &mut PanelState,
    area: Rect,
    buffer: &mut Buffer,
) {
    let mut lines = choices::lines(prediction, &state.advice, usize::MAX, area.width);
    lines.extend(ailments(&state.advice.risks, area.width));
    let sides =
        prediction.damage.iter().flat_map(|all| [("Its", &all.enemy), ("Your", &all.player)]);
    for (whose, attacks) in sides.filter(|(_, attacks)| !attacks.is_empty()) {
        lines.push(heading(format!("{whose} damage"), "", area.width));
        lines.extend(attacks.iter().flat_map(|one| attack(one, area.width)));
    }
    for (whose, bands) in sides_of(&state.advice) {
        lines.push(heading(format!("By {whose} HP"), "", area.width));
        lines.extend(bands.iter().rev().flat_map(|one| band(one, bands, "", area.width)));
    }
    if lines.is_empty() {
        lines = wrapped("There is no more to say of this turn.", area.width);
    }
    let lines = scrolled(tense.styled(lines), &mut state.scroll, area.height);
    Text::from(lines).render(area, buffer);
}

/// Where the odds next change as each side loses HP.
pub fn nearest_thresholds(advice: &Advice, width: u16) -> Vec<Line<'static>> {
    let mut lines = Vec::new();
    for (whose, bands) in sides_of(advice) {
        let below = bands.iter().rev().skip_while(|band| !band.current).nth(1);
        let who = if whose == "your" { "You at " } else { "It at " };
        lines.extend(below.into_iter().flat_map(|below| band(below, bands, who, width)));
    }
    if !lines.is_empty() {
        lines.insert(0, heading("The odds next change", "", width));
    }
    lines
}

/// The choices that may end in a status or in confusion.
fn ailments(risks: &[Risk], width: u16) -> Vec<Line<'static>> {
    let mut lines = Vec::new();
    for risk in risks.iter().filter(|risk| risk.player_status + risk.player_confused > 0.0) {
        let [status, confused] = [risk.player_status, risk.player_confused].map(percent);
        let text = format!("status {status}, confused {confused}");
        lines.extend(labelled(format!("{:<12} ", wording::risk(risk)).bold(), &text, width));
    }
    if !lines.is_empty() {
        lines.insert(0, heading("What else may befall you", "", width));
    }
    lines
}

fn sides_of(advice: &Advice) -> impl Iterator<Item = (&'static str, &[Band])> {
    advice.thresholds.iter().flat_map(|all| [("your", &all.player[..]), ("its", &all.enemy[..])])
}

fn attack(attack: &Attack, width: u16) -> Vec<Line<'static>> {
    let [hit, critical] = wording::damage_ranges(attack);
    let mut text = format!("{hit}, critical {critical}");
    text.extend(attack.note.iter().map(|note| format!(" ({note})")));
    text.extend(attack.ko.map(|odds| format!(". KO in 1-4: {}", odds.map(percent).join(" "))));
    labelled(format!("{:<13}", attack.name).bold(), &text, width)
}

fn band(band: &Band, all: &[Band], who: &str, width: u16) -> Vec<Line<'static>> {
    let now = if band.current { " (now)" } else { "" };
    let summary =
        format!("{who}{}{now}: {}", wording::band_hp(band, all), wording::band_odds(band));
    let rules = band.rules.iter().flat_map(|rule| labelled("  ".into(), rule, width));
    wrapped(&summary, width).into_iter().chain(rules.map(Stylize::dim)).collect()
}
