//! Small changes to valid input.

use fastrand::Rng;

use crate::support::project_file;

/// The edges of the games' ranges, and of the types that hold them.
const EDGES: [i64; 30] = [
    i64::MIN,
    -32769,
    -129,
    -7,
    -6,
    -1,
    0,
    0,
    1,
    1,
    2,
    3,
    4,
    6,
    7,
    15,
    16,
    31,
    99,
    100,
    127,
    128,
    255,
    256,
    999,
    1000,
    32767,
    65535,
    4_294_967_295,
    i64::MAX,
];

const ODDITIES: [&str; 9] =
    ["", " ", "\x1b[2J", "\u{9b}2J", "a\rb", "a\nb", "\0", "É♀日本語", "\u{feff}"];

pub fn pick<'a, T>(rng: &mut Rng, all: &'a [T]) -> &'a T {
    rng.choice(all).unwrap()
}

pub fn number(rng: &mut Rng) -> i64 {
    *pick(rng, &EDGES)
}

pub fn oddity(rng: &mut Rng) -> &'static str {
    ODDITIES[rng.usize(..ODDITIES.len())]
}

pub fn byte(rng: &mut Rng) -> u8 {
    match rng.u8(..4) {
        0 => number(rng) as u8,
        1 => rng.u8(..14),
        2 => 1 << rng.u8(..8),
        _ => rng.u8(..),
    }
}

/// Changes a few bytes, each within `reach` of one of the `places`.
pub fn near(rng: &mut Rng, bytes: &mut [u8], places: &[usize], reach: usize) {
    for _ in 0..rng.u8(1..12) {
        let at = pick(rng, places) + (rng.usize(..reach) >> rng.u8(..4));
        bytes.get_mut(at).into_iter().for_each(|old| *old = byte(rng));
    }
}

pub fn read(path: &str) -> String {
    std::fs::read_to_string(project_file(path)).unwrap()
}

/// What a page of the manual has in backticks: its keys, values and examples.
pub fn quoted_in(page: &str) -> Vec<String> {
    let text = read(&format!("docs/{page}.md"));
    let prose = text.split("```").step_by(2);
    prose.flat_map(|part| part.split('`').skip(1).step_by(2)).map(str::to_owned).collect()
}

/// The names in a table of `data/`.
pub fn names(table: &str) -> Vec<String> {
    let mut reader = csv::Reader::from_path(project_file(&format!("data/{table}.csv"))).unwrap();
    let column = reader.headers().unwrap().iter().position(|it| it == "name").unwrap();
    reader.records().map(|row| row.unwrap()[column].to_owned()).collect()
}

/// Replaces, adds or removes a word or a sign. A number mostly becomes another.
pub fn words(rng: &mut Rng, text: &str, vocabulary: &[String]) -> String {
    let is_word = |letter: char| letter.is_alphanumeric();
    let letters: Vec<_> = text.chars().collect();
    let mut tokens: Vec<_> = (letters.chunk_by(|&one, &next| is_word(one) && is_word(next)))
        .map(String::from_iter)
        .chain([String::new()])
        .collect();
    let at = rng.usize(..tokens.len());
    tokens[at] = match rng.u8(..10) {
        0..8 if tokens[at].parse::<u64>().is_ok() => number(rng).to_string(),
        0 => number(rng).to_string(),
        1 => oddity(rng).to_owned(),
        2 => String::new(),
        3 => pick(rng, &tokens).clone(),
        4 => format!("{0}{1}{0}", tokens[at], pick(rng, vocabulary)),
        5 => format!("; {}{}", pick(rng, vocabulary), tokens[at]),
        _ => pick(rng, vocabulary).clone(),
    };
    tokens.concat()
}
