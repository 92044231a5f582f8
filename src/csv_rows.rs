//! The tables in `data/`, to and from CSV.

use std::borrow::Cow;

use serde::Serialize;
use serde::de::DeserializeOwned;

/// Parses a table, unless it is malformed.
pub fn from_csv<Row: DeserializeOwned>(text: &str) -> Option<Vec<Row>> {
    csv::Reader::from_reader(text.as_bytes()).into_deserialize().collect::<Result<_, _>>().ok()
}

/// Parses a table, unless it is malformed or has another number of rows.
pub fn counted_rows<Row: DeserializeOwned>(text: &str, count: usize) -> Option<Vec<Row>> {
    from_csv(text).filter(|rows| rows.len() == count)
}

/// Whether the names in these tables are safe on a terminal. Those that are built in are.
pub fn is_printable(tables: &[Cow<'static, str>]) -> bool {
    // By the field, since a line break can be quoted.
    let has_controls = |text: &Cow<str>| {
        let mut format = csv::ReaderBuilder::new();
        let rows = format.has_headers(false).flexible(true).from_reader(text.as_bytes());
        rows.into_records().flatten().any(|row| row.as_slice().contains(char::is_control))
    };
    !tables.iter().filter(|text| matches!(text, Cow::Owned(_))).any(has_controls)
}

/// Writes rows as [`from_csv`] reads them.
pub fn to_csv(rows: &[impl Serialize]) -> String {
    let mut writer = csv::Writer::from_writer(Vec::new());
    rows.iter().try_for_each(|row| writer.serialize(row)).expect("a row is flat");
    String::from_utf8(writer.into_inner().expect("memory takes any write")).expect("CSV is text")
}

/// A line of a built-in table in which no cell has a comma. Nothing is copied, so it starts fast.
pub fn cells<const N: usize>(line: &str) -> [&str; N] {
    let mut cells = line.split(',');
    std::array::from_fn(|_| cells.next().expect("a built-in table has every column"))
}
