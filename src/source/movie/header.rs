//! BizHawk's `Header.txt`: a key, a space and a value on each line.

use super::MovieError;
use super::firmware::Sha1;

pub struct Header<'a>(pub &'a str);

impl<'a> Header<'a> {
    fn find(&self, is_wanted: impl Fn(&str) -> bool) -> Option<&'a str> {
        let mut pairs = self.0.lines().filter_map(|line| line.split_once(' '));
        pairs.find(|(key, _)| is_wanted(key)).map(|(_, value)| value.trim())
    }

    pub fn get(&self, key: &str) -> Option<&'a str> {
        self.find(|found| found.eq_ignore_ascii_case(key))
    }

    pub fn flag(&self, key: &str) -> bool {
        self.get(key).is_some_and(|value| value == "1" || value.eq_ignore_ascii_case("true"))
    }

    pub fn rom(&self) -> Result<Sha1, MovieError> {
        let hash = self.get("SHA1").map(|hash| hash.trim_start_matches("SHA1:"));
        hash.and_then(Sha1::from_hex).ok_or(MovieError::Missing("SHA-1 of its ROM"))
    }

    /// Its key names the console and the revision, as in `GBC_Firmware_AGB`.
    pub fn boot_rom(&self) -> Result<Option<Sha1>, MovieError> {
        let damaged = MovieError::Damaged("SHA-1 of its boot ROM");
        let hash = self.find(|key| key.contains("_Firmware_"));
        hash.map(|hash| Sha1::from_hex(hash).ok_or(damaged)).transpose()
    }

    /// Whether it was last saved by a BizHawk older than `release`. A development build has no
    /// number, and counts as the release that the movie began on.
    pub fn predates(&self, release: [u32; 3]) -> bool {
        let number = |key| {
            let text = self.get(key)?.strip_prefix("Version ")?;
            let mut parts = text.split(['.', ' ', '-']).map_while(|part| part.parse().ok());
            Some([parts.next()?, parts.next()?, parts.next().unwrap_or(0)])
        };
        number("emuVersion").or(number("OriginalEmuVersion")).is_some_and(|own| own < release)
    }
}
