//! One value of a scenario, which may not have been given.

use std::fmt::Display;
use std::ops::RangeInclusive;

use super::syntax::{Node, Value};
use super::{Error, Result, Table, names};

/// A key's value. Each way of reading it gives `None`, or nothing, if the key was left out.
#[derive(Clone, Copy, Debug)]
pub struct Field<'a> {
    key: &'a str,
    /// Its own line, or else that of the table which lacks it.
    line: usize,
    value: Option<&'a Value>,
    /// Where a key that is missing may stand misspelt.
    siblings: &'a [(String, Node)],
}

impl<'a> Field<'a> {
    pub(super) fn root(node: &'a Node) -> Self {
        Self { key: "scenario", line: node.line, value: Some(&node.value), siblings: &[] }
    }

    pub(super) fn child(
        self,
        key: &'a str,
        node: Option<&'a Node>,
        siblings: &'a [(String, Node)],
    ) -> Self {
        let value = node.map(|node| &node.value).filter(|value| !matches!(value, Value::Nothing));
        Self { key, line: node.map_or(self.line, |node| node.line), value, siblings }
    }

    pub(super) fn value(self) -> Option<&'a Value> {
        self.value
    }

    /// The same, as if it had been left out.
    pub fn overridden(self) -> Self {
        Self { value: None, ..self }
    }

    /// Whether it is there at all.
    pub fn is_given(self) -> bool {
        self.value.is_some()
    }

    /// Whether it is a table of keys.
    pub fn is_table(self) -> bool {
        matches!(self.value, Some(Value::Table(_)))
    }

    /// A fault in it.
    pub fn error(self, cause: impl Display) -> Error {
        Error::at(self.line, format_args!("{}: {cause}", self.key))
    }

    /// A fault on a line of its text, from 0. A text of several lines starts below its key.
    pub fn error_within(self, line: usize, cause: impl Display) -> Error {
        self.error(format_args!("on its line {}, {cause}", line + 1))
    }

    /// The fault of having left it out, or misspelt its key.
    pub fn missing(self) -> Error {
        match self.siblings.iter().find(|(typed, _)| names::is_misspelling(typed, self.key)) {
            Some((typed, node)) => Error::at(node.line, names::unknown("key", typed, [self.key])),
            None => Error::at(self.line, format_args!("{} is missing", self.key)),
        }
    }

    /// Reads what can't be left out: `field.required(|level| level.number(1..=100))`.
    pub fn required<T>(self, read: impl FnOnce(Self) -> Result<Option<T>>) -> Result<T> {
        read(self)?.ok_or_else(|| self.missing())
    }

    /// Reads it as a table, in which a key that `read` doesn't ask for is an error.
    /// A table that was left out is an empty one.
    pub fn table<T>(self, read: impl FnOnce(&mut Table<'a>) -> Result<T>) -> Result<T> {
        let mut table = Table::open(self)?;
        let value = read(&mut table)?;
        table.close().map(|()| value)
    }

    /// Reads it as a table whose keys are names: each key, and its value.
    pub fn entries(self) -> Result<Vec<(&'a str, Self)>> {
        match self.value {
            None => Ok(Vec::new()),
            Some(Value::Table(entries)) => {
                let entry =
                    |(key, node): &'a (String, _)| (&**key, self.child(key, Some(node), &[]));
                Ok(entries.iter().map(entry).collect())
            }
            Some(_) => Err(self.error("expected a table of keys")),
        }
    }

    /// Reads it as a list of at most `limit`. A single value is a list of one.
    pub fn list(self, limit: usize) -> Result<Vec<Self>> {
        match self.value {
            None => Ok(Vec::new()),
            Some(Value::List(items)) if items.len() > limit => {
                Err(self
                    .error(format_args!("it has {} entries, and the most is {limit}", items.len())))
            }
            Some(Value::List(items)) => {
                Ok(items.iter().map(|item| self.child(self.key, Some(item), &[])).collect())
            }
            Some(_) => Ok(vec![self]),
        }
    }

    /// Reads it as text, without the space around it.
    pub fn text(self) -> Result<Option<&'a str>> {
        match self.value {
            None => Ok(None),
            Some(Value::Text(text)) => Ok(Some(text.trim())),
            Some(_) => Err(self.error("expected one name or number")),
        }
    }

    /// Reads it as true or false.
    pub fn flag(self) -> Result<Option<bool>> {
        match self.value {
            Some(&Value::Flag(flag)) => Ok(Some(flag)),
            _ => self
                .named("answer", [("true", true), ("false", false), ("yes", true), ("no", false)]),
        }
    }

    /// Reads it as a whole number in a range.
    pub fn number<T>(self, range: RangeInclusive<T>) -> Result<Option<T>>
    where
        T: TryFrom<i64> + PartialOrd + Display,
    {
        let Some(text) = self.text()? else { return Ok(None) };
        // Some JSON writers make every number a float.
        let number = text.strip_suffix(".0").unwrap_or(text).parse::<i64>().ok();
        let number = number.and_then(|number| T::try_from(number).ok());
        number.filter(|number| range.contains(number)).map(Some).ok_or_else(|| {
            let (low, high, text) = (range.start(), range.end(), names::quoted(text));
            self.error(format_args!("expected a whole number from {low} to {high}, not {text}"))
        })
    }

    /// Reads it as the name of one of the `known`, which are each a `what`, such as "move".
    pub fn named<'name, T>(
        self,
        what: &str,
        known: impl IntoIterator<Item = (&'name str, T), IntoIter: Clone>,
    ) -> Result<Option<T>> {
        let find = |typed| names::find(what, typed, known).map_err(|cause| self.error(cause));
        self.text()?.map(find).transpose()
    }

    /// Like [`Self::named`], where "none" or "" is as good as leaving it out.
    pub fn named_or_none<'name, T>(
        self,
        what: &str,
        known: impl IntoIterator<Item = (&'name str, T), IntoIter: Clone>,
    ) -> Result<Option<T>> {
        let is_none = |text| names::same(text, "none") || names::same(text, "");
        if self.text()?.is_some_and(is_none) { Ok(None) } else { self.named(what, known) }
    }
}
