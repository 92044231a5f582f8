//! Looks typed names up in the game's tables.

use strum::VariantArray;

use crate::gen3::data::{Ability, Item, Move, Species, Tables, Type};
use crate::scenario::{Field, Result};

/// The game's unused entries are named with question marks.
fn is_real<T>((name, _): &(&str, T)) -> bool {
    !name.starts_with('?')
}

pub fn species(tables: &Tables, field: Field) -> Result<Option<Species>> {
    field.named("species", Species::all().map(|id| (&*tables.species(id).name, id)).filter(is_real))
}

pub fn move_or_none(tables: &Tables, field: Field) -> Result<Option<Move>> {
    field.named_or_none("move", Move::all().map(|id| (&*tables.move_data(id).name, id)))
}

pub fn item(tables: &Tables, field: Field) -> Result<Option<Item>> {
    field.named_or_none("item", items(tables))
}

pub fn items(tables: &Tables) -> impl Iterator<Item = (&str, Item)> + Clone {
    Item::all().filter_map(|id| Some((&*tables.item(id)?.name, id))).filter(is_real)
}

pub fn ability(tables: &Tables, field: Field) -> Result<Option<Ability>> {
    field.named_or_none("ability", Ability::all().map(|id| (tables.ability_name(id), id)))
}

pub fn kind(field: Field) -> Result<Option<Type>> {
    field.named("type", Type::VARIANTS.iter().map(|&kind| (kind.into(), kind)))
}
