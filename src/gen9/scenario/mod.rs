//! Reads a battle from a scenario. `docs/hacks.md` lists the keys.

mod field;
mod last_move;
mod layers;
mod overrides;
mod set;
mod showdown;
mod side;
mod state;
mod values;

use self::overrides::Rules;
use self::side::SideKeys;
use super::battle::{Battle, Field, Set, Side, Team};
use super::data::{Ability, Dex, Move};
use crate::scenario::{self, Result, Scenario, Table};

/// What a hack brings to the reading of a scenario.
pub trait Hack {
    /// More names for a side's `field`.
    const SIDE_EFFECTS: &[&str] = &[];

    /// Abilities that damage leaves out, but that its AI models or is known to ignore.
    const ACCOUNTED_FOR: &[Ability] = &[];

    /// Likewise, attacks that have no figure.
    const MOVES_ACCOUNTED_FOR: &[Move] = &[];

    /// Its species and moves.
    fn dex(&self) -> Dex {
        Dex::default()
    }

    /// The fight that `enemy.trainer` names. The `dex` has the scenario's overrides.
    fn trainer(&mut self, name: scenario::Field, _dex: &Dex) -> Result<Trainer> {
        Err(name.error("this game has no list of trainers: give enemy.party or enemy.team"))
    }

    /// Reads keys of its own, from the top level or from a side's table.
    fn read_keys(&mut self, _side: Option<Team>, _table: &mut Table) -> Result<()> {
        Ok(())
    }
}

/// A fight, as it starts. What a scenario says is laid over it.
#[derive(Clone, Debug, Default)]
pub struct Trainer {
    /// Such as "Leader Brock".
    pub name: String,
    /// The party.
    pub party: Vec<Set>,
    /// Whether it is a double battle.
    pub doubles: bool,
    /// Its weather, terrain and rooms.
    pub field: Field,
    /// What lies on the trainer's side. Its `party` is ignored. If two trainers fight together,
    /// `active` has the index at which each one's Pokémon begin.
    pub own_side: Side,
    /// The same for the player's side.
    pub player_side: Side,
}

/// Reads the battle.
pub fn read(scenario: &Scenario, hack: &mut impl Hack) -> Result<Battle> {
    scenario.read(|top| read_top(top, hack))
}

fn read_top<'a, H: Hack>(top: &mut Table<'a>, hack: &mut H) -> Result<Battle> {
    let rules = Rules::read(top.get("overrides"), hack.dex())?;
    hack.read_keys(None, top)?;
    values::check_badges(top.get("badges"))?;
    let player = top.get("player").table(|table| {
        hack.read_keys(Some(Team::Player), table)?;
        values::check_bag(table.get("bag"))?;
        SideKeys::gather(Team::Player, table)
    })?;
    let (enemy, [named, name]) = top.get("enemy").table(|table| {
        hack.read_keys(Some(Team::Enemy), table)?;
        Ok((SideKeys::gather(Team::Enemy, table)?, ["trainer", "name"].map(|key| table.get(key))))
    })?;
    let trainer =
        if named.is_given() { hack.trainer(named, &rules.dex)? } else { Trainer::default() };

    let doubles = is_doubles(top.get("doubles"), [&player, &enemy], &trainer)?;
    let turn = top.get("turn").number(1..=9999)?;
    let context = side::Context { rules: &rules, doubles, turn, own_effects: H::SIDE_EFFECTS };
    let [player_side, enemy_side] =
        last_move::give(top.get("last_move"), &rules.dex, [&player, &enemy], |[player, enemy]| {
            Ok([
                player.build(&context, Vec::new(), trainer.player_side.clone())?,
                enemy.build(&context, trainer.party.clone(), trainer.own_side.clone())?,
            ])
        })?;
    let mut battle = Battle {
        opponent: match name.text()?.unwrap_or(&trainer.name) {
            "" => "a trainer".into(),
            name => values::printable(name),
        },
        doubles,
        turn,
        field: field::read(top, trainer.field)?,
        player: player_side,
        enemy: enemy_side,
        accounted_for: H::ACCOUNTED_FOR,
        moves_accounted_for: H::MOVES_ACCOUNTED_FOR,
        assumptions: Vec::new(),
    };
    for (team, keys) in [(Team::Player, &player), (Team::Enemy, &enemy)] {
        check(&battle, team).map_err(|cause| keys.error(cause))?;
    }
    let applies_entries = top.get("entry_effects").flag()?;
    if named.is_given() && applies_entries.is_none() {
        settle_climate(&mut battle, top);
    }
    settle_entries(&mut battle, applies_entries);
    let unlocked: Vec<_> = battle.fighters(Team::Enemy).filter_map(last_move::doubt).collect();
    battle.assumptions.extend(unlocked);
    Ok(battle)
}

fn is_doubles(field: scenario::Field, sides: [&SideKeys; 2], trainer: &Trainer) -> Result<bool> {
    let has_a_pair = sides[0].has_a_pair()? || sides[1].has_a_pair()?;
    match field.flag()? {
        Some(false) if has_a_pair => {
            Err(field.error("it is false, but a side has two active Pokémon"))
        }
        stated => Ok(stated.unwrap_or(trainer.doubles || has_a_pair)),
    }
}

/// Refuses what can be seen to be wrong with a side only once both are built.
fn check(battle: &Battle, team: Team) -> std::result::Result<(), String> {
    let mut out = battle.fighters(team);
    if team == Team::Player && out.clone().next().is_none() {
        return Err("its active Pokémon has fainted: give the one that comes in".into());
    }
    if team == Team::Enemy && out.clone().any(|fighter| fighter.moves.is_empty()) {
        return Err("its active Pokémon has no moves".into());
    }
    let figures = battle.side(team).party.iter().flat_map(|pokemon| &pokemon.given_damage);
    let mut targets = figures.filter_map(|given| given.target);
    if let Some(slot) = targets.find(|&slot| slot >= battle.side(team.other()).party.len()) {
        return Err(format!("its damage has target {}, and no one is in that slot", slot + 1));
    }
    out.try_for_each(last_move::check)
}

/// Lets Drought and the like set the weather and the terrain, where nothing else does.
fn settle_climate(battle: &mut Battle, top: &mut Table) {
    let mut entered = battle.clone();
    entered.apply_entry_effects();
    if !top.get("weather").is_given() {
        battle.field.weather = battle.field.weather.or(entered.field.weather);
    }
    if !top.get("terrain").is_given() {
        battle.field.terrain = battle.field.terrain.or(entered.field.terrain);
    }
}

/// Applies Intimidate and the like if asked to. Unasked, it says which were left alone.
fn settle_entries(battle: &mut Battle, applies: Option<bool>) {
    match applies {
        Some(true) => battle.apply_entry_effects(),
        Some(false) => {}
        None => {
            let unapplied = battle.unapplied_entry_effects().map(|new| {
                let (name, ability) = (&new.species.name, new.ability.name());
                format!("{name}'s {ability} has done nothing: entry_effects = true applies it")
            });
            battle.assumptions = unapplied.collect();
        }
    }
}
