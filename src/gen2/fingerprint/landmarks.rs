//! Spells a listing so that moving code or RAM about doesn't change it.

use std::collections::HashMap;

use super::code::{Listing, Operand};
use super::parts::PARTS;
use crate::game::Gen2Game;
use crate::gen2::symbols::{Symbol, SymbolError, Symbols};

/// How far past a known field an address may be.
const FIELD: u16 = 5;

/// The addresses that have a known meaning, each with its name and how far past that it is.
pub struct Landmarks(HashMap<Symbol, (&'static str, u16)>);

impl Landmarks {
    pub fn new(game: Gen2Game, symbols: &Symbols) -> Result<Self, SymbolError> {
        let mut fields: Vec<_> =
            Symbols::of(game).names().filter(|name| name.starts_with('w')).collect();
        fields.sort_unstable();
        let mut known = HashMap::new();
        // Nearer names come later, and win.
        for distance in (0..FIELD).rev() {
            for &name in &fields {
                let address = symbols.get(name)?.address.wrapping_add(distance);
                known.insert(Symbol { bank: 0, address }, (name, distance));
            }
        }
        for (name, _) in PARTS {
            known.insert(symbols.get(name)?, (name, 0));
        }
        Ok(Self(known))
    }

    /// A listing as text that has no address in it.
    pub fn spell(&self, listing: &Listing) -> String {
        let mut others = HashMap::new();
        let mut word = |operand| match operand {
            Operand::Plain(value) => value.to_string(),
            Operand::Bank => "bank".to_owned(),
            Operand::Instruction(index) => format!("@{index}"),
            Operand::Address(at) => match self.0.get(&at) {
                Some((name, distance)) => format!("{name}+{distance}"),
                None => {
                    let next = others.len();
                    format!("#{}", others.entry(at).or_insert(next))
                }
            },
        };
        listing
            .instructions
            .iter()
            .map(|&(opcode, operand)| format!("{opcode} {};", word(operand)))
            .collect()
    }
}
