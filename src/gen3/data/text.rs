//! Names in the games' own character set.

/// A name's bytes, up to the one that ends it.
pub(super) fn letters(bytes: &[u8]) -> impl Iterator<Item = u8> {
    bytes.iter().copied().take_while(|&byte| byte != 0xff)
}

/// Decodes a name, and turns the game's capitals into title case.
pub(super) fn decode(bytes: &[u8]) -> String {
    let mut name = String::new();
    for byte in letters(bytes) {
        let starts_word = !name.ends_with(|last: char| last.is_alphabetic() || last == '\'');
        match byte {
            0xbb..=0xd4 if starts_word => name.push(char::from(b'A' + (byte - 0xbb))),
            0xbb..=0xd4 => name.push(char::from(b'a' + (byte - 0xbb))),
            0xd5..=0xee => name.push(char::from(b'a' + (byte - 0xd5))),
            0xa1..=0xaa => name.push(char::from(b'0' + (byte - 0xa1))),
            _ => name.push_str(symbol(byte)),
        }
    }
    ["Hp ", "Pp ", "Tm", "Hm"]
        .into_iter()
        .find_map(|initials| Some(initials.to_uppercase() + name.strip_prefix(initials)?))
        .unwrap_or(name)
}

fn symbol(byte: u8) -> &'static str {
    match byte {
        0x00 => " ",
        0x1b => "é",
        0x2d => "&",
        // These two words are each drawn with a run of tiles.
        0x53 => "Pokémon",
        0x55 => "Pokéblock",
        0x54 | 0x56..=0x59 => "",
        0xad => ".",
        0xae => "-",
        0xb4 => "'",
        0xb5 => "♂",
        0xb6 => "♀",
        _ => "?",
    }
}
