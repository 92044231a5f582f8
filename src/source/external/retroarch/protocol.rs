//! The text of RetroArch's commands and replies, as in its `command.c`.

use crate::game::RomHash;

pub const GET_STATUS: &str = "GET_STATUS\n";

/// The commands in one datagram run back to back, and each gets a datagram in reply.
pub fn read(address: usize, length: usize) -> String {
    format!("READ_CORE_MEMORY {address:x} {length}\n")
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    NoGame,
    /// Running or paused. Not every version gives the hash, so a CRC of the name tells games apart.
    Playing {
        hash: Option<RomHash>,
        name: u32,
    },
}

#[derive(Debug, PartialEq, Eq)]
pub enum Reply {
    Status(Status),
    /// There are no bytes if the core has nothing at that address.
    Memory {
        address: usize,
        bytes: Option<Vec<u8>>,
    },
}

impl Reply {
    pub fn parse(datagram: &[u8]) -> Option<Self> {
        if let Some(rest) = datagram.strip_prefix(b"READ_CORE_MEMORY ") {
            return Self::memory(str::from_utf8(rest).ok()?.trim_end());
        }
        let text = String::from_utf8_lossy(datagram);
        match text.trim_end().split_once(' ')? {
            ("GET_STATUS", "CONTENTLESS") => Some(Self::Status(Status::NoGame)),
            ("GET_STATUS", game) if game.starts_with("PLAYING ") || game.starts_with("PAUSED ") => {
                let crc = game
                    .rsplit_once(",crc32=")
                    .and_then(|(_, crc)| u32::from_str_radix(crc, 16).ok());
                let hash = crc.filter(|&crc| crc != 0).map(RomHash);
                let name = crc32fast::hash(game.split_once(' ')?.1.as_bytes());
                Some(Self::Status(Status::Playing { hash, name }))
            }
            _ => None,
        }
    }

    fn memory(text: &str) -> Option<Self> {
        let (address, data) = text.split_at(text.find(' ')?);
        let bytes = if data.starts_with(" -1") { None } else { Some(spaced_hex(data)?) };
        Some(Self::Memory { address: usize::from_str_radix(address, 16).ok()?, bytes })
    }
}

/// Bytes as a space and two digits each. There are 8,192 a frame, so it has no branch for each.
fn spaced_hex(text: &str) -> Option<Vec<u8>> {
    let (triples, []) = text.as_bytes().as_chunks() else { return None };
    let is_hex = |[_, high, low]: &[u8; 3]| high.is_ascii_hexdigit() & low.is_ascii_hexdigit();
    let is_sound = triples.iter().fold(true, |all, triple| all & is_hex(triple));
    let digit = |byte: u8| (byte & 0xf) + 9 * (byte >> 6);
    is_sound.then(|| triples.iter().map(|&[_, high, low]| digit(high) << 4 | digit(low)).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    const REPLIES: [&str; 5] = [
        "GET_STATUS CONTENTLESS",
        "GET_STATUS PAUSED game_boy_advance,Crystal (USA, Europe),crc32=e6f5188\n",
        "GET_STATUS PLAYING game_boy,Crystal\n",
        "READ_CORE_MEMORY d000 A1 FF\n",
        "READ_CORE_MEMORY e000 -1 no descriptor for address\n",
    ];

    #[test]
    fn each_kind_of_reply_is_understood() {
        let playing = |hash, name: &[u8]| Status::Playing { hash, name: crc32fast::hash(name) };
        let expected = [
            Reply::Status(Status::NoGame),
            Reply::Status(playing(
                Some(RomHash(0x0e6f_5188)),
                b"game_boy_advance,Crystal (USA, Europe),crc32=e6f5188",
            )),
            Reply::Status(playing(None, b"game_boy,Crystal")),
            Reply::Memory { address: 0xd000, bytes: Some(vec![0xa1, 0xff]) },
            Reply::Memory { address: 0xe000, bytes: None },
        ];
        assert_eq!(REPLIES.map(|reply| Reply::parse(reply.as_bytes())), expected.map(Some));
    }

    #[test]
    fn damage_never_yields_more_bytes_than_were_sent() {
        let mut rng = fastrand::Rng::with_seed(1);
        for reply in REPLIES.repeat(2_000) {
            let mut bytes = reply.as_bytes()[..rng.usize(1..=reply.len())].to_vec();
            *rng.choice(&mut bytes).unwrap() = rng.u8(..);
            if let Some(Reply::Memory { bytes: Some(read), .. }) = Reply::parse(&bytes) {
                assert!(3 * read.len() < bytes.len());
            }
        }
    }
}
