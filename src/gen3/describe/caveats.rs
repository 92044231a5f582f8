//! What a prediction leaves out, and what can come between it and the KO.

use std::borrow::Cow;

use crate::gen3::battle::{Battle, Position};
use crate::gen3::data::{Effect, Species, Tables};
use crate::prediction::Caveat;

pub const NO_ONE_LEFT: Caveat = Caveat::Condition(Cow::Borrowed("No one is left to come in."));
pub const NO_MOVE_CHOICE: Caveat =
    Caveat::Unmodelled(Cow::Borrowed("Gen 3 move choice, items and voluntary switches."));

const AS_THINGS_STAND: &str =
    "A change to your defenses, a screen or the weather before the KO can alter this.";
const BOTH_FAINT: &str = "If yours faints too, you replace it first, and the enemy weighs its bench \
    against your newcomer, with no last move.";
const BOTH_ENEMIES_FAINT: &str = "If one move KOs both, the second is replaced with no last move.";
const CALLED_MOVE: &str =
    "After a move that calls another, such as Metronome, the called move counts.";
const DEOXYS: &str = "Deoxys's stats after a level-up, which differ by game.";

const CALLERS: [Effect; 5] = [
    Effect::METRONOME,
    Effect::MIRROR_MOVE,
    Effect::SLEEP_TALK,
    Effect::NATURE_POWER,
    Effect::ASSIST,
];

/// `may_change` says that the KO is yet to come, and that the damage estimate will decide.
pub fn of(tables: &Tables, battle: &Battle, may_change: bool) -> Vec<Caveat> {
    let mut players = Position::PLAYERS.into_iter().filter_map(|position| battle.present(position));
    let knows = |positions: &[Position], effects: &[Effect]| {
        let present = positions.iter().filter_map(|&position| battle.present(position));
        let mut moves = present.flat_map(|pokemon| pokemon.moves).flatten();
        moves.any(|id| effects.contains(&tables.move_data(id).effect))
    };
    let stands = |position| battle.present(position).is_some_and(|pokemon| pokemon.hp > 0);
    let two_stand = stands(Position::EnemyLeft) && stands(Position::EnemyRight);
    let may_fall = battle.is_down(Position::PlayerLeft)
        || knows(&Position::ALL, &[Effect::EXPLOSION]) && battle.ai_positions().all(stands);
    let has_deoxys = players.any(|pokemon| pokemon.species == Species::DEOXYS);
    [
        (may_change, Caveat::Condition(AS_THINGS_STAND.into())),
        (may_fall, Caveat::Condition(BOTH_FAINT.into())),
        (two_stand, Caveat::Condition(BOTH_ENEMIES_FAINT.into())),
        (may_change && knows(&Position::PLAYERS, &CALLERS), Caveat::Condition(CALLED_MOVE.into())),
        (may_change && has_deoxys, Caveat::Unmodelled(DEOXYS.into())),
    ]
    .into_iter()
    .filter_map(|(applies, caveat)| applies.then_some(caveat))
    .collect()
}
