//! A prediction with everything named, ready to show. It has one shape for every game, and
//! `docs/json.md` describes it.

mod action;
mod advice;
mod damage;
mod figure;
mod items;
mod replacement;
mod thresholds;
mod trainer;

use std::borrow::Cow;

pub use action::{Action, ActionKind, Choice, Outcome, Place, Reason, Target};
pub use advice::{ItemUse, Loss, PlanReport, Risk, Spread, StartingHp, Win};
pub use damage::{Attack, Damage, Faster};
pub use figure::{Figure, Measured};
pub use items::{HealRange, ItemFate, ItemSlot};
pub use replacement::{Candidate, Knockout, Replacement};
use serde::Serialize;
pub use thresholds::{Band, Thresholds};
pub use trainer::{TrainerListing, TrainerMember};

use crate::game::{Basis, Game};

/// Words addressed to the player.
pub type Words = Cow<'static, str>;

/// What the enemy will do this turn, and why.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Prediction {
    /// The game whose rules were followed.
    pub game: Game,
    /// How sure it is that they are the rules of the ROM.
    pub basis: Basis,
    /// Who the player is fighting, such as "Leader Whitney".
    pub opponent: String,
    /// What the enemy does if the player picks a move: its moves by slot, then anything else.
    /// `None` where that is not predicted.
    pub actions: Option<Vec<Choice>>,
    /// Who comes in if the enemy's Pokémon faints now.
    pub replacement: Vec<Replacement>,
    /// How each benched Pokémon was weighed for that.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub candidates: Vec<Candidate>,
    /// Who comes in after each way of landing the KO, where that can matter.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub knockouts: Vec<Knockout>,
    /// What becomes of each of the trainer's items.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub items: Vec<ItemSlot>,
    /// The HP at which the trainer heals.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub heal_ranges: Vec<HealRange>,
    /// What each side's attacks do.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub damage: Option<Damage>,
    /// The HP values at which the odds change, if that was asked.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub thresholds: Option<Thresholds>,
    /// What each of the player's choices risks.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub risks: Vec<Risk>,
    /// The steps of the plan that the risks' playouts follow.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub strategy: Vec<String>,
    /// How the player's plan fares.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub plan: Option<PlanReport>,
    /// The enemy's Pokémon.
    pub enemy: Combatant,
    /// The one beside it, in doubles.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub enemy_partner: Option<Combatant>,
    /// The player's Pokémon, unless it has no bearing and was left out.
    pub player: Option<Combatant>,
    /// The one beside it, in doubles.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub player_partner: Option<Combatant>,
    /// The weather, if any.
    pub weather: Option<&'static str>,
    /// What the figures take for granted, or leave out.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub caveats: Vec<Caveat>,
}

impl Prediction {
    /// A prediction that says nothing yet.
    pub fn new(game: Game, basis: Basis, opponent: String, enemy: Combatant) -> Self {
        Self {
            game,
            basis,
            opponent,
            actions: None,
            replacement: Vec::new(),
            candidates: Vec::new(),
            knockouts: Vec::new(),
            items: Vec::new(),
            heal_ranges: Vec::new(),
            damage: None,
            thresholds: None,
            risks: Vec::new(),
            strategy: Vec::new(),
            plan: None,
            enemy,
            enemy_partner: None,
            player: None,
            player_partner: None,
            weather: None,
            caveats: Vec::new(),
        }
    }

    /// The enemy's actions, or none where they are not predicted.
    pub fn choices(&self) -> &[Choice] {
        self.actions.as_deref().unwrap_or_default()
    }

    /// Whether the enemy's move was chosen by a roll that was made before the menu opened.
    pub fn rests_on_an_earlier_roll(&self) -> bool {
        let rolled = |choice: &&Choice| choice.score.is_some() && choice.figure.is_possible();
        self.choices().iter().filter(rolled).count() > 1
    }
}

/// A Pokémon on the field.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Combatant {
    /// Its species.
    pub name: String,
    /// Its level.
    pub level: u8,
    /// HP left.
    pub hp: u16,
    /// The most HP that it can have.
    pub max_hp: u16,
    /// Its status, as the game abbreviates it.
    pub status: Option<&'static str>,
    /// Its stat stages and passing conditions, such as "Atk -1" and "confused".
    pub conditions: Vec<String>,
}

/// Something that the reader must know before trusting the figures.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", content = "text", rename_all = "lowercase")]
pub enum Caveat {
    /// The figures hold only if this does, or this was assumed.
    Condition(Words),
    /// The rules leave this question open, which is why there is a `low` and a `high`.
    Open(Words),
    /// This bears on the answer, and is not modelled.
    Unmodelled(Words),
}
