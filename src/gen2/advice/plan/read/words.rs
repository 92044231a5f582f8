//! The words of a plan, and a place among them.

use std::ops::Range;

use super::PlanError;
use crate::scenario::names;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Token {
    Word,
    Number(u16),
    /// Such as +2.
    Stage(i8),
    Sign(char),
}

pub struct Words<'a> {
    text: &'a str,
    tokens: Vec<(Token, Range<usize>)>,
    /// The next token. Setting it goes back.
    pub at: usize,
}

impl<'a> Words<'a> {
    /// The most tokens in a name, such as "Double-Edge" or "Mr. Mime".
    const LONGEST_NAME: usize = 5;

    pub fn new(text: &'a str) -> Self {
        let (mut tokens, mut start) = (Vec::new(), 0);
        while let Some((token, length)) = first_token(&text[..start], &text[start..]) {
            tokens.extend(token.map(|token| (token, start..start + length)));
            start += length;
        }
        Self { text, tokens, at: 0 }
    }

    pub fn peek(&self) -> Option<Token> {
        self.tokens.get(self.at).map(|(token, _)| *token)
    }

    /// Whether the last token was a full stop, as at the end of "Guard Spec.".
    pub fn follows_a_stop(&self) -> bool {
        self.at.checked_sub(1).is_some_and(|last| self.tokens[last].0 == Token::Sign('.'))
    }

    /// Reads something, or else stays where it is.
    pub fn attempt<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let start = self.at;
        let found = read(self);
        if found.is_none() {
            self.at = start;
        }
        found
    }

    pub fn take<T>(&mut self, wanted: impl FnOnce(Token) -> Option<T>) -> Option<T> {
        let found = wanted(self.peek()?)?;
        self.at += 1;
        Some(found)
    }

    pub fn sign(&mut self, any_of: &str) -> bool {
        self.take(|token| matches!(token, Token::Sign(sign) if any_of.contains(sign)).then_some(()))
            .is_some()
    }

    pub fn number(&mut self) -> Option<u16> {
        self.take(|token| if let Token::Number(number) = token { Some(number) } else { None })
    }

    pub fn stage(&mut self) -> Option<i8> {
        self.take(|token| if let Token::Stage(stage) = token { Some(stage) } else { None })
    }

    /// Takes the longest of these phrases that comes next.
    pub fn phrase(&mut self, any_of: &[&str]) -> bool {
        self.name(any_of.iter().map(|&phrase| (phrase, ()))).is_some()
    }

    /// Takes as many of these as come next.
    pub fn skip(&mut self, any_of: &[&str]) {
        while self.phrase(any_of) {}
    }

    /// Takes the longest of these names that comes next, in any spelling.
    pub fn name<'name, T>(
        &mut self,
        known: impl Iterator<Item = (&'name str, T)> + Clone,
    ) -> Option<T> {
        self.name_as(known, |typed| [Some(typed), None])
    }

    /// The same, or its plural.
    pub fn noun<'name, T>(
        &mut self,
        known: impl Iterator<Item = (&'name str, T)> + Clone,
    ) -> Option<T> {
        self.name_as(known, |typed| [Some(typed), typed.strip_suffix(['s', 'S'])])
    }

    fn name_as<'name, T>(
        &mut self,
        known: impl Iterator<Item = (&'name str, T)> + Clone,
        forms: impl Fn(&str) -> [Option<&str>; 2],
    ) -> Option<T> {
        let runs: Vec<_> = self.runs().collect();
        let (end, (name, value)) = runs.into_iter().rev().find_map(|(end, typed)| {
            let mut forms = forms(typed).into_iter().flatten();
            let initial = names::letters(typed).next();
            let alike = known.clone().filter(|(name, _)| names::letters(name).next() == initial);
            Some((
                end,
                forms.find_map(|form| alike.clone().find(|(name, _)| names::same(form, name)))?,
            ))
        })?;
        self.at = end;
        if name.ends_with('.') {
            self.sign(".");
        }
        Some(value)
    }

    /// Each run of words from here that could be one name, with where it ends.
    fn runs(&self) -> impl Iterator<Item = (usize, &'a str)> {
        let rest = self.tokens.get(self.at..).unwrap_or_default();
        let is_part = |token| matches!(token, Token::Word | Token::Number(_));
        (rest.iter().take(Self::LONGEST_NAME).enumerate())
            .take_while(move |&(index, &(token, _))| {
                is_part(token) || index > 0 && matches!(token, Token::Sign('.' | '-'))
            })
            .filter(move |&(_, &(token, _))| is_part(token))
            .map(move |(index, (_, span))| {
                (self.at + index + 1, &self.text[rest[0].1.start..span.end])
            })
    }

    /// Says `what` was expected, and offers any of the `known` that the next words misspell.
    pub fn expected<'name>(
        &self,
        what: &str,
        known: impl Iterator<Item = &'name str> + Clone,
    ) -> PlanError {
        let runs: Vec<_> =
            self.runs().map(|(_, typed)| typed).filter(|typed| typed.len() > 3).collect();
        let near = |typed: &&str| known.clone().find(|name| names::is_misspelling(typed, name));
        match runs.iter().rev().find_map(near) {
            Some(name) => self.error(format!("expected {what}: did you mean {name:?}?")),
            None => self.error(format!("expected {what}")),
        }
    }

    /// An error at the next word.
    pub fn error(&self, cause: impl Into<String>) -> PlanError {
        self.error_at(self.at, cause)
    }

    pub fn error_at(&self, token: usize, cause: impl Into<String>) -> PlanError {
        let place = match self.tokens.get(token) {
            Some((_, span)) => {
                let number = self.text[..span.end].split_whitespace().count();
                let word =
                    self.text.split_whitespace().nth(number.saturating_sub(1)).unwrap_or_default();
                let bare = word.trim_end_matches([',', ';', ':']);
                format!(
                    "word {number} ({})",
                    names::quoted(if bare.is_empty() { word } else { bare })
                )
            }
            None => "its end".into(),
        };
        PlanError { place, cause: cause.into() }
    }
}

