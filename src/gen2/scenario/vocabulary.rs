//! The names that a scenario uses. Of several for one thing, the first is the one written.

use crate::gen2::battle::{Badges, Conditions, Field as Screens, Moves};
use crate::gen2::data::{ClassId, Item, Move, Species, Tables, Type, Types};
use crate::gen2::fight::Pack;
use crate::gen2::roster;
use crate::scenario::{Field, Result, spellings};

pub const CONDITIONS: [(&[&str], Conditions); 26] = [
    (&["confused", "confusion"], Conditions::CONFUSED),
    (&["in love", "Attract", "infatuated"], Conditions::IN_LOVE),
    (&["seeded", "Leech Seed"], Conditions::SEEDED),
    (&["cursed", "Curse"], Conditions::CURSED),
    (&["Nightmare"], Conditions::NIGHTMARE),
    (&["identified", "Foresight"], Conditions::IDENTIFIED),
    (&["perishing", "Perish Song"], Conditions::PERISHING),
    (&["encored", "Encore"], Conditions::ENCORED),
    (&["locked onto", "Lock-On", "Mind Reader"], Conditions::LOCKED_ONTO),
    (&["toxic"], Conditions::TOXIC),
    (&["X Accuracy"], Conditions::X_ACCURACY),
    (&["Mist", "Guard Spec."], Conditions::MIST),
    (&["focused", "Focus Energy", "Dire Hit"], Conditions::FOCUSED),
    (&["Substitute"], Conditions::SUBSTITUTE),
    (&["curled", "Defense Curl"], Conditions::CURLED),
    (&["raging", "Rage"], Conditions::RAGING),
    (&["Destiny Bond"], Conditions::DESTINY_BOND),
    (&["trapping its foe", "trapping"], Conditions::TRAPPING),
    (&["transformed", "Transform"], Conditions::TRANSFORMED),
    (&["rolling", "Rollout"], Conditions::ROLLING),
    (&["biding", "Bide"], Conditions::BIDING),
    (&["rampaging", "Thrash"], Conditions::RAMPAGING),
    (&["charging"], Conditions::CHARGING),
    (&["underground", "Dig"], Conditions::UNDERGROUND),
    (&["airborne", "Fly"], Conditions::AIRBORNE),
    (&["recharging"], Conditions::RECHARGING),
];

pub const SCREENS: [(&[&str], Screens); 4] = [
    (&["Reflect"], Screens::REFLECT),
    (&["Light Screen"], Screens::LIGHT_SCREEN),
    (&["Safeguard"], Screens::SAFEGUARD),
    (&["Spikes"], Screens::SPIKES),
];

pub const BADGES: [(&[&str], Badges); 19] = [
    (&["all"], Badges::all()),
    (&["Johto"], Badges::from_bits_retain(0x00ff)),
    (&["Kanto"], Badges::from_bits_retain(0xff00)),
    (&["Zephyr", "Zephyr Badge"], Badges::ZEPHYR),
    (&["Hive", "Hive Badge"], Badges::HIVE),
    (&["Plain", "Plain Badge"], Badges::PLAIN),
    (&["Fog", "Fog Badge"], Badges::FOG),
    (&["Mineral", "Mineral Badge"], Badges::MINERAL),
    (&["Storm", "Storm Badge"], Badges::STORM),
    (&["Glacier", "Glacier Badge"], Badges::GLACIER),
    (&["Rising", "Rising Badge"], Badges::RISING),
    (&["Boulder", "Boulder Badge"], Badges::BOULDER),
    (&["Cascade", "Cascade Badge"], Badges::CASCADE),
    (&["Thunder", "Thunder Badge"], Badges::THUNDER),
    (&["Rainbow", "Rainbow Badge"], Badges::RAINBOW),
    (&["Soul", "Soul Badge"], Badges::SOUL),
    (&["Marsh", "Marsh Badge"], Badges::MARSH),
    (&["Volcano", "Volcano Badge"], Badges::VOLCANO),
    (&["Earth", "Earth Badge"], Badges::EARTH),
];

