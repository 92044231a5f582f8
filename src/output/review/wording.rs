//! Wording that the text and the page share.

use crate::ending::Ending;
use crate::output::wording::{self, percent};
use crate::review::{Conclusion, FightTally, Impossibility, Reach, Row, Summary, Surprise};

pub fn count(number: u64, thing: &str) -> String {
    format!("{number} {thing}{}", if number == 1 { "" } else { "s" })
}

pub fn totals(summary: &Summary) -> String {
    let asides = [
        (summary.abandoned, "abandoned"),
        (summary.repeats, "replaying a saved roll, and not counted as evidence"),
        (summary.not_judged, "more not judged"),
    ];
    let mut parts = vec![format!(
        "{} and {}",
        count(summary.trainer_turns, "trainer turn"),
        count(summary.wild_turns, "wild turn")
    )];
    parts.extend(
        asides
            .iter()
            .filter(|(number, _)| *number > 0)
            .map(|(number, what)| format!("{number} {what}")),
    );
    parts.extend((summary.jumps > 0).then(|| count(summary.jumps, "reload")));
    parts.extend((summary.gaps > 0).then(|| count(summary.gaps, "gap")));
    parts.extend(
        summary.only_replacements.then(|| "in Gen 3, only turns with a replacement count".into()),
    );
    parts.join("; ") + "."
}

pub fn record(fight: &FightTally) -> String {
    let mut text =
        format!("{}: {} won, {} lost.", count(fight.attempts, "attempt"), fight.wins, fight.losses);
    if let Some(fewest) = fight.fewest_turns {
        let mean = fight.turns_in_wins as f64 / fight.whole_wins as f64;
        text += &format!(" A win took {mean:.1} turns, and the best {fewest}.");
    }
    text
}

pub fn killers(fight: &FightTally) -> Option<String> {
    let mut killers: Vec<_> = fight.killers.iter().collect();
    killers.sort_by_key(|(_, times)| std::cmp::Reverse(**times));
    let listed: Vec<_> = killers.iter().map(|(name, times)| format!("{name} ×{times}")).collect();
    (!listed.is_empty()).then(|| format!("Lost after {}.", listed.join(", ")))
}

pub fn surprise(surprise: &Surprise) -> String {
    let Surprise { bits, expected, .. } = surprise;
    format!(
        "{bits:.1} bits of surprise, where chance alone gives {expected:.1} ± {:.1}",
        surprise.spread()
    )
}

/// Where a turn is in its file.
pub fn place(row: &Row) -> String {
    let frame = row.frame.map(|frame| format!(", frame {frame}")).unwrap_or_default();
    format!("{:?}, decision {}{frame}", row.file, row.number)
}

pub fn deed(row: &Row) -> String {
    let action = row.action.as_ref().map_or("not seen".into(), wording::action);
    format!("{}, turn {}, {}: {action}", row.opponent, row.turn, row.enemy)
}

pub fn odds(row: &Row) -> String {
    row.probability
        .map(|odds| if odds > 0.0 { percent(odds) } else { "IMPOSSIBLE".into() })
        .unwrap_or_default()
}

/// Why an outcome was impossible, a line at a time.
pub fn objections(turn: &Impossibility) -> Vec<String> {
    let possible: Vec<_> = turn.possible.iter().map(wording::action).collect();
    let reason = |reason| {
        format!("{} {}", wording::reason_figures(reason).trim(), wording::reason_cause(reason))
    };
    turn.reasons.iter().map(reason).chain([format!("Possible: {}", possible.join(", "))]).collect()
}

/// How far a run got. A movie that has desynced stops having battles long before its end.
pub fn reach(last: &Reach, frames: Option<u64>) -> String {
    let when = match (last.frame, frames) {
        (Some(frame), Some(frames)) => {
            format!(" at frame {frame} of {frames} ({}%)", 100 * frame / frames.max(1))
        }
        (Some(frame), None) => format!(" at frame {frame}"),
        (None, _) => String::new(),
    };
    let ending = match last.ending {
        Some(Ending::Won) => "was won",
        Some(Ending::Lost) => "was lost",
        Some(Ending::Other) => "was left",
        None => "had not ended",
    };
    format!("The last decision was{when} against {}, and that fight {ending}.", last.opponent)
}

/// Only a movie has `frames`.
pub fn verdict(summary: &Summary, frames: Option<u64>, conclusion: &Conclusion) -> String {
    let mut lines = vec![match conclusion {
        Conclusion::Verified if summary.not_judged > 0 => {
            format!(
                "VERIFIED, but for {} not judged: the rest were all possible.",
                count(summary.not_judged, "turn")
            )
        }
        Conclusion::Verified => {
            "VERIFIED: every AI decision was one that the game can make.".into()
        }
        Conclusion::Impossible => {
            format!("FAILED: {}.", count(summary.impossible.len() as u64, "impossible decision"))
        }
        Conclusion::Inconclusive(cause) => format!("NO VERDICT: {cause}."),
    }];
    lines.push(
        "This covers the AI's choices only: not damage, luck, or the rest of the run.".into(),
    );
    lines.extend(
        summary
            .only_replacements
            .then(|| "In Gen 3 it covers only replacements: moves are not predicted.".into()),
    );
    lines.extend(
        frames.is_none().then(|| "A recording has only the turns that opened a menu.".into()),
    );
    lines.extend(
        summary
            .assumed
            .then(|| "The ROM was not checked, and is assumed to be the retail game.".into()),
    );
    lines.join("\n")
}
