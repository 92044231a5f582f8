//! Lists the Game Boy instructions that can be reached from some entry points, within their bank.

use std::collections::HashMap;

use crate::gen2::symbols::Symbol;

const LD_HL: u8 = 0x21;
const LD_A: u8 = 0x3e;
const LD_D: u8 = 0x16;
const CALL: u8 = 0xcd;
const FAR_CALL: u8 = 0xcf;
const JUMP: u8 = 0xc3;
const SWITCHED_BANK: std::ops::Range<u16> = 0x4000..0x8000;

#[derive(Clone, Copy, PartialEq)]
pub enum Calls {
    Follow,
    Skip,
}

/// An operand, sorted by whether moving code about would change it.
#[derive(Clone, Copy)]
pub enum Operand {
    Plain(u16),
    /// A bank's number, or a routine's number in the game's `Predef` table.
    Bank,
    /// A branch to the instruction at this index of the listing.
    Instruction(usize),
    /// An address. Only that of switched ROM has a bank: the one called, or else the code's own.
    Address(Symbol),
}

pub struct Listing {
    /// The index of each entry point's first instruction.
    pub entries: Vec<Option<usize>>,
    /// Opcodes and operands, in an order that depends only on the flow of control.
    pub instructions: Vec<(u8, Operand)>,
}

struct Decoded {
    opcode: u8,
    operand: Operand,
    length: u16,
    /// Where it may branch to.
    target: Option<u16>,
    falls_through: bool,
}

pub fn trace(rom: &[u8], entries: &[Symbol], calls: Calls) -> Listing {
    let mut indices = HashMap::new();
    let mut found = Vec::new();
    let mut pending: Vec<_> = entries.iter().rev().copied().collect();
    while let Some(at) = pending.pop() {
        if indices.contains_key(&at) || !SWITCHED_BANK.contains(&at.address) {
            continue;
        }
        let Some(instruction) = decode(rom, at, calls) else { continue };
        let place = |address| Symbol { address, ..at };
        let next = instruction.falls_through.then(|| place(at.address + instruction.length));
        indices.insert(at, found.len());
        pending.extend(instruction.target.map(place).into_iter().chain(next));
        found.push((instruction.target.map(place), instruction, next));
    }

    let index = |place: Option<Symbol>| indices.get(&place?).copied();
    let mut instructions = Vec::new();
    for (own, (target, Decoded { opcode, operand, .. }, next)) in found.into_iter().enumerate() {
        instructions.push((opcode, index(target).map_or(operand, Operand::Instruction)));
        // Running on into code that is already listed is as good as a jump to it.
        let rejoins = index(next).filter(|&next| next != own + 1);
        instructions.extend(rejoins.map(|next| (JUMP, Operand::Instruction(next))));
    }
    Listing { entries: entries.iter().map(|&entry| index(Some(entry))).collect(), instructions }
}

fn decode(rom: &[u8], at: Symbol, calls: Calls) -> Option<Decoded> {
    let bytes: [u8; 6] = *rom.get(at.rom_offset()..)?.first_chunk()?;
    let [opcode, byte, high, ..] = bytes;
    let word = u16::from_le_bytes([byte, high]);
    let far = |bank, low, high| {
        Operand::Address(Symbol { bank, address: u16::from_le_bytes([low, high]) })
    };
    let near = |address| {
        Operand::Address(Symbol {
            bank: if SWITCHED_BANK.contains(&address) { at.bank } else { 0 },
            address,
        })
    };
    let (length, operand, target) = match bytes {
        [LD_A, bank, LD_HL, low, high, FAR_CALL] | [LD_HL, low, high, LD_A, bank, FAR_CALL] => {
            (6, far(bank, low, high), None)
        }
        [LD_A, _, CALL | FAR_CALL, ..] | [LD_D, _, LD_A, _, CALL, _] => (2, Operand::Bank, None),
        // jr
        [0x18 | 0x20 | 0x28 | 0x30 | 0x38, ..] => {
            let target = at.address.wrapping_add_signed(2 + i16::from(byte.cast_signed()));
            (2, near(target), Some(target))
        }
        // jp
        [JUMP | 0xc2 | 0xca | 0xd2 | 0xda, ..] => (3, near(word), Some(word)),
        // call
        [CALL | 0xc4 | 0xcc | 0xd4 | 0xdc, ..] => {
            (3, near(word), (calls == Calls::Follow).then_some(word))
        }
        // Loads of a word, or through one.
        [0x01 | 0x11 | LD_HL | 0x31 | 0x08 | 0xea | 0xfa, ..] => {
            (3, if high == 0 { Operand::Plain(word) } else { near(word) }, None)
        }
        // ldh
        [0xe0 | 0xf0, ..] => (2, near(u16::from_le_bytes([byte, 0xff])), None),
        // Loads and arithmetic with a byte, and the bit operations.
        _ if matches!(opcode & 0xc7, 0x06 | 0xc6) || matches!(opcode, 0xcb | 0xe8 | 0xf8) => {
            (2, Operand::Plain(byte.into()), None)
        }
        _ => (1, Operand::Plain(0), None),
    };
    // jr, jp, ret, reti and jp hl
    let falls_through = !matches!(opcode, 0x18 | JUMP | 0xc9 | 0xd9 | 0xe9);
    Some(Decoded { opcode, operand, length, target, falls_through })
}
