//! The games' tables, from `data/gen4`.

use std::sync::LazyLock;

use serde::Deserialize;

use crate::csv_rows::from_csv;
use crate::game::Game;

macro_rules! table {
    ($file:literal) => {
        LazyLock::new(|| {
            from_csv(include_str!(concat!("../../data/gen4/", $file))).expect("the tests read it")
        })
    };
}

pub static SPECIES: LazyLock<Vec<Species>> = table!("species.csv");
pub static ITEMS: LazyLock<Vec<Item>> = table!("items.csv");
pub static MOVES: LazyLock<Vec<String>> = table!("moves.csv");
pub static ABILITIES: LazyLock<Vec<String>> = table!("abilities.csv");

/// Every boss, and every other trainer who can use an item.
pub fn trainers(game: Game) -> &'static [Trainer] {
    static DIAMOND_PEARL: LazyLock<Vec<Trainer>> = table!("diamond_pearl.csv");
    static PLATINUM: LazyLock<Vec<Trainer>> = table!("platinum.csv");
    static HEARTGOLD_SOULSILVER: LazyLock<Vec<Trainer>> = table!("heartgold_soulsilver.csv");
    match game {
        Game::Diamond | Game::Pearl => &DIAMOND_PEARL,
        Game::Platinum => &PLATINUM,
        _ => &HEARTGOLD_SOULSILVER,
    }
}

#[derive(Debug, Deserialize)]
pub struct Species {
    pub name: String,
    #[serde(rename = "hp")]
    base_hp: u16,
}

impl Species {
    /// `Pokemon_CalcStats`, with no EVs.
    pub fn max_hp(&self, level: u8, iv: u8) -> u16 {
        if self.name == "Shedinja" {
            return 1;
        }
        let [level, iv] = [level, iv].map(u16::from);
        (2 * self.base_hp + iv) * level / 100 + level + 10
    }
}

#[derive(Debug, Deserialize)]
pub struct Item {
    pub id: u16,
    pub name: String,
    pub trigger: Trigger,
    /// The byte that the game keeps. A whole or a share of max HP is a code from 253 to 255, which
    /// the AI takes for an amount.
    pub heals: Option<u8>,
}

/// The one test that the AI puts an item to. A cure is tested only for the first thing that it
/// cures, so a Full Heal's is `Sleep`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Trigger {
    LowHp,
    LostHp,
    Sleep,
    Poison,
    Burn,
    Freeze,
    Paralysis,
    Confusion,
    FirstTurn,
    NoMist,
    Never,
}

#[derive(Debug, Deserialize)]
pub struct Trainer {
    /// Such as "Leader Roark (rematch)".
    pub title: String,
    /// Such as "Potion/Potion".
    items: String,
    /// Such as "Geodude:12:6/Onix:12:6", with each one's level and HP IV.
    party: String,
}

/// A trainer's Pokémon. It has no EVs.
#[derive(Clone, Copy, Debug)]
pub struct Member {
    pub species: &'static Species,
    pub level: u8,
    pub iv: u8,
}

impl Trainer {
    pub fn items(&self) -> Vec<&'static Item> {
        let item = |name| ITEMS.iter().find(|item| item.name == name).expect("the tests read it");
        self.items.split_terminator('/').map(item).collect()
    }

    pub fn party(&self) -> Vec<Member> {
        let member = |text: &str| {
            let mut parts = text.split(':');
            let name = parts.next()?;
            let species = SPECIES.iter().find(|species| species.name == name)?;
            let mut number = || parts.next()?.parse().ok();
            Some(Member { species, level: number()?, iv: number()? })
        };
        self.party.split('/').map(|text| member(text).expect("the tests read it")).collect()
    }
}
