//! A copy of the Game Boy's working RAM.

/// WRAM banks 0 and 1, which hold everything about a battle.
///
/// Crystal maps other banks at D000 during animations, so sources copy the banks themselves,
/// never what the CPU sees there.
#[derive(Clone, PartialEq, Eq)]
#[repr(transparent)]
pub struct Wram(pub [u8; Wram::SIZE]);

/// A place in [`Wram`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Offset(u16);

impl Offset {
    /// The place `bytes` further on.
    pub fn plus(self, bytes: u16) -> Self {
        Self(self.0.wrapping_add(bytes))
    }

    /// How far this is past `earlier`.
    pub fn since(self, earlier: Self) -> u16 {
        self.0.wrapping_sub(earlier.0)
    }

    /// Its index in the bytes of a [`Wram`].
    pub fn index(self) -> usize {
        usize::from(self.0) % Wram::SIZE
    }
}

impl Wram {
    /// Two banks of 4 KiB.
    pub const SIZE: usize = 0x2000;
    /// The address at which the hardware maps bank 0.
    pub const START: u16 = 0xc000;

    /// All zeros.
    pub fn blank() -> Box<Self> {
        Box::new(Self([0; Self::SIZE]))
    }

    /// Where an address falls, if it is in these two banks.
    pub fn offset(bank: u8, address: u16) -> Option<Offset> {
        let offset = address.checked_sub(Self::START)?;
        (bank <= 1 && usize::from(offset) < Self::SIZE).then_some(Offset(offset))
    }

    /// One byte.
    pub fn byte(&self, at: Offset) -> u8 {
        self.0[at.index()]
    }

    /// Whether a byte is set.
    pub fn flag(&self, at: Offset) -> bool {
        self.byte(at) != 0
    }

    /// A run of bytes.
    pub fn bytes<const N: usize>(&self, at: Offset) -> [u8; N] {
        std::array::from_fn(|index| self.byte(at.plus(index as u16)))
    }

    /// A run of big-endian words.
    pub fn words<const N: usize>(&self, at: Offset) -> [u16; N] {
        std::array::from_fn(|index| u16::from_be_bytes(self.bytes(at.plus(2 * index as u16))))
    }
}

impl std::fmt::Debug for Wram {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Wram").finish_non_exhaustive()
    }
}
