//! The species and moves of one game: Gen 9's, with what a hack or a scenario changes.

use super::moves::MOVES;
use super::species::SPECIES;
use super::{Move, MoveData, Species};
use crate::scenario::names;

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

    /// Changes a species.
    pub fn change_species(
        &mut self,
        name: &str,
        change: impl FnOnce(&mut Species),
    ) -> Result<(), String> {
        let mut species = self.find_species(name)?.clone();
        change(&mut species);
        self.set_species(species);
        Ok(())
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
        // Damage calculators name the form that Showdown leaves bare.
        let name = if names::same(name, "Aegislash-Shield") { "Aegislash" } else { name };
        let species = self.species.iter().chain(&*SPECIES);
        names::find("species", name, species.map(|species| (&*species.name, species)))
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
