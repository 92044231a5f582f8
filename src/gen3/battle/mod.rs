//! A trainer battle, as a plain value: all that bears on who comes in next.

mod pokemon;
mod stats;

use std::ops::{Index, IndexMut};

pub use pokemon::{Battler, Growth, Member};
pub use stats::{Potential, Stages, Stat, Stats};

use crate::slots::PartySlot;

/// See the [module](self).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Battle {
    /// The enemy trainers' numbers, where they are in the game's table.
    pub trainers: [Option<u16>; 2],
    /// Who fights whom.
    pub format: Format,
    /// What the place allows.
    pub rules: Rules,
    /// The Pokémon that are out, by [`Position`].
    pub field: [Option<Battler>; 4],
    /// The player's party. An AI partner has its second half.
    pub player_party: Party,
    /// The enemy's party. A second trainer has its second half.
    pub enemy_party: Party,
    /// The weather, if any.
    pub weather: Option<Weather>,
    /// Whether Reflect is up on the player's side.
    pub reflect: bool,
    /// Whether Light Screen is.
    pub light_screen: bool,
    /// The badges that count in this battle. The lowest bit is the first gym's.
    pub badges: u8,
}

/// Six places, some perhaps empty.
pub type Party = [Option<Member>; 6];

/// Who fights whom. All but the first two are Emerald's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// One on one.
    Single,
    /// Two on two, against one trainer's party.
    Double,
    /// Two on two, against two trainers.
    TwoTrainers,
    /// The same, beside an AI partner.
    Partnered,
    /// The Battle Arena, where a party comes in in order.
    Arena,
}

/// What differs between ordinary battles and those of the towers and the Frontier.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    /// Whether a KO gives experience.
    pub experience: bool,
    /// Whether Soul Dew works.
    pub soul_dew: bool,
}

/// The badges that the damage estimate knows of, by what they raise. Each is numbered as its bit.
#[derive(Clone, Copy)]
pub(super) enum Badge {
    Attack = 0,
    Defense = 4,
    Special = 6,
}

/// The weather.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
#[expect(missing_docs, reason = "the names are the documentation")]
pub enum Weather {
    Rain,
    Sun,
    Sandstorm,
    Hail,
}

/// A place on the field, numbered as in the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::FromRepr)]
#[repr(u8)]
#[expect(missing_docs, reason = "the names are the documentation")]
pub enum Position {
    PlayerLeft,
    EnemyLeft,
    PlayerRight,
    EnemyRight,
}

impl Position {
    /// In the order that the game replaces them.
    pub const ALL: [Self; 4] =
        [Self::PlayerLeft, Self::EnemyLeft, Self::PlayerRight, Self::EnemyRight];
    /// The player's side.
    pub const PLAYERS: [Self; 2] = [Self::PlayerLeft, Self::PlayerRight];

    /// The one beside it.
    pub fn partner(self) -> Self {
        Self::ALL[self as usize ^ 2]
    }

    /// Whether it is on the player's side.
    pub fn is_players(self) -> bool {
        Self::PLAYERS.contains(&self)
    }
}

impl Battle {
    /// Whether it is two on two.
    pub fn is_double(&self) -> bool {
        !matches!(self.format, Format::Single | Format::Arena)
    }

    /// The Pokémon in a position, unless that is empty for good. One that awaits a replacement counts.
    pub fn present(&self, position: Position) -> Option<&Battler> {
        self[position].as_ref().filter(|battler| !battler.absent)
    }

    /// Whether a position has a fainted Pokémon that is yet to be replaced.
    pub fn is_down(&self, position: Position) -> bool {
        self.present(position).is_some_and(|battler| battler.hp == 0)
    }

    /// The positions that the AI fills, and that are in use.
    pub fn ai_positions(&self) -> impl Iterator<Item = Position> + Clone {
        Position::ALL.into_iter().filter(|&position| {
            let is_partner = position == Position::PlayerRight && self.format == Format::Partnered;
            (is_partner || !position.is_players()) && self.present(position).is_some()
        })
    }

    /// The party that fills a position.
    pub fn party(&self, position: Position) -> &Party {
        if position.is_players() { &self.player_party } else { &self.enemy_party }
    }

    /// Those who could take over a position: its trainer's living Pokémon that aren't out.
    pub fn bench(&self, position: Position) -> impl Iterator<Item = (PartySlot, &Member)> {
        let shared = matches!(self.format, Format::TwoTrainers | Format::Partnered);
        let is_out = move |slot| {
            [position, position.partner()]
                .into_iter()
                .any(|place| self.present(place).is_some_and(|out| out.slot == slot))
        };
        (PartySlot::all().zip(self.party(position)))
            .filter(move |(slot, _)| !shared || slot.index() / 3 == position as usize / 2)
            .filter_map(|(slot, member)| Some((slot, member.as_ref()?)))
            .filter(move |&(slot, member)| member.hp > 0 && !is_out(slot))
    }

    /// Whether a badge counts for a position.
    pub(super) fn has_badge(&self, position: Position, badge: Badge) -> bool {
        position.is_players() && self.badges >> badge as u8 & 1 != 0
    }
}

impl Index<Position> for Battle {
    type Output = Option<Battler>;

    fn index(&self, position: Position) -> &Self::Output {
        &self.field[position as usize]
    }
}

impl IndexMut<Position> for Battle {
    fn index_mut(&mut self, position: Position) -> &mut Self::Output {
        &mut self.field[position as usize]
    }
}