/// The token that `rest` begins with, if it is not a space, and its length.
fn first_token(before: &str, rest: &str) -> Option<(Option<Token>, usize)> {
    const PAIRS: [(&str, char); 4] = [("->", ','), ("=>", ','), ("<=", '≤'), (">=", '≥')];
    let run = |text: &str, goes_on: fn(char) -> bool| {
        text.find(|one| !goes_on(one)).unwrap_or(text.len())
    };
    let digits = |text| run(text, |one| one.is_ascii_digit());
    let first = rest.chars().next()?;
    if let Some((pair, sign)) = PAIRS.into_iter().find(|(pair, _)| rest.starts_with(pair)) {
        return Some((Some(Token::Sign(sign)), pair.len()));
    }
    Some(match first {
        '0'..='9' => {
            let length = digits(rest);
            (Some(Token::Number(rest[..length].parse().unwrap_or(u16::MAX))), length)
        }
        '+' | '-'
            if digits(&rest[1..]) > 0 && !before.ends_with(|one: char| one.is_ascii_digit()) =>
        {
            let length = 1 + digits(&rest[1..]);
            (Some(Token::Stage(rest[..length].parse().unwrap_or(i8::MAX))), length)
        }
        // An indented line goes on with the part above it.
        '\n' => (Some(Token::Sign(if rest[1..].starts_with([' ', '\t']) { ',' } else { ';' })), 1),
        _ if first.is_alphabetic() => {
            (Some(Token::Word), run(rest, |one| one.is_alphabetic() || "'’♀♂".contains(one)))
        }
        _ if first.is_whitespace() || "\"“”\u{feff}".contains(first) => {
            (None, first.len_utf8())
        }
        '→' | '–' | '—' => (Some(Token::Sign(',')), first.len_utf8()),
        _ => (Some(Token::Sign(first)), first.len_utf8()),
    })
}
