//! The hack's trainers, from `data/lucid`.

use std::sync::LazyLock;

use serde::Deserialize;
use strum::VariantArray;

use super::memory::MAGMA_STORM;
use crate::csv_rows::{cells, from_csv};
use crate::gen9::battle::{Field, Set, Side};
use crate::gen9::data::{Ability, Dex, Item, Stats};
use crate::gen9::scenario::Trainer;
use crate::prediction::{TrainerListing, TrainerMember};

const SOUND: &str = "the tests read every row";

/// In the order of the game.
pub static FIGHTS: LazyLock<Vec<Fight>> =
    LazyLock::new(|| from_csv(include_str!("../../data/lucid/fights.csv")).expect(SOUND));

/// Only one fight's rows are ever needed, so the rest are not parsed.
const PARTIES: &str = include_str!("../../data/lucid/parties.csv");

#[derive(Debug, Deserialize)]
pub struct Fight {
    pub title: String,
    doubles: bool,
    /// The slot at which a second trainer's Pokémon begin.
    second_trainer: Option<usize>,
    weather: Option<String>,
    terrain: Option<String>,
    pub effect: Option<Effect>,
}

/// What else lasts for a whole fight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, strum::Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "title_case")]
pub enum Effect {
    TrickRoom,
    Tailwind,
    MagmaStorm,
    #[strum(to_string = "favours field moves")]
    FavoursFieldMoves,
    /// Its levels are published as offsets. The table has them at the level cap.
    #[strum(to_string = "levels follow yours")]
    ScaledLevels,
}

struct Member {
    species: &'static str,
    level: u8,
    item: &'static str,
    ability: &'static str,
    nature: &'static str,
    /// Six numbers, unless all are 31.
    ivs: &'static str,
    gender: &'static str,
    tera: &'static str,
    status: &'static str,
    moves: &'static str,
}

impl Fight {
    fn members(&self) -> impl Iterator<Item = Member> {
        let own =
            PARTIES.lines().filter_map(|row| row.strip_prefix(&self.title)?.strip_prefix(','));
        own.map(Member::parse)
    }

    /// The index in the party at which a second trainer's Pokémon begin.
    pub fn second_trainer(&self) -> Option<usize> {
        self.second_trainer.map(|slot| slot - 1)
    }

    pub fn trainer(&self, dex: &Dex) -> Trainer {
        Trainer {
            name: self.title.clone(),
            party: self.members().map(|member| member.set(dex)).collect(),
            doubles: self.doubles,
            field: Field {
                weather: self.weather.as_deref().map(variant),
                terrain: self.terrain.as_deref().map(variant),
                trick_room: self.effect == Some(Effect::TrickRoom),
                ..Field::default()
            },
            own_side: Side {
                active: self.second_trainer().into_iter().flat_map(|second| [0, second]).collect(),
                tailwind: self.effect == Some(Effect::Tailwind),
                ..Side::default()
            },
            player_side: Side {
                own_effects: Vec::from_iter(
                    (self.effect == Some(Effect::MagmaStorm)).then_some(MAGMA_STORM),
                ),
                ..Side::default()
            },
        }
    }

    pub fn listing(&self) -> TrainerListing {
        let member = |member: Member| TrainerMember {
            species: member.species.into(),
            level: member.level,
            item: Some(member.item.into()),
            moves: member.moves.split('/').map(Into::into).collect(),
        };
        let features = [
            self.doubles.then(|| "doubles".into()),
            self.second_trainer.map(|slot| format!("a second trainer from slot {slot}")),
            self.weather.clone(),
            self.terrain.as_ref().map(|terrain| format!("{terrain} Terrain")),
            self.effect.map(|effect| effect.to_string()),
        ];
        TrainerListing {
            trainer: self.title.clone(),
            party: self.members().map(member).collect(),
            items: Vec::new(),
            ai: features.into_iter().flatten().collect(),
        }
    }
}

impl Member {
    fn parse(row: &'static str) -> Self {
        let [species, level, item, ability, nature, ivs, gender, tera, status, moves] = cells(row);
        let level = level.parse().expect(SOUND);
        Self { species, level, item, ability, nature, ivs, gender, tera, status, moves }
    }

    fn set(&self, dex: &Dex) -> Set {
        let mut ivs = self.ivs.split_whitespace().map(|iv| iv.parse().expect(SOUND));
        let a_move = |name| dex.find_move(name).expect(SOUND).clone();
        let item = Item::all().find(|&(name, _)| name == self.item);
        Set {
            level: self.level,
            nature: variant(self.nature),
            ivs: Stats(std::array::from_fn(|_| ivs.next().unwrap_or(31))),
            ability: Some(ability(self.ability)),
            item: item.expect(SOUND).1,
            moves: self.moves.split('/').map(a_move).collect(),
            gender: self.gender.parse().ok(),
            tera_type: (!self.tera.is_empty()).then(|| variant(self.tera)),
            status: self.status.parse().ok(),
            ..Set::new(dex.find_species(self.species).expect(SOUND).clone())
        }
    }
}

pub fn ability(name: &str) -> Ability {
    Ability::all().find(|&(own, _)| own == name).expect(SOUND).1
}

fn variant<T: VariantArray + Copy + Into<&'static str>>(name: &str) -> T {
    *T::VARIANTS.iter().find(|&&value| value.into() == name).expect(SOUND)
}
