//! Reading fields in order, with every length checked.

use super::Cause;

/// The bytes that are yet to be read.
pub struct Fields<'a>(pub &'a [u8]);

impl<'a> Fields<'a> {
    /// Starts `offset` bytes in.
    pub fn at(bytes: &'a [u8], offset: usize) -> Result<Self, Cause> {
        bytes.get(offset..).map(Self).ok_or(Cause::Truncated)
    }

    pub fn take(&mut self, length: usize) -> Result<&'a [u8], Cause> {
        self.0.split_off(..length).ok_or(Cause::Truncated)
    }

    pub fn array<const N: usize>(&mut self) -> Result<[u8; N], Cause> {
        self.take(N)?.try_into().map_err(|_| Cause::Truncated)
    }

    /// A little-endian word.
    pub fn u32(&mut self) -> Result<u32, Cause> {
        self.array().map(u32::from_le_bytes)
    }

    /// A little-endian word that is a length or an offset.
    pub fn size(&mut self) -> Result<usize, Cause> {
        self.u32().map(|size| size as usize)
    }

    /// A little-endian length, then that many bytes.
    pub fn counted(&mut self) -> Result<&'a [u8], Cause> {
        let length = self.size()?;
        self.take(length)
    }

    /// A tag and its body, as both BESS and RetroArch write them.
    pub fn block(&mut self) -> Result<([u8; 4], &'a [u8]), Cause> {
        Ok((self.array()?, self.counted()?))
    }
}
