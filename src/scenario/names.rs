//! Names as people type them: in any case, with any spacing, and in any generation's spelling.

/// Spellings that differ by more than case and punctuation, each written as [`letters`] gives it.
const RESPELLINGS: &[&[&str]] = &[
    &["faintattack", "feintattack"],
    &["hijumpkick", "highjumpkick"],
    &["vicegrip", "visegrip"],
    &["smellingsalt", "smellingsalts"],
    &["nidoranf", "nidoranfemale"],
    &["nidoranm", "nidoranmale"],
    &["parlyzheal", "paralyzeheal"],
    &["xdefend", "xdefense"],
    &["xspecial", "xspatk"],
    &["elixer", "elixir"],
    &["maxelixer", "maxelixir"],
    &["stick", "leek"],
    &["spattack", "spatk", "specialattack"],
    &["spdefense", "spdef", "specialdefense"],
    &["attack", "atk"],
    &["defense", "defence", "def"],
    &["speed", "spe"],
    &["fisher", "fisherman"],
    &["schoolboy", "schoolkid"],
    // pret tells a move, an item, a type and a class of one name apart by a suffix.
    &["psychic", "psychicm", "psychict", "psychictype"],
    &["blackbelt", "blackbelti", "blackbeltt"],
    &["evasion", "evasiveness"],
    &["paralyzed", "paralysed"],
];

/// The most of a name that is quoted back, or compared for likeness.
const LONGEST: usize = 40;

/// What tells one name from another.
pub fn letters(name: &str) -> impl Iterator<Item = char> + Clone {
    name.chars().filter_map(|letter| match letter {
        '♀' => Some('f'),
        '♂' => Some('m'),
        'é' | 'É' => Some('e'),
        _ => letter.is_alphanumeric().then(|| letter.to_ascii_lowercase()),
    })
}

/// Whether two spellings are of one name.
pub fn same(one: &str, other: &str) -> bool {
    letters(one).eq(letters(other)) || respellings(one).iter().any(|name| spells(other, name))
}

/// Whether a name has the typed text in it.
pub fn contains(name: &str, typed: &str) -> bool {
    letters(name).collect::<String>().contains(&letters(typed).collect::<String>())
}

/// The first of the `known` that has this name. The error offers the nearest spelling.
pub fn find<'name, T>(
    what: &str,
    typed: &str,
    known: impl IntoIterator<Item = (&'name str, T), IntoIter: Clone>,
) -> Result<T, String> {
    let known = known.into_iter();
    let own: String = letters(typed).collect();
    (std::iter::once(&*own).chain(respellings(typed).iter().copied()))
        .find_map(|spelling| known.clone().find(|(name, _)| spells(name, spelling)))
        .map(|(_, value)| value)
        .ok_or_else(|| unknown(what, typed, known.map(|(name, _)| name)))
}

/// The title that has all the typed words, in any order. Of several, one wins if the others only
/// add words to it, so "Roark" is "Leader Roark" and not "Leader Roark (rematch)".
pub fn find_by_words<'name, T>(
    what: &str,
    typed: &str,
    known: impl IntoIterator<Item = (&'name str, T), IntoIter: Clone>,
) -> Result<T, String> {
    const MOST_OFFERED: usize = 8;
    let known = known.into_iter();
    let titles = known.clone().map(|(title, _)| title);
    let found: Vec<_> =
        titles.clone().filter(|title| has_words(title, typed) || same(title, typed)).collect();
    let plainest = found.iter().find(|plain| found.iter().all(|other| has_words(other, plain)));
    match (plainest, found.len()) {
        (Some(title), _) => find(what, title, known),
        (None, 0) if words(typed).count() == 1 => Err(unknown(what, typed, titles.flat_map(words))),
        (None, 0) => {
            let misses = |title: &&str| -> usize {
                let nearest = |word| words(title).map(|own| distance(word, own)).min();
                words(typed).filter_map(nearest).sum()
            };
            Err(unknown(what, typed, titles.min_by_key(misses)))
        }
        (None, count) => {
            let offered: Vec<_> =
                found.iter().take(MOST_OFFERED).map(|one| format!("{one:?}")).collect();
            let more = match count - offered.len() {
                0 => String::new(),
                more => format!(", or {more} more that `mindreader trainers` lists"),
            };
            Err(format!("{} could be {}{more}", quoted(typed), offered.join(" or ")))
        }
    }
}

/// Whether a title has all the typed words. One of them may run several of its own together.
pub fn has_words(title: &str, typed: &str) -> bool {
    words(typed).all(|word| {
        let starts = words(title).enumerate().map(|(skipped, _)| words(title).skip(skipped));
        starts.into_iter().any(|rest| {
            let mut wanted = letters(word).peekable();
            for own in rest {
                if !letters(own).all(|letter| wanted.next() == Some(letter)) {
                    return false;
                } else if wanted.peek().is_none() {
                    return true;
                }
            }
            false
        })
    })
}

fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    let is_word = |word: &&str| letters(word).next().is_some() && !word.eq_ignore_ascii_case("and");
    text.split([' ', '-', '_', '.', ',', '&', '(', ')', '♀', '♂']).filter(is_word)
}

/// Says that there is no such `what`, and which of the `known` is nearest.
pub fn unknown<'name>(
    what: &str,
    typed: &str,
    known: impl IntoIterator<Item = &'name str>,
) -> String {
    let nearest = known.into_iter().min_by_key(|name| distance(typed, name));
    let is_the_games = !matches!(what, "game" | "key" | "source" | "value" | "answer");
    let fault = format!(
        "{} {what} {}",
        if is_the_games { "this game has no" } else { "unknown" },
        quoted(typed)
    );
    match nearest {
        Some(name) if is_misspelling(typed, name) => format!("{fault}: did you mean {name:?}?"),
        Some(name) => format!("{fault}: the nearest is {name:?}"),
        None => fault,
    }
}

/// Typed text, made safe and short enough for a message.
pub fn quoted(typed: &str) -> String {
    format!("{:?}", typed.chars().take(LONGEST).collect::<String>())
}

pub(crate) fn is_misspelling(typed: &str, name: &str) -> bool {
    (1..=name.len().div_ceil(4)).contains(&distance(typed, name))
}

fn spells(name: &str, spelling: &str) -> bool {
    letters(name).eq(spelling.chars())
}

fn respellings(name: &str) -> &'static [&'static str] {
    let has_it = |group: &&[&str]| group.iter().any(|spelling| spells(name, spelling));
    RESPELLINGS.iter().copied().find(has_it).unwrap_or_default()
}

fn distance(typed: &str, name: &str) -> usize {
    let [typed, name] = [typed, name].map(|text| letters(text).take(LONGEST).collect::<String>());
    strsim::osa_distance(&typed, &name)
}
