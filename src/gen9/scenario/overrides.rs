//! `[overrides]`: the moves and species that a hack changes or adds, and its own abilities and items.

use super::values::{self, printable, replace, variants};
use crate::gen9::battle::Set;
use crate::gen9::data::{Ability, Aim, Dex, Flags, Item, Move, MoveData, Species, Stats, Types};
use crate::scenario::{Field, Result, names};

/// The names that a scenario can use.
pub struct Rules {
    pub dex: Dex,
    abilities: Vec<String>,
    items: Vec<String>,
}

impl Rules {
    pub fn read(overrides: Field, dex: Dex) -> Result<Self> {
        overrides.table(|table| {
            let own = |field: Field| -> Result<Vec<String>> {
                let names = field.list(100)?.into_iter();
                names.map(|name| name.required(Field::text).map(printable)).collect()
            };
            let mut rules = Self {
                dex,
                abilities: own(table.get("abilities"))?,
                items: own(table.get("items"))?,
            };
            for (name, field) in table.get("moves").entries()? {
                rules.dex.set_move(changed_move(name, field, &rules.dex)?);
            }
            for (name, field) in table.get("species").entries()? {
                rules.dex.set_species(changed_species(name, field, &rules.dex)?);
            }
            Ok(rules)
        })
    }

    pub fn give_ability(&self, set: &mut Set, name: &str) -> std::result::Result<(), String> {
        let known = Ability::all().chain([("none", Ability::None)]);
        set.ability = Some(match own(&self.abilities, name, set) {
            true => Ability::None,
            false => names::find("ability", name, known).map_err(hint("abilities"))?,
        });
        Ok(())
    }

    pub fn give_item(&self, set: &mut Set, name: &str) -> std::result::Result<(), String> {
        let known = ["", "none"].map(|name| (name, Item::None)).into_iter().chain(Item::all());
        set.item = match own(&self.items, name, set) {
            true => Item::Other,
            false => names::find("item", name, known).map_err(hint("items"))?,
        };
        Ok(())
    }
}

/// Whether the scenario declared this name. If so, the set carries it as not modelled.
fn own(declared: &[String], name: &str, set: &mut Set) -> bool {
    let found = declared.iter().find(|own| names::same(own, name));
    set.unmodelled.extend(found.cloned());
    found.is_some()
}

fn hint(key: &str) -> impl Fn(String) -> String {
    move |cause| format!("{cause} (list a hack's own in overrides.{key})")
}

fn changed_move(name: &str, field: Field, dex: &Dex) -> Result<MoveData> {
    field.table(|table| {
        let [kind, category, power] = ["type", "category", "power"].map(|key| table.get(key));
        let mut data = match dex.find_move(name) {
            Ok(known) => known.clone(),
            Err(_) if kind.is_given() && category.is_given() => MoveData {
                id: Move::Other,
                name: printable(name).into(),
                power: 0,
                flags: Flags::empty(),
                ..Move::Other.standard().clone()
            },
            Err(cause) => {
                return Err(field.error(cause + " (a new move needs a type and a category)"));
            }
        };
        replace(&mut data.kind, kind.named("type", variants())?);
        replace(&mut data.category, category.named("category", variants())?);
        replace(&mut data.power, power.number(0..=255)?);
        replace(&mut data.priority, table.get("priority").number(-7..=5)?);
        replace(&mut data.aim, table.get("target").named("target", variants::<Aim>())?);
        replace(&mut data.hits, values::range(table.get("hits"), 1..=10)?);
        let flags = table.get("flags");
        if flags.is_given() {
            data.flags = values::flags(flags, "flag")?;
        }
        Ok(data)
    })
}

fn changed_species(name: &str, field: Field, dex: &Dex) -> Result<Species> {
    field.table(|table| {
        let [types, base_stats] = ["types", "base_stats"].map(|key| table.get(key));
        let mut species = match dex.find_species(name) {
            Ok(known) => known.clone(),
            Err(_) if types.is_given() && base_stats.is_given() => Species {
                name: printable(name).into(),
                family: "",
                types: Types::new(),
                base_stats: Stats::default(),
                weight: 500,
                evolves: false,
                ability: Ability::None,
                gender: None,
            },
            Err(cause) => {
                return Err(field.error(cause + " (a new species needs types and base_stats)"));
            }
        };
        replace(&mut species.types, values::types(types)?);
        values::stats(base_stats, &mut species.base_stats, [1, 255])?;
        if species.base_stats.0.contains(&0) {
            return Err(base_stats.error("a new species needs all six"));
        }
        replace(&mut species.ability, table.get("ability").named("ability", Ability::all())?);
        replace(&mut species.weight, table.get("weight").number(1..=999_u16)?.map(|kg| kg * 10));
        replace(&mut species.evolves, table.get("evolves").flag()?);
        Ok(species)
    })
}
