//! Damage and thresholds, in words.

use super::{action, figure, percent, range};
use crate::prediction::{Attack, Band, Faster};

/// What one hit does, and what a critical hit does.
pub fn damage_ranges(attack: &Attack) -> [String; 2] {
    [[attack.min, attack.max], [attack.crit_min, attack.crit_max]]
        .map(|bounds| if bounds[0] == u16::MAX { "KO".into() } else { range(bounds) })
}

/// The fewest uses that can knock the target out, and the chance that they do: "2HKO 38.5%".
pub fn knockout(attack: &Attack) -> Option<String> {
    let (uses, odds) = (1..).zip(attack.ko?).find(|&(_, odds)| odds > 0.0)?;
    Some(format!("{uses}HKO {}", percent(odds)))
}

/// Who moves first, between moves of equal priority.
pub fn faster(faster: Faster) -> &'static str {
    match faster {
        Faster::Player => "You are faster.",
        Faster::Enemy => "The enemy is faster.",
        Faster::Tie => "It is a speed tie.",
    }
}

/// Such as "17 HP or less", for one of `all` the bands.
pub fn band_hp(band: &Band, all: &[Band]) -> String {
    match band.hp {
        [low, high] if low == high => format!("{low} HP"),
        [1, high] => format!("{high} HP or less"),
        [low, _] if all.last() == Some(band) => format!("{low} HP or more"),
        bounds => format!("{} HP", range(bounds)),
    }
}

/// Such as "Stomp 78.1%, Rollout 21.9%".
pub fn band_odds(band: &Band) -> String {
    let each =
        band.actions.iter().map(|one| format!("{} {}", action(&one.action), figure(one.figure)));
    each.collect::<Vec<_>>().join(", ")
}
