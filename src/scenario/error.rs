//! What is wrong with a scenario.

use std::fmt::{self, Display};

/// What reading a scenario gives.
pub type Result<T> = std::result::Result<T, Error>;

/// A fault, and its line if it has one.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct Error {
    line: Option<usize>,
    cause: String,
}

impl Error {
    /// A fault of the whole scenario. [`Field::error`](super::Field::error) gives one a line.
    pub fn new(cause: impl Display) -> Self {
        // The cause may quote the file, and ends up on a terminal.
        Self { line: None, cause: cause.to_string().replace(char::is_control, " ") }
    }

    pub(super) fn at(line: usize, cause: impl Display) -> Self {
        Self { line: Some(line), ..Self::new(cause) }
    }
}

impl Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "line {line}: {}", self.cause),
            None => f.write_str(&self.cause),
        }
    }
}
