//! What Lucid brings to a scenario: its moves, its abilities, its trainers and a few keys.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::ai::COUNTERS;
use super::fights::{self, Effect, FIGHTS};
use super::memory::{MAGMA_STORM, Memory, USED_WIDE_GUARD};
use crate::gen9::battle::{Battle, Team};
use crate::gen9::data::{Ability, Dex, Move, Species, Type};
use crate::gen9::scenario::{self, Hack, Trainer};
use crate::scenario::{Field, Result, Scenario, Table, names};

/// From the hack's own damage calculator.
const POWERS: [(Move, u16); 16] = [
    (Move::BitterBlade, 50),
    (Move::CometPunch, 20),
    (Move::DoubleSlap, 20),
    (Move::FlowerTrick, 60),
    (Move::FuryAttack, 20),
    (Move::FurySwipes, 25),
    (Move::Glaciate, 80),
    (Move::MistyExplosion, 250),
    (Move::NeedleArm, 95),
    (Move::Octazooka, 85),
    (Move::PowerUpPunch, 60),
    (Move::SkyAttack, 120),
    (Move::SnapTrap, 80),
    (Move::TwinBeam, 50),
    (Move::Twineedle, 30),
    (Move::WaterShuriken, 25),
];

/// The species whose first ability is not Gen 9's.
const ABILITIES: &str = include_str!("../../data/lucid/abilities.csv");

static DEX: LazyLock<Dex> = LazyLock::new(|| {
    let mut dex = Dex::default();
    for (id, power) in POWERS {
        dex.change_move(id, |data| data.power = power);
    }
    dex.change_move(Move::Covet, |data| data.kind = Type::Fairy);
    let abilities: HashMap<_, _> =
        ABILITIES.lines().filter_map(|row| row.split_once(',')).collect();
    for species in Dex::standard_species() {
        if let Some(name) = abilities.get(&*species.name) {
            dex.set_species(Species { ability: fights::ability(name), ..species.clone() });
        }
    }
    dex
});

#[derive(Default)]
struct Lucid {
    memory: Memory,
    has_scaled_levels: bool,
    /// The level of the player's strongest, once that is known.
    top_level: Option<u8>,
}

pub fn read(typed: &Scenario) -> Result<(Battle, Memory)> {
    let mut lucid = Lucid::default();
    let mut battle = scenario::read(typed, &mut lucid)?;
    if lucid.has_scaled_levels {
        lucid.top_level = battle.player.party.iter().map(|pokemon| pokemon.level).max();
        battle = scenario::read(typed, &mut lucid)?;
        battle.assumptions.push("this fight's levels are taken to follow your highest".into());
    }
    Ok((battle, lucid.memory))
}

impl Hack for Lucid {
    const SIDE_EFFECTS: &[&str] = &[USED_WIDE_GUARD, MAGMA_STORM];
    const ACCOUNTED_FOR: &[Ability] =
        &[Ability::LightningRod, Ability::StormDrain, Ability::Illusion];
    const MOVES_ACCOUNTED_FOR: &[Move] = COUNTERS;

    fn dex(&self) -> Dex {
        DEX.clone()
    }

    fn trainer(&mut self, name: Field, dex: &Dex) -> Result<Trainer> {
        let known = FIGHTS.iter().map(|fight| (&*fight.title, fight));
        let fight = names::find_by_words("trainer", name.required(Field::text)?, known)
            .map_err(|cause| name.error(cause))?;
        self.memory.second_trainer = fight.second_trainer();
        if fight.effect == Some(Effect::FavoursFieldMoves) {
            self.memory.favours_field_moves.get_or_insert(true);
        }
        self.has_scaled_levels = fight.effect == Some(Effect::ScaledLevels);
        let mut trainer = fight.trainer(dex);
        if let Some(top) = self.top_level {
            let cap = trainer.party.iter().map(|set| set.level).fold(0, u8::max);
            for set in &mut trainer.party {
                set.level = top.saturating_sub(cap - set.level).max(1);
            }
        }
        Ok(trainer)
    }

    fn read_keys(&mut self, side: Option<Team>, table: &mut Table) -> Result<()> {
        if side == Some(Team::Enemy) {
            self.memory.favours_field_moves = table.get("favours_field_moves").flag()?;
            self.memory.never_set_up = table.get("never_set_up").flag()?.unwrap_or(false);
        }
        Ok(())
    }
}
