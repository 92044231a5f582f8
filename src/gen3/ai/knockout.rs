//! From a Pokémon that is still standing to the moment at which it is replaced.

use smallvec::SmallVec;

use super::experience;
use crate::gen3::battle::{Battle, Battler, Position, Stages, Stat};
use crate::gen3::data::{Ability, Effect, Move, Tables, Version};
use crate::slots::MoveSlot;

/// A way to land a KO.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blow {
    /// A move of one of the player's Pokémon. It has no slot if it is Struggle, or was only named.
    Attack(Position, Option<MoveSlot>, Move),
    /// Its own recoil or Explosion.
    OwnMove(Move),
    /// Poison, the weather and the like, or an enemy's move on the AI partner.
    Other,
}

impl Blow {
    /// Each value that the last move can have after it.
    pub fn last_moves(
        self,
        tables: &Tables,
        battle: &Battle,
        position: Position,
    ) -> Vec<Option<Move>> {
        match self {
            Self::Attack(.., id) | Self::OwnMove(id) => vec![Some(id)],
            // Ruby and Sapphire don't forget a move once it is over, so it may be anyone's.
            Self::Other if tables.version == Version::RubySapphire || position.is_players() => {
                let known = battle.field.iter().flatten().flat_map(|pokemon| pokemon.moves);
                std::iter::once(None).chain(known.filter(Option::is_some)).collect()
            }
            Self::Other => vec![None],
        }
    }
}

/// The ways in which the Pokémon in a position can faint, as far as the replacement can be foreseen.
pub fn blows(tables: &Tables, battle: &Battle, position: Position) -> Vec<Blow> {
    let Some(victim) = battle.present(position) else { return Vec::new() };
    let mut blows = Vec::new();
    for user in Position::PLAYERS.into_iter().filter(|_| !position.is_players()) {
        let Some(attacker) = battle.present(user) else { continue };
        let known = MoveSlot::all().filter_map(|slot| Some((slot, attacker.moves[slot.index()]?)));
        let usable = known.clone().filter(|(slot, _)| !attacker.spent[slot.index()]);
        if known.count() > 0 && usable.clone().count() == 0 {
            blows.push(Blow::Attack(user, None, Move::STRUGGLE));
        }
        let deadly = usable.filter(|&(_, id)| can_knock_out(tables, id, victim));
        blows.extend(deadly.map(|(slot, id)| Blow::Attack(user, Some(slot), id)));
    }
    let hurts_its_user = |&id: &Move| {
        use Effect as E;
        let harmful = [E::EXPLOSION, E::MEMENTO, E::RECOIL, E::DOUBLE_EDGE, E::RECOIL_IF_MISS];
        harmful.contains(&tables.move_data(id).effect)
    };
    blows.extend(victim.moves.into_iter().flatten().filter(hurts_its_user).map(Blow::OwnMove));
    blows.push(Blow::Other);
    blows
}

fn can_knock_out(tables: &Tables, id: Move, victim: &Battler) -> bool {
    let data = tables.move_data(id);
    match data.effect {
        // One lands at the end of a turn. After the other, the player's own replacement is judged.
        Effect::FUTURE_SIGHT | Effect::EXPLOSION => false,
        Effect::HIDDEN_POWER | Effect::WEATHER_BALL => true,
        _ if data.power == 0 => false,
        _ => tables.chart.against(data.kind, victim.types, victim.identified).all(|it| it > 0),
    }
}

/// The battles that a blow can leave, with their odds: some moves change their user's defences.
pub fn after_blow(tables: &Tables, battle: &Battle, blow: Blow) -> SmallVec<[(Battle, f64); 2]> {
    let unchanged = || SmallVec::from_iter([(*battle, 1.0)]);
    let Blow::Attack(position, _, id) = blow else { return unchanged() };
    let (mut changed, data) = (*battle, tables.move_data(id));
    let Some(user) = &mut changed[position] else { return unchanged() };
    let chance = added_effect_odds(tables.version, data.effect_chance, user);
    let (stats, by, odds): (&[Stat], _, _) = match data.effect {
        Effect::SUPERPOWER => (&[Stat::Defense], -1, 1.0),
        Effect::SKULL_BASH => (&[Stat::Defense], 1, 1.0),
        Effect::DEFENSE_UP_HIT => (&[Stat::Defense], 1, chance),
        Effect::ALL_STATS_UP_HIT => (&[Stat::Defense, Stat::SpDefense], 1, chance),
        _ => return unchanged(),
    };
    stats.iter().for_each(|&stat| user.stages.shift(stat, by));
    [(*battle, 1.0 - odds), (changed, odds)].into_iter().filter(|&(_, odds)| odds > 0.0).collect()
}

/// `Cmd_seteffectwithchance`, which takes a 16-bit draw modulo 100.
fn added_effect_odds(version: Version, chance: u8, user: &Battler) -> f64 {
    let chance = u32::from(chance) << u8::from(user.ability == Some(Ability::SERENE_GRACE));
    // Game bug: before Emerald, a remainder equal to the chance succeeds too.
    let remainders = (chance + u32::from(version != Version::Emerald)).min(100);
    f64::from(remainders * 655 + remainders.min(36)) / 65536.0
}

/// The battle once the Pokémon in a position has fainted, and its experience has been given.
pub fn after_ko(tables: &Tables, battle: &Battle, position: Position) -> Battle {
    let mut after = after_fainting(tables, battle, position);
    if let Some(fainted) =
        battle[position].filter(|_| battle.rules.experience && !position.is_players())
    {
        experience::award(tables, &mut after, &fainted);
    }
    after
}

/// `FaintClearSetData`, and the end of `Cmd_getexp`, which takes away the item and the ability.
pub fn after_fainting(tables: &Tables, battle: &Battle, position: Position) -> Battle {
    let mut after = *battle;
    let Some(before) = battle[position] else { return after };
    // Game bug: the game notes whose experience it has given by slot alone, so it takes a fainted
    // partner for the enemy in the same slot.
    let is_skipped = position.is_players()
        && battle.rules.experience
        && battle.enemy_party[before.slot.index()].is_some_and(|enemy| enemy.hp == 0);
    after[position] = Some(Battler {
        hp: 0,
        stages: Stages::default(),
        types: tables.species(before.species).types(),
        status: None,
        identified: false,
        mud_sport: false,
        water_sport: false,
        ability: before.ability.filter(|_| is_skipped),
        item: before.item.filter(|_| is_skipped),
        ..before
    });
    after
}
