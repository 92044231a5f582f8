//! Names in the games' own character set.

/// The byte that ends a name.
pub(super) const END: u8 = 0x50;

/// Decodes a name, and turns the game's capitals into title case.
pub(super) fn decode(bytes: &[u8]) -> String {
    let mut name = String::new();
    for &byte in bytes.iter().take_while(|&&byte| byte != END) {
        let starts_word = !name.ends_with(|last: char| last.is_alphabetic() || last == '\'');
        match byte {
            0x80..=0x99 if starts_word => name.push(char::from(b'A' + (byte - 0x80))),
            0x80..=0x99 => name.push(char::from(b'a' + (byte - 0x80))),
            0xf6..=0xff => name.push(char::from(b'0' + (byte - 0xf6))),
            _ => name.push_str(symbol(byte)),
        }
    }
    ["Hp ", "Pp ", "Gs ", "Tm", "Hm"]
        .into_iter()
        .find_map(|initials| Some(initials.to_uppercase() + name.strip_prefix(initials)?))
        .unwrap_or(name)
}

fn symbol(byte: u8) -> &'static str {
    match byte {
        0x4a => "Pokémon",
        0x54 => "Poké",
        0x7f => " ",
        0xe0 => "'",
        0xe3 => "-",
        0xe8 => ".",
        0xe9 => "&",
        0xef => "♂",
        0xf5 => "♀",
        _ => "?",
    }
}
