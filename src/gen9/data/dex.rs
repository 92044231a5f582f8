//! The species and moves of one game: Gen 9's, with what a hack or a scenario changes.

use super::moves::MOVES;
use super::species::SPECIES;
use super::{Move, MoveData, Species};
use crate::scenario::names;

/// Forms that guides and damage calculators name in full, and that Showdown leaves bare.
const BARE_FORMS: [&str; 14] = [
    "Aegislash-Shield",
    "Darmanitan-Standard",
    "Enamorus-Incarnate",
    "Giratina-Altered",
    "Landorus-Incarnate",
    "Lycanroc-Midday",
    "Mimikyu-Disguised",
    "Palafin-Zero",
    "Shaymin-Land",
    "Thundurus-Incarnate",
    "Tornadus-Incarnate",
    "Toxtricity-Amped",
    "Urshifu-Single-Strike",
    "Wishiwashi-Solo",
];

/// Gen 9's species and moves, and the changes to them.
#[derive(Clone, Debug, Default)]
pub struct Dex {
    moves: Vec<MoveData>,
    species: Vec<Species>,
}

impl Dex {
    /// Adds a move, or changes the one of that name.
    pub fn set_move(&mut self, changed: MoveData) {
        self.moves.insert(0, changed);
    }

    /// Adds a species, or changes the one of that name.
    pub fn set_species(&mut self, changed: Species) {
        self.species.insert(0, changed);
    }

    /// Changes a move.
    pub fn change_move(&mut self, id: Move, change: impl FnOnce(&mut MoveData)) {
        let mut data = self.move_data(id).clone();
        change(&mut data);
        self.set_move(data);
    }

    /// A move, as this game has it.
    pub fn move_data(&self, id: Move) -> &MoveData {
        self.moves.iter().find(|data| data.id == id).unwrap_or(id.standard())
    }

    /// The move of this name. The error offers the nearest spelling.
    pub fn find_move(&self, name: &str) -> Result<&MoveData, String> {
        let moves = self.moves.iter().chain(&*MOVES);
        names::find("move", name, moves.map(|data| (&*data.name, data)))
    }

    /// The species of this name. The error offers the nearest spelling.
    pub fn find_species(&self, name: &str) -> Result<&Species, String> {
        let in_full = BARE_FORMS.into_iter().find(|form| names::same(form, name));
        let name = in_full.and_then(|form| form.split('-').next()).unwrap_or(name);
        let species = self.species.iter().chain(&*SPECIES);
        let find = |name: &str| {
            names::find("species", name, species.clone().map(|species| (&*species.name, species)))
        };
        find(name).or_else(|cause| as_a_form(name).and_then(|name| find(&name).ok()).ok_or(cause))
    }

    /// Every species that Gen 9 or an earlier generation has.
    pub fn standard_species() -> &'static [Species] {
        &SPECIES
    }

    /// Every move that Gen 9 or an earlier generation has.
    pub fn standard_moves() -> &'static [MoveData] {
        &MOVES
    }
}

/// Showdown's name for a form as the games word it, such as "Mega Charizard X" or "Alolan Raichu".
fn as_a_form(name: &str) -> Option<String> {
    const FORMS: [(&str, &str); 6] = [
        ("Mega", "Mega"),
        ("Primal", "Primal"),
        ("Alolan", "Alola"),
        ("Galarian", "Galar"),
        ("Hisuian", "Hisui"),
        ("Paldean", "Paldea"),
    ];
    let (adjective, rest) = name.split_once(' ')?;
    let (_, form) = FORMS.into_iter().find(|(known, _)| names::same(known, adjective))?;
    let (species, letter) =
        rest.rsplit_once(' ').filter(|(_, last)| last.len() == 1).unwrap_or((rest, ""));
    Some(format!("{species}-{form}-{letter}"))
}
