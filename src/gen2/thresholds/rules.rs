//! Says which rules make one band of HP differ from the next.

use super::ROUNDING;
use crate::gen2::ai::{Action, Explanation, Reason};

/// The rules that apply `here` and not, or not so often, `before`. Failing that, those that end.
pub fn setting_apart(
    here: &Explanation,
    before: &Explanation,
    name: impl Fn(Action) -> String,
) -> Vec<String> {
    let (begun, ended) = (only_in(here, before), only_in(before, here));
    if !begun.is_empty() {
        by_rule(&begun, "", name)
    } else if !ended.is_empty() {
        by_rule(&ended, " ends", name)
    } else {
        // The same switch or item, at other odds.
        let unscored = causes(here).filter(|reason| reason.layer.is_none());
        unscored.map(|reason| format!("{}: {}", name(reason.action), reason.why)).collect()
    }
}

fn causes(explanation: &Explanation) -> impl Iterator<Item = Reason> {
    explanation.reasons.iter().copied().filter(|reason| !reason.is_cancellation())
}

fn only_in(one: &Explanation, other: &Explanation) -> Vec<Reason> {
    causes(one).filter(|own| !other.reasons.iter().any(|known| are_alike(own, known))).collect()
}

fn are_alike(one: &Reason, other: &Reason) -> bool {
    // How often a switch or an item is reached follows the scores: that is no cause.
    one.is_same_but_for_odds(other)
        && (one.layer.is_none() || (one.odds - other.odds).abs() < ROUNDING)
}

/// A line for each rule, with all the actions that it bears on.
fn by_rule(reasons: &[Reason], verb: &str, name: impl Fn(Action) -> String) -> Vec<String> {
    let mut rules: Vec<(Reason, Vec<String>)> = Vec::new();
    for &reason in reasons {
        match rules
            .iter_mut()
            .find(|(rule, _)| (rule.layer, rule.why) == (reason.layer, reason.why))
        {
            Some((_, names)) => names.push(name(reason.action)),
            None => rules.push((reason, vec![name(reason.action)])),
        }
    }
    let line = |(rule, mut names): (Reason, Vec<String>)| {
        names.dedup();
        let layer = rule.layer.map(|layer| format!("{layer} on ")).unwrap_or_default();
        format!("{layer}{}{verb}: {}", names.join(", "), rule.why)
    };
    rules.into_iter().map(line).collect()
}