/// The trainer classes, by number. The game's own names won't do: sixteen are "Leader".
#[rustfmt::skip]
pub const CLASSES: [&str; 67] = [
    "Falkner", "Whitney", "Bugsy", "Morty", "Pryce", "Jasmine", "Chuck", "Clair", "Rival 1",
    "Pokémon Prof.", "Will", "Cal", "Bruno", "Karen", "Koga", "Champion", "Brock", "Misty",
    "Lt. Surge", "Scientist", "Erika", "Youngster", "Schoolboy", "Bird Keeper", "Lass", "Janine",
    "Cooltrainer M", "Cooltrainer F", "Beauty", "Pokémaniac", "Grunt M", "Gentleman", "Skier",
    "Teacher", "Sabrina", "Bug Catcher", "Fisher", "Swimmer M", "Swimmer F", "Sailor", "Super Nerd",
    "Rival 2", "Guitarist", "Hiker", "Biker", "Blaine", "Burglar", "Firebreather", "Juggler",
    "Blackbelt", "Executive M", "Psychic", "Picnicker", "Camper", "Executive F", "Sage", "Medium",
    "Boarder", "Pokéfan M", "Kimono Girl", "Twins", "Pokéfan F", "Red", "Blue", "Officer",
    "Grunt F", "Mysticalman",
];

/// The names in a game's tables.
#[derive(Clone, Copy)]
pub struct Vocabulary<'a>(pub &'a Tables);

impl Vocabulary<'_> {
    pub fn species(self, field: Field) -> Result<Option<Species>> {
        field.named("species", self.0.named_species())
    }

    pub fn item(self, field: Field) -> Result<Option<Item>> {
        field.named_or_none("item", self.0.named_items())
    }

    pub fn one_move(self, field: Field) -> Result<Option<Move>> {
        field.named_or_none("move", self.0.named_moves())
    }

    pub fn moves(self, field: Field) -> Result<Moves> {
        let mut moves = Moves([None; 4]);
        for (index, field) in field.list(moves.0.len())?.into_iter().enumerate() {
            moves.0[index] = self.one_move(field)?;
            if moves.0[index].is_some() && moves.0[..index].contains(&None) {
                return Err(field.error("a move can't follow an empty slot"));
            }
        }
        Ok(moves)
    }

    /// What is no use in battle is left out.
    pub fn pack(self, field: Field) -> Result<Pack> {
        if !field.is_given() {
            return Ok(Pack::UNKNOWN);
        }
        Ok(field
            .bag(self.0.named_items(), 99)?
            .into_iter()
            .map(|(item, count)| (item, count as u8))
            .collect())
    }

    /// Each class under its own name, and a class of one trainer under that trainer's too.
    pub fn classes(self) -> Vec<(String, ClassId)> {
        let all = (1..).zip(CLASSES).map_while(|(number, name)| {
            Some((name.to_owned(), ClassId::new(number, self.0.version)?))
        });
        let by_trainer = all.clone().filter(|&(_, class)| self.0.trainer_name(class, 2).is_none());
        let by_trainer = by_trainer.flat_map(|(_, class)| {
            let own = self.0.trainer_name(class, 1).map(str::to_owned);
            own.into_iter().chain([roster::name(self.0, class, 1)]).map(move |name| (name, class))
        });
        all.chain(by_trainer).collect()
    }
}

pub fn type_name(kind: Type) -> &'static str {
    if kind == Type::Curse { "???" } else { kind.into() }
}

/// One type, or two.
pub fn types(field: Field) -> Result<Option<Types>> {
    let list = field.list(2)?;
    let Some((first, last)) = list.first().zip(list.last()) else { return Ok(None) };
    Ok(Some([first.required(one_type)?, last.required(one_type)?]))
}

fn one_type(field: Field) -> Result<Option<Type>> {
    let all = (0..=u8::MAX).filter_map(Type::from_repr);
    field.named("type", all.map(|kind| (type_name(kind), kind)))
}

pub fn badges(field: Field) -> Result<Badges> {
    flags(field, "badge", &BADGES)
}

/// A list of names, as the union of what they stand for.
pub fn flags<T: bitflags::Flags + Copy>(
    field: Field,
    what: &str,
    known: &[(&[&str], T)],
) -> Result<T> {
    field.list(known.len())?.into_iter().try_fold(T::empty(), |all, name| {
        Ok(all.union(name.named_or_none(what, spellings(known))?.unwrap_or(T::empty())))
    })
}

/// The fewest names that [`flags`] reads as these.
pub fn flag_names<T: bitflags::Flags + Copy>(
    mut flags: T,
    known: &[(&[&'static str], T)],
) -> Vec<&'static str> {
    let mut take = |&(names, these): &(&[&'static str], T)| {
        flags.contains(these).then(|| {
            flags.remove(these);
            names[0]
        })
    };
    known.iter().filter_map(&mut take).collect()
}
