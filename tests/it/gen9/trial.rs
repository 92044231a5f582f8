//! One comparison with `@smogon/calc`. `examples/gen9_data` makes the cases with this too.

use mindreader::gen9::battle::{Battle, Team};
use mindreader::gen9::damage::Landing;
use mindreader::gen9::data::{Ability, Item};
use mindreader::gen9::scenario::{self, Hack};
use mindreader::scenario::Scenario;
use serde::{Deserialize, Serialize};

/// The abilities whose effect on entry the calculator applies.
pub const ON_ENTRY: [Ability; 9] = [
    Ability::Intimidate,
    Ability::Download,
    Ability::IntrepidSword,
    Ability::DauntlessShield,
    Ability::WindRider,
    Ability::EmbodyAspectCornerstone,
    Ability::EmbodyAspectHearthflame,
    Ability::EmbodyAspectTeal,
    Ability::EmbodyAspectWellspring,
];

/// The enemy uses its first move on the player.
#[derive(Clone, Serialize, Deserialize)]
pub struct Case {
    pub scenario: serde_json::Value,
    pub critical: bool,
    pub hits: Option<u8>,
    pub expected: Figures,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Figures {
    /// Each hit's 16 rolls.
    pub rolls: Vec<[u16; 16]>,
    /// The enemy's and the player's.
    pub speeds: [u32; 2],
}

/// An ability or an item, and whose it is.
#[derive(Clone, Copy, Debug)]
pub enum Subject {
    Ability(Team, usize, Ability),
    Item(Team, Item),
}

impl Subject {
    /// Gives it to its owner, and returns what it replaces.
    pub fn swap_into(self, battle: &mut Battle) -> Self {
        match self {
            Self::Ability(team, slot, ability) => {
                let place = &mut battle.side_mut(team).party[slot].ability;
                Self::Ability(team, slot, std::mem::replace(place, ability))
            }
            Self::Item(team, item) => {
                Self::Item(team, std::mem::replace(&mut battle.side_mut(team).party[0].item, item))
            }
        }
    }

    /// One in its place that does nothing.
    pub fn idle(self) -> Self {
        match self {
            Self::Ability(team, slot, _) => Self::Ability(team, slot, Ability::HoneyGather),
            Self::Item(team, _) => Self::Item(team, Item::Leftovers),
        }
    }
}

pub struct Unchanged;

impl Hack for Unchanged {}

impl Case {
    pub fn battle(&self) -> Battle {
        let parsed = Scenario::parse(self.scenario.to_string().as_bytes()).unwrap();
        scenario::read(&parsed, &mut Unchanged).unwrap()
    }

    /// mindreader's figures.
    pub fn figures(&self, battle: &Battle) -> Figures {
        let mut entered = None;
        if [&battle.enemy, &battle.player]
            .iter()
            .any(|side| ON_ENTRY.contains(&side.party[0].ability))
        {
            let battle: &mut Battle = entered.insert(battle.clone());
            for pokemon in battle.enemy.party.iter_mut().chain(&mut battle.player.party) {
                pokemon.history.first_turn = ON_ENTRY.contains(&pokemon.ability);
            }
            battle.apply_entry_effects();
        }
        let battle = entered.as_ref().unwrap_or(battle);
        let [user, target] =
            [Team::Enemy, Team::Player].map(|team| battle.fighters(team).next().unwrap());
        let landing = Landing { critical: self.critical, hits: self.hits };
        let rolls = user.damage_if(&user.moves[0], target, landing).hits.to_vec();
        Figures { rolls, speeds: [user.speed(), target.speed()] }
    }

    /// mindreader's figures if `subject` were in the battle.
    pub fn figures_with(&self, battle: &mut Battle, subject: Subject) -> Figures {
        let replaced = subject.swap_into(battle);
        let figures = self.figures(battle);
        replaced.swap_into(battle);
        figures
    }
}
