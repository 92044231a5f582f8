//! Values that every game spells alike.

use super::{Field, Result, names};

/// A status that outlasts switching. Its text is the games' abbreviation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(ascii_case_insensitive)]
#[expect(missing_docs, reason = "the names are the documentation")]
pub enum Ailment {
    #[strum(to_string = "SLP")]
    Sleep,
    #[strum(to_string = "PSN")]
    Poison,
    #[strum(to_string = "TOX")]
    Toxic,
    #[strum(to_string = "BRN")]
    Burn,
    #[strum(to_string = "FRZ")]
    Freeze,
    #[strum(to_string = "PAR")]
    Paralysis,
}

/// The weather. A game refuses any that it doesn't have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names are the documentation")]
pub enum Sky {
    Rain,
    Sun,
    Sandstorm,
    Hail,
    Snow,
}

impl Field<'_> {
    /// Reads it as a status. "none" and "healthy" are as good as leaving it out.
    pub fn ailment(self) -> Result<Option<Ailment>> {
        use Ailment::*;
        let known: [(&[&str], _); 7] = [
            (&["healthy", "ok"], None),
            (&["sleep", "asleep", "slp"], Some(Sleep)),
            (&["poison", "poisoned", "psn"], Some(Poison)),
            (&["toxic", "badly poisoned", "bad poison", "tox"], Some(Toxic)),
            (&["burn", "burned", "brn"], Some(Burn)),
            (&["freeze", "frozen", "frz"], Some(Freeze)),
            (&["paralysis", "paralyzed", "par"], Some(Paralysis)),
        ];
        Ok(self.named_or_none("status", spellings(&known))?.flatten())
    }

    /// Reads it as the weather. "none" and "clear" are as good as leaving it out.
    pub fn sky(self) -> Result<Option<Sky>> {
        use Sky::*;
        let known: [(&[&str], _); 6] = [
            (&["clear"], None),
            (&["rain", "Rain Dance"], Some(Rain)),
            (&["sun", "sunny", "Sunny Day"], Some(Sun)),
            (&["sandstorm", "sand"], Some(Sandstorm)),
            (&["hail"], Some(Hail)),
            (&["snow"], Some(Snow)),
        ];
        Ok(self.named_or_none("weather", spellings(&known))?.flatten())
    }

    /// Reads it as at most `limit` different slots out of `count`, and gives their indices.
    pub fn slots(self, limit: usize, count: usize) -> Result<Vec<usize>> {
        let mut indices = Vec::new();
        for slot in self.list(limit)? {
            let number = slot.required(|slot| slot.number(1..=count))?;
            if indices.contains(&(number - 1)) {
                return Err(slot.error(format_args!("slot {number} is given twice")));
            }
            indices.push(number - 1);
        }
        Ok(indices)
    }

    /// Refuses it, as the HP of one that `fainted` names, unless it is 0 or left out.
    pub fn hp_of_the_fainted(self) -> Result<()> {
        self.number(0..=0_u8).map(drop).map_err(|_| self.error("this Pokémon is among the fainted"))
    }

    /// Reads it as the Pack: a table of counts by name, or a list of names.
    pub fn bag<'name, T>(
        self,
        items: impl Iterator<Item = (&'name str, T)> + Clone,
        most: u16,
    ) -> Result<Vec<(T, u16)>> {
        if !self.is_table() {
            let one =
                |name: Self| Ok((name.required(|name| name.named("item", items.clone()))?, 1));
            return self.list(1 << 11)?.into_iter().map(one).collect();
        }
        let counted = |(name, count): (&str, Self)| {
            let item = names::find("item", name, items.clone()).map_err(|cause| count.error(cause));
            Ok((item?, count.required(|count| count.number(0..=most))?))
        };
        self.entries()?.into_iter().map(counted).collect()
    }
}

/// Pairs each of a value's several names with it, for [`Field::named`].
pub fn spellings<'a, T: Copy>(
    known: &'a [(&'a [&'a str], T)],
) -> impl Iterator<Item = (&'a str, T)> + Clone {
    known.iter().flat_map(|&(names, value)| names.iter().map(move |&name| (name, value)))
}
