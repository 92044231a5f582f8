//! TOML and JSON, as one tree in which every value knows its line.

use jsonc_parser::ast;
use jsonc_parser::common::Ranged;
use toml::de::{DeTable, DeValue};

use super::{Error, Result};

#[derive(Debug)]
pub struct Node {
    pub line: usize,
    pub value: Value,
}

#[derive(Debug)]
pub enum Value {
    /// JSON's `null`, which is as good as leaving the key out.
    Nothing,
    Flag(bool),
    /// A number too is kept as text: the field that reads it knows what to expect.
    Text(String),
    List(Vec<Node>),
    Table(Vec<(String, Node)>),
}

pub fn parse(text: &str) -> Result<Node> {
    let lines = Lines(text.match_indices('\n').map(|(at, _)| at).collect());
    // No TOML document starts with a brace, or with a comment of JSON's kind.
    if text.trim_start().starts_with(['{', '/']) {
        let parsed = jsonc_parser::parse_to_ast(text, &Default::default(), &Default::default())
            .map_err(|error| {
                Error::at(error.line_display(), format_args!("not valid JSON: {}", error.kind()))
            })?;
        parsed.value.map(|root| lines.json(root)).ok_or_else(|| Error::new("the file is empty"))
    } else {
        let root = DeTable::parse(text).map_err(|error| {
            let line = lines.of(error.span().map_or(0, |span| span.start));
            Error::at(line, format_args!("not valid TOML: {}", error.message()))
        })?;
        Ok(lines.toml(0, DeValue::Table(root.into_inner())))
    }
}

/// Where each line ends.
struct Lines(Vec<usize>);

impl Lines {
    fn of(&self, offset: usize) -> usize {
        1 + self.0.partition_point(|&end| end < offset)
    }

    fn toml(&self, offset: usize, value: DeValue) -> Node {
        let value = match value {
            DeValue::Boolean(flag) => Value::Flag(flag),
            DeValue::String(text) => Value::Text(text.into_owned()),
            DeValue::Integer(number) => Value::Text(
                i64::from_str_radix(number.as_str(), number.radix())
                    .map_or_else(|_| number.to_string(), |number| number.to_string()),
            ),
            DeValue::Float(number) => Value::Text(number.to_string()),
            DeValue::Datetime(date) => Value::Text(date.to_string()),
            DeValue::Array(items) => Value::List(
                (items.into_iter().map(|item| self.toml(item.span().start, item.into_inner())))
                    .collect(),
            ),
            DeValue::Table(entries) => Value::Table(
                (entries.into_iter())
                    .map(|(key, value)| {
                        let node = self.toml(key.span().start, value.into_inner());
                        (key.into_inner().into_owned(), node)
                    })
                    .collect(),
            ),
        };
        Node { line: self.of(offset), value }
    }

    fn json(&self, value: ast::Value) -> Node {
        let line = self.of(value.start());
        let value = match value {
            ast::Value::NullKeyword(_) => Value::Nothing,
            ast::Value::BooleanLit(flag) => Value::Flag(flag.value),
            ast::Value::StringLit(text) => Value::Text(text.value.into_owned()),
            ast::Value::NumberLit(number) => Value::Text(number.value.to_owned()),
            ast::Value::Array(items) => {
                Value::List(items.elements.into_iter().map(|item| self.json(item)).collect())
            }
            ast::Value::Object(entries) => Value::Table(
                (entries.properties.into_iter())
                    .map(|entry| (entry.name.into_string(), self.json(entry.value)))
                    .collect(),
            ),
        };
        Node { line, value }
    }
}
