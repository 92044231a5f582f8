//! The keys of the field, and of each side of it.

use super::values::{replace, variants};
use crate::gen9::battle::{self, Side, Terrain, Weather};
use crate::scenario::{Field, Result, Sky, Table, spellings};

/// The top level's keys, laid over what a trainer brings.
pub fn read(top: &mut Table, mut field: battle::Field) -> Result<battle::Field> {
    let (sky, terrain) = (top.get("weather"), top.get("terrain"));
    if sky.is_given() {
        field.weather = weather(sky)?;
    }
    if terrain.is_given() {
        const KNOWN: [(&[&str], Terrain); 4] = [
            (&["electric", "Electric Terrain"], Terrain::Electric),
            (&["grassy", "Grassy Terrain"], Terrain::Grassy),
            (&["misty", "Misty Terrain"], Terrain::Misty),
            (&["psychic", "Psychic Terrain"], Terrain::Psychic),
        ];
        field.terrain = terrain.named_or_none("terrain", spellings(&KNOWN))?;
    }
    replace(&mut field.trick_room, top.get("trick_room").flag()?);
    replace(&mut field.magic_room, top.get("magic_room").flag()?);
    replace(&mut field.wonder_room, top.get("wonder_room").flag()?);
    replace(&mut field.gravity, top.get("gravity").flag()?);
    Ok(field)
}

fn weather(field: Field) -> Result<Option<Weather>> {
    field.named("weather", variants()).or_else(|_| {
        Ok(field.sky()?.map(|sky| match sky {
            Sky::Rain => Weather::Rain,
            Sky::Sun => Weather::Sun,
            Sky::Sandstorm => Weather::Sand,
            Sky::Hail => Weather::Hail,
            Sky::Snow => Weather::Snow,
        }))
    })
}

/// A side's `field`, in which each mention of Spikes is a layer.
/// It adds to what a trainer brings.
pub fn lay_on_side(field: Field, side: &mut Side, own: &[&'static str]) -> Result<()> {
    type Lay = fn(&mut Side);
    const KNOWN: [(&str, Lay); 9] = [
        ("Reflect", |side| side.reflect = true),
        ("Light Screen", |side| side.light_screen = true),
        ("Aurora Veil", |side| side.aurora_veil = true),
        ("Tailwind", |side| side.tailwind = true),
        ("Safeguard", |side| side.safeguard = true),
        ("Stealth Rock", |side| side.stealth_rock = true),
        ("Sticky Web", |side| side.sticky_web = true),
        ("Spikes", |side| side.spikes += 1),
        ("Toxic Spikes", |side| side.toxic_spikes += 1),
    ];
    for name in field.list(12)? {
        let shared = KNOWN.into_iter().map(|(name, lay)| (name, (name, Some(lay))));
        let known = shared.chain(own.iter().map(|&name| (name, (name, None))));
        match name.required(|name| name.named("field effect", known))? {
            (_, Some(lay)) => lay(side),
            (name, None) => side.own_effects.push(name),
        }
    }
    if side.spikes > 3 || side.toxic_spikes > 2 {
        return Err(field.error("Spikes has at most 3 layers, and Toxic Spikes 2"));
    }
    Ok(())
}
