//! `GetMostSuitableMonToSwitchInto`, and the fallback in `OpponentHandleChoosePokemon`.

use std::cmp::Reverse;

use smallvec::SmallVec;

use super::{Vacancy, estimate};
use crate::gen3::battle::{Battler, Format, Member, Position};
use crate::gen3::data::{Ability, Move, Tables, Type, Version};
use crate::slots::PartySlot;

/// How the bench was weighed against one of the player's Pokémon.
#[derive(Clone, Debug)]
pub struct Weighing {
    /// The bench, in order.
    pub bench: SmallVec<[Weighed; 5]>,
    /// Who is sent in, and on what ground. No one is, from an empty bench.
    pub pick: Option<(PartySlot, Ground)>,
}

/// One benched Pokémon.
#[derive(Clone, Copy, Debug)]
pub struct Weighed {
    /// Its place in the party.
    pub slot: PartySlot,
    /// How hard the player's types hit it, where 10 is neutral.
    pub score: u8,
    /// Its first move that the AI takes for super effective.
    pub super_effective: Option<Move>,
    /// If damage was estimated: its last move to take the lead, or else its strongest.
    pub hit: Option<Hit>,
}

/// A move's estimated damage.
#[derive(Clone, Copy, Debug)]
pub struct Hit {
    /// The move.
    pub id: Move,
    /// The estimate.
    pub damage: u32,
    /// Whether that beat the best so far.
    pub led: bool,
}

/// Why a Pokémon is sent in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ground {
    /// It has the highest score of those with a super-effective move.
    Score,
    /// None qualified for that, and it has the last move to take the lead in estimated damage.
    Damage,
    /// No move is estimated to do anything, and it is the first on the bench.
    First,
    /// The Battle Arena sends in the next slot.
    Next,
}

/// Runs the game's routine. `None` if either position is empty.
pub fn weigh(tables: &Tables, vacancy: &Vacancy, target: Position) -> Option<Weighing> {
    let Vacancy { battle, position, .. } = vacancy;
    let pair =
        Pair { tables, fainted: battle[*position].as_ref()?, target: battle[target].as_ref()? };
    let members = || battle.bench(*position);
    let mut bench: SmallVec<[Weighed; 5]> = members()
        .map(|(slot, member)| Weighed {
            slot,
            score: pair.score(member),
            super_effective: member
                .moves
                .into_iter()
                .flatten()
                .find(|&id| pair.is_super_effective(id)),
            hit: None,
        })
        .collect();

    let pick = if battle.format == Format::Arena {
        let next = bench.iter().find(|one| one.slot > pair.fainted.slot);
        next.map(|one| (one.slot, Ground::Next))
    } else if let Some(slot) = by_score(&bench) {
        Some((slot, Ground::Score))
    } else {
        let base = estimate::base_damage(tables, vacancy, target)?;
        let leader = pair.by_damage(base, members().map(|(_, member)| member).zip(&mut bench));
        let first = bench.first().map(|one| (one.slot, Ground::First));
        leader.map(|slot| (slot, Ground::Damage)).or(first)
    };
    Some(Weighing { bench, pick })
}

/// Game bug: the highest score wins, which is the Pokémon that takes the most from the player's
/// types.
fn by_score(bench: &[Weighed]) -> Option<PartySlot> {
    let qualified = bench.iter().filter(|one| one.score > 0 && one.super_effective.is_some());
    qualified.min_by_key(|one| Reverse(one.score)).map(|one| one.slot)
}

/// The two Pokémon that every benched move is judged by, though it is neither's.
struct Pair<'a> {
    tables: &'a Tables,
    fainted: &'a Battler,
    target: &'a Battler,
}

impl Pair<'_> {
    /// `ModulateByTypeEffectiveness`, for each of the player's types. A single type counts twice.
    fn score(&self, member: &Member) -> u8 {
        let types = self.tables.species(member.species).types();
        let rows = |attack| self.tables.chart.against(attack, types, false);
        let multipliers = self.target.types.into_iter().flat_map(rows);
        multipliers.fold(10, |score, tenths| (u32::from(score) * tenths / 10) as u8)
    }

    fn by_damage<'a>(
        &self,
        base: u32,
        bench: impl Iterator<Item = (&'a Member, &'a mut Weighed)>,
    ) -> Option<PartySlot> {
        let (mut best, mut leader) = (0, None);
        for (member, weighed) in bench {
            let moves = member.moves.into_iter().flatten();
            for id in moves.filter(|&id| self.tables.move_data(id).power != 1) {
                let damage = self.damage(id, base);
                let led = damage > u32::from(best);
                if led {
                    // Game bug: the best so far is kept in a byte.
                    (best, leader) = (damage as u8, Some(weighed.slot));
                }
                if led || weighed.hit.is_none_or(|hit| !hit.led && damage > hit.damage) {
                    weighed.hit = Some(Hit { id, damage, led });
                }
            }
        }
        leader
    }

    /// The type rows that `TypeCalc` applies. Levitate skips them, and so leaves damage as it is.
    fn multipliers(&self, id: Move) -> impl Iterator<Item = u32> {
        let (kind, [first, second]) = (self.tables.move_data(id).kind, self.target.types);
        // Game bug: Ruby and Sapphire tell a single type by comparing with the wrong Pokémon's
        // first.
        let compared = match self.tables.version {
            Version::RubySapphire => self.fainted.types[0],
            Version::FireRedLeafGreen | Version::Emerald => first,
        };
        let types = (first, (second != compared).then_some(second));
        let floats = kind == Type::Ground && self.target.ability == Some(Ability::LEVITATE);
        let rows = self.tables.chart.multipliers(kind, types, self.target.identified);
        (!floats && id != Move::STRUGGLE).then_some(rows).into_iter().flatten()
    }

    /// The flags of `ModulateDmgByType2`, in which a weakness and a resistance cancel out.
    fn is_super_effective(&self, id: Move) -> bool {
        let lean = self.multipliers(id).try_fold(0, |lean: i8, tenths| match tenths {
            0 => None,
            5 => Some((lean - 1).max(-1)),
            20 => Some((lean + 1).min(1)),
            _ => Some(lean),
        });
        lean == Some(1) && self.tables.move_data(id).power > 0
    }

    /// The damage of `TypeCalc`. Game bug: the same-type bonus goes by the fainted Pokémon's types.
    fn damage(&self, id: Move, base: u32) -> u32 {
        let has_bonus = self.fainted.types.contains(&self.tables.move_data(id).kind);
        let damage = if has_bonus && id != Move::STRUGGLE { base * 15 / 10 } else { base };
        // Game bug: a later row lifts an immunity's 0 to 1.
        self.multipliers(id).fold(damage, |damage, tenths| {
            (damage.saturating_mul(tenths) / 10).max(u32::from(tenths != 0))
        })
    }
}
