//! A copy of the parts of a Game Boy Advance's RAM that a battle is read from.

/// The [`WINDOWS`](Self::WINDOWS), one after another. All of RAM is too much to send each frame.
#[derive(Clone, PartialEq, Eq)]
pub struct AdvanceRam(pub [u8; AdvanceRam::SIZE]);

impl AdvanceRam {
    /// The address and length of the work RAM on the board.
    pub const EWRAM: (usize, usize) = (0x0200_0000, 0x4_0000);
    /// The same for that in the processor.
    pub const IWRAM: (usize, usize) = (0x0300_0000, 0x8000);

    /// The address and length of each part, in whole pages of 256 bytes. Between them they hold
    /// all that `ram_maps/` names. Recordings hold places in them, so new ones go last.
    pub const WINDOWS: [(u32, usize); 15] = [
        (0x0202_2b00, 0x1000),
        (0x0202_3b00, 0x1000),
        (0x0202_4b00, 0x400),
        (0x0202_6500, 0x100),
        (0x0202_6a00, 0x100),
        (0x0202_6d00, 0x100),
        (0x0202_ff00, 0x100),
        (0x0203_8600, 0x100),
        (0x0203_8b00, 0x100),
        (0x0300_1b00, 0x100),
        (0x0300_2600, 0x100),
        (0x0300_3500, 0x100),
        (0x0300_4200, 0x700),
        (0x0300_4f00, 0x200),
        (0x0300_5d00, 0x100),
    ];
    /// Their total length.
    pub const SIZE: usize = 0x3700;

    /// All zeros.
    pub fn blank() -> Box<Self> {
        Box::new(Self([0; Self::SIZE]))
    }

    /// Copies the windows out of the whole of both RAMs, unless one is cut short.
    pub fn of(ewram: &[u8], iwram: &[u8]) -> Option<Box<Self>> {
        let mut ram = Self::blank();
        let mut rest = &mut ram.0[..];
        for (address, length) in Self::WINDOWS {
            let whole = if (address as usize) < Self::IWRAM.0 { ewram } else { iwram };
            let window = whole.get(address as usize & 0xff_ffff..)?.get(..length)?;
            rest.split_off_mut(..length)?.copy_from_slice(window);
        }
        Some(ram)
    }

    /// Where an address is in the bytes, if it is in a window.
    pub fn index(address: u32) -> Option<usize> {
        let mut before = 0;
        for (start, length) in Self::WINDOWS {
            match address.wrapping_sub(start) as usize {
                offset if offset < length => return Some(before + offset),
                _ => before += length,
            }
        }
        None
    }

    /// A run of bytes. They are zeros at an address outside the windows.
    pub fn bytes<const N: usize>(&self, address: u32) -> [u8; N] {
        Self::index(address).and_then(|at| self.0[at..].first_chunk()).copied().unwrap_or([0; N])
    }

    /// One byte.
    pub fn byte(&self, address: u32) -> u8 {
        u8::from_le_bytes(self.bytes(address))
    }

    /// A little-endian halfword.
    pub fn half(&self, address: u32) -> u16 {
        u16::from_le_bytes(self.bytes(address))
    }

    /// A little-endian word.
    pub fn word(&self, address: u32) -> u32 {
        u32::from_le_bytes(self.bytes(address))
    }
}

impl std::fmt::Debug for AdvanceRam {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("AdvanceRam").finish_non_exhaustive()
    }
}
