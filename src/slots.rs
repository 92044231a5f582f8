//! Positions in a move list and in a party.

/// A position among `COUNT`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Slot<const COUNT: u8>(u8);

/// One of a Pokémon's four moves.
pub type MoveSlot = Slot<4>;
/// One of a party's six places.
pub type PartySlot = Slot<6>;

impl<const COUNT: u8> Slot<COUNT> {
    /// The first slot.
    pub const FIRST: Self = Self(0);

    /// The slot at this index from 0, if there is one.
    pub fn from_index(index: u8) -> Option<Self> {
        (index < COUNT).then_some(Self(index))
    }

    /// Every slot, in order.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..COUNT).map(Self)
    }

    /// Its index, from 0.
    pub fn index(self) -> usize {
        usize::from(self.0 % COUNT)
    }

    /// Its number as people count, from 1.
    pub fn number(self) -> u8 {
        self.0 + 1
    }
}
