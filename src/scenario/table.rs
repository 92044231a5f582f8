//! A table of keys, which remembers those that were asked for so as to refuse the rest.

use super::syntax::{Node, Value};
use super::{Error, Field, Result, names};

/// See [`Field::table`].
#[derive(Debug)]
pub struct Table<'a> {
    field: Field<'a>,
    entries: &'a [(String, Node)],
    asked: Vec<&'static str>,
    inherited: Vec<(&'static str, Field<'a>)>,
}

impl<'a> Table<'a> {
    pub(super) fn open(field: Field<'a>) -> Result<Self> {
        let entries = match field.value() {
            None => &[][..],
            Some(Value::Table(entries)) => entries,
            Some(_) => return Err(field.error("expected a table of keys")),
        };
        Ok(Self { field, entries, asked: Vec::new(), inherited: Vec::new() })
    }

    /// The value of a key, in any case and with any separators. It may not have been given.
    pub fn get(&mut self, key: &'static str) -> Field<'a> {
        self.asked.push(key);
        let node = self.entries.iter().find(|(typed, _)| names::same(typed, key));
        let inherited = self.inherited.iter().find(|&&(other, _)| other == key);
        inherited.map_or(self.field.child(key, node.map(|(_, node)| node), self.entries), |it| it.1)
    }

    /// Takes a key that was given in another table as if it had been given here.
    pub fn inherit(&mut self, key: &'static str, field: Field<'a>) -> Result<()> {
        if self.get(key).is_given() {
            return Err(field.error("this is given twice for one Pokémon"));
        }
        self.inherited.push((key, field));
        Ok(())
    }

    /// The table itself, to blame for a fault that is no one key's.
    pub fn field(&self) -> Field<'a> {
        self.field
    }

    pub(super) fn close(self) -> Result<()> {
        let mut seen = Vec::new();
        for (typed, Node { line, .. }) in self.entries {
            let Some(key) = self.asked.iter().find(|key| names::same(typed, key)) else {
                return Err(Error::at(*line, names::unknown("key", typed, self.asked.clone())));
            };
            if seen.contains(key) {
                return Err(Error::at(*line, format_args!("{key} is given twice")));
            }
            seen.push(key);
        }
        Ok(())
    }
}
