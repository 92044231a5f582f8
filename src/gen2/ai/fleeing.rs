//! Wild Pokémon that run away.

use super::scene::Scene;
use super::{Action, Change};
use crate::dice::Chance::Low;
use crate::dice::Dice;
use crate::gen2::data::Species;

/// pokecrystal `OftenFleeMons`.
const OFTEN: [Species; 8] = [
    Species::CUBONE,
    Species::ARTICUNO,
    Species::ZAPDOS,
    Species::MOLTRES,
    Species::QUAGSIRE,
    Species::DELIBIRD,
    Species::PHANPY,
    Species::TEDDIURSA,
];

/// pokecrystal `SometimesFleeMons`.
const SOMETIMES: [Species; 13] = [
    Species::MAGNEMITE,
    Species::GRIMER,
    Species::TANGELA,
    Species::MR_MIME,
    Species::EEVEE,
    Species::PORYGON,
    Species::DRATINI,
    Species::DRAGONAIR,
    Species::TOGETIC,
    Species::UMBREON,
    Species::UNOWN,
    Species::SNUBBULL,
    Species::HERACROSS,
];

/// pokecrystal `TryEnemyFlee`.
pub fn try_to_flee(scene: &Scene, dice: &mut Dice) -> Option<Change> {
    if scene.enemy_is_trapped() || scene.enemy.status.is_helpless() {
        return None;
    }
    let species = scene.enemy.species;
    let roams = matches!(species, Species::RAIKOU | Species::ENTEI)
        || (species == Species::SUICUNE && !scene.is_crystal());
    let why = if roams {
        "its species always flees, unless trapped, asleep or frozen first"
    } else if OFTEN.contains(&species) && dice.rolls(Low(128)) {
        "its species often flees, unless trapped, asleep or frozen first"
    } else if SOMETIMES.contains(&species) && dice.rolls(Low(26)) {
        "its species sometimes flees, unless trapped, asleep or frozen first"
    } else {
        return None;
    };
    Some((Action::Flee, why))
}
