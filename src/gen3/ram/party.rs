//! `struct Pokemon`: a party member, most of which is shuffled and encrypted.

use super::ReadError;
use crate::gen3::battle::{Growth, Member, Party, Potential};
use crate::gen3::bytes::{half, word};
use crate::gen3::data::{Item, Move, Species};
use crate::source::AdvanceRam;

const SIZE: usize = 100;

/// Reads the six at `address`. Those whose trainer isn't `owner` were traded.
pub fn read(ram: &AdvanceRam, address: u32, owner: u32) -> Result<Party, ReadError> {
    let mut party = [None; 6];
    for (place, address) in party.iter_mut().zip((address..).step_by(SIZE)) {
        *place = member(&ram.bytes(address), owner)?;
    }
    Ok(party)
}

/// The address and length of each member's nickname and trainer's name.
pub fn names(address: u32) -> impl Iterator<Item = (u32, usize)> {
    (address..).step_by(SIZE).take(6).map(|member| (member + 0x08, 0x13))
}

/// Four moves, of which 0 is an empty slot.
pub fn moves(bytes: &[u8]) -> Result<[Option<Move>; 4], ReadError> {
    let numbers: [_; 4] = std::array::from_fn(|slot| half(bytes, 2 * slot));
    let are_real = numbers.iter().all(|&number| number <= Move::COUNT);
    are_real.then(|| numbers.map(Move::new)).ok_or(ReadError::Invalid("move"))
}

fn member(bytes: &[u8; SIZE], owner: u32) -> Result<Option<Member>, ReadError> {
    let (personality, trainer) = (word(bytes, 0), word(bytes, 4));
    let key = (personality ^ trainer).to_le_bytes();
    let secret: [u8; 48] = std::array::from_fn(|at| bytes[0x20 + at] ^ key[at % 4]);
    let sum = (0..48).step_by(2).fold(0, |sum: u16, at| sum.wrapping_add(half(&secret, at)));
    if sum != half(bytes, 0x1c) {
        return Err(ReadError::Checksum);
    }
    let [growth, attacks, effort, origin] = block_places(personality).map(|at| &secret[12 * at..]);
    let species = match half(growth, 0) {
        0 => return Ok(None),
        number => Species::new(number).ok_or(ReadError::Invalid("species"))?,
    };
    let potential = Potential {
        ivs: std::array::from_fn(|stat| (word(origin, 4) >> (5 * stat) & 31) as u8),
        evs: std::array::from_fn(|stat| effort[stat]),
        nature: (personality % 25) as u8,
    };
    let (experience, traded, pokerus) = (word(growth, 4), trainer != owner, origin[0] != 0);
    Ok(Some(Member {
        species,
        level: bytes[0x54],
        hp: half(bytes, 0x56),
        item: Item::new(half(growth, 2)),
        moves: moves(attacks)?,
        growth: Some(Growth { experience, potential, traded, pokerus }),
    }))
}

/// Where each of the four blocks is. The personality numbers their 24 orders, alphabetically.
fn block_places(personality: u32) -> [usize; 4] {
    let (mut order, number) = ([0, 1, 2, 3], personality as usize % 24);
    for (place, choice) in [number / 6, number % 6 / 2, number % 2].into_iter().enumerate() {
        order[place..=place + choice].rotate_right(1);
    }
    let mut places = [0; 4];
    order.into_iter().enumerate().for_each(|(place, block)| places[block] = place);
    places
}
