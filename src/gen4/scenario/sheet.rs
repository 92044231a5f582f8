//! One Pokémon, as far as a scenario describes it.

use crate::gen4::battle::{Condition, Pokemon};
use crate::gen4::data::{ABILITIES, ITEMS, MOVES, Member, SPECIES, Species};
use crate::scenario::{Field, Result, Table};

/// The highest max HP in the game: Blissey's.
const MOST_HP: u16 = 714;
const BEST_IV: u8 = 31;

const OTHER_STATS: [&str; 5] = ["attack", "defense", "sp_attack", "sp_defense", "speed"];
const TYPES: [&str; 17] = [
    "Normal", "Fighting", "Flying", "Poison", "Ground", "Rock", "Bug", "Ghost", "Steel", "Fire",
    "Water", "Grass", "Electric", "Psychic", "Ice", "Dragon", "Dark",
];

/// What is known so far. The trainer's data, the party's entry and `[enemy]` each add to it.
#[derive(Clone, Copy, Default)]
pub struct Sheet<'a> {
    pub species: Option<&'static Species>,
    level: Option<u8>,
    iv: Option<u8>,
    max_hp: Option<u16>,
    /// With its key, to blame if it exceeds the max.
    hp: Option<(u16, Field<'a>)>,
    condition: Condition,
    first_turn: Option<bool>,
}

impl From<Member> for Sheet<'_> {
    fn from(Member { species, level, iv }: Member) -> Self {
        Self { species: Some(species), level: Some(level), iv: Some(iv), ..Self::default() }
    }
}

impl<'a> Sheet<'a> {
    pub fn read(table: &mut Table<'a>) -> Result<Self> {
        let species = SPECIES.iter().map(|species| (&*species.name, species));
        let hp = table.get("hp");
        let last_move = a_move(table.get("last_move"))?;
        let mut sheet = Self {
            species: table.get("species").named("species", species)?,
            level: table.get("level").number(1..=100)?,
            iv: table.get("ivs").table(|ivs| hp_of(ivs, 0..=BEST_IV.into()))?.map(|iv| iv as u8),
            max_hp: table.get("stats").table(|stats| hp_of(stats, 1..=MOST_HP))?,
            hp: hp.number(0..=MOST_HP)?.zip(Some(hp)),
            condition: Condition { status: table.get("status").ailment()?, ..Condition::default() },
            first_turn: table.get("first_turn").flag()?.or(last_move.map(|_| false)),
        };
        for name in table.get("conditions").list(2)? {
            let Condition { confused, embargo, .. } = &mut sheet.condition;
            let known = [("confused", true), ("confusion", true), ("embargo", false)];
            let is_confusion = name.required(|name| name.named("condition", known))?;
            *(if is_confusion { confused } else { embargo }) = true;
        }
        check_the_rest(table).map(|()| sheet)
    }

    /// This, with whatever `later` says in its place.
    pub fn amended(self, later: Self) -> Self {
        let (old, new) = (self.condition, later.condition);
        Self {
            species: later.species.or(self.species),
            level: later.level.or(self.level),
            iv: later.iv.or(self.iv),
            max_hp: later.max_hp.or(self.max_hp),
            hp: later.hp.or(self.hp),
            condition: Condition {
                status: new.status.or(old.status),
                confused: new.confused || old.confused,
                embargo: new.embargo || old.embargo,
                ..old
            },
            first_turn: later.first_turn.or(self.first_turn),
        }
    }

    /// Only what `[enemy]` says of both Pokémon in doubles.
    pub fn shared(self) -> Self {
        Self { first_turn: self.first_turn, ..Self::default() }
    }

    pub fn may_be(self, species: &Species) -> bool {
        self.species.is_none_or(|own| own.name == species.name)
    }

    pub fn is_fainted(self) -> bool {
        matches!(self.hp, Some((0, _)))
    }

    pub fn faint(&mut self, cause: Field<'a>) {
        self.hp = Some((0, cause));
    }

    /// Fills in the obvious values. `place` is blamed for what is missing.
    pub fn finish(self, place: Field) -> Result<Pokemon> {
        let species = self.species.ok_or_else(|| place.error("a species is missing"))?;
        let level = self.level.unwrap_or(100);
        let with_iv = |iv| species.max_hp(level, iv);
        let known = self.max_hp.or(self.iv.map(with_iv));
        let hp = self.hp.map(|(hp, _)| hp);
        // Most trainers' IVs are low, so take the lowest that allows for its HP.
        let least = || (0..BEST_IV).map(with_iv).find(|&max_hp| Some(max_hp) >= hp);
        let max_hp = known.or_else(least).unwrap_or_else(|| with_iv(BEST_IV));
        if let Some((hp, field)) = self.hp.filter(|&(hp, _)| hp > max_hp) {
            let name = &species.name;
            return Err(field.error(format_args!("{hp} is more than {name}'s max HP of {max_hp}")));
        }
        Ok(Pokemon {
            species,
            level,
            hp: hp.unwrap_or(max_hp),
            max_hp,
            max_hp_is_assumed: known.is_none(),
            condition: Condition { first_turn: self.first_turn.unwrap_or(true), ..self.condition },
        })
    }

    /// Like [`Self::finish`] for the player's, whose EVs are unknown and whose HP has no bearing.
    pub fn finish_for_player(self, place: Field) -> Result<Pokemon> {
        let least = Self { hp: None, ..self }.finish(place)?.max_hp;
        let max_hp = self.max_hp.or(self.hp.map(|(hp, _)| hp.max(least)));
        Self { max_hp, ..self }.finish(place)
    }
}

pub fn a_move(field: Field) -> Result<Option<&'static str>> {
    field.named_or_none("move", MOVES.iter().map(|name| (&**name, &**name)))
}

pub fn item_names() -> impl Iterator<Item = (&'static str, ())> + Clone {
    ITEMS.iter().map(|item| (&*item.name, ()))
}

/// The keys that other games need have no bearing here, but must still be right.
fn check_the_rest(table: &mut Table) -> Result<()> {
    for name in table.get("moves").list(4)? {
        a_move(name)?;
    }
    table.get("item").named_or_none("item", item_names())?;
    table.get("ability").named_or_none("ability", ABILITIES.iter().map(|name| (&**name, ())))?;
    for name in table.get("types").list(2)? {
        name.named("type", TYPES.map(|name| (name, ())))?;
    }
    for pp in table.get("pp").list(4)? {
        pp.number(0..=64_u8)?;
    }
    table.get("stages").table(|stages| {
        let mut keys = OTHER_STATS.into_iter().chain(["accuracy", "evasion"]);
        keys.try_for_each(|key| stages.get(key).number(-6..=6_i8).map(drop))
    })
}

/// The `hp` of a table of six stats.
fn hp_of(stats: &mut Table, range: std::ops::RangeInclusive<u16>) -> Result<Option<u16>> {
    for key in OTHER_STATS {
        stats.get(key).number(range.clone())?;
    }
    stats.get("hp").number(range)
}
