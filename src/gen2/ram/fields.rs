//! Picks out the bytes that a battle is read from, to keep them.

use super::RamMap;
use super::map::{PokemonMap, SideMap};
use crate::source::{Offset, Wram};

/// A field's place and length.
type Field = (Offset, u16);

impl RamMap {
    /// RAM with only what [`Self::battle`] reads, laid out as in the retail game.
    pub fn battle_fields(&self, wram: &Wram) -> Box<Wram> {
        let mut kept = Wram::blank();
        for ((from, length), (to, _)) in self.fields().zip(Self::of(self.version).fields()) {
            (0..length).for_each(|byte| kept.0[to.plus(byte).index()] = wram.byte(from.plus(byte)));
        }
        kept
    }

    fn fields(&self) -> impl Iterator<Item = Field> {
        let single = [
            self.battle_mode,
            self.battle_type,
            self.link_mode,
            self.weather,
            self.critical_hit,
            self.trainer_class,
            self.trainer_number,
            self.enemy_species,
        ];
        (single.into_iter().chain(self.in_battle_tower).map(|at| (at, 1)))
            .chain([
                (self.trainer_items, 6),
                (self.shown_moves, 4),
                (self.enemy_backup_dvs, 2),
                (self.badges, 2),
            ])
            .chain([&self.player, &self.enemy].into_iter().flat_map(side_fields))
    }
}

fn side_fields(side: &SideMap) -> impl Iterator<Item = Field> {
    let single = [
        side.form,
        side.turns,
        side.rollout,
        side.toxic,
        side.perish,
        side.fury_cutter,
        side.protect,
        side.rage,
        side.wrapped,
        side.minimized,
        side.disable_count,
        side.disabled_move,
        side.last_move,
        side.counter_move,
        side.field,
        side.party_count,
        side.active_slot,
    ];
    let members = side.members.iter();
    (single.into_iter().chain(members.clone().map(|&(species, _)| species)).map(|at| (at, 1)))
        .chain([(side.types, 2), (side.unboosted, 10), (side.stages, 7), (side.conditions, 5)])
        .chain(members.map(|(_, member)| member).chain([&side.active]).flat_map(pokemon_fields))
}

fn pokemon_fields(pokemon: &PokemonMap) -> [Field; 9] {
    let PokemonMap { item, moves, dvs, pp, level, status, hp, stats, happiness } = *pokemon;
    [
        (item, 1),
        (moves, 4),
        (dvs, 2),
        (pp, 4),
        (level, 1),
        (status, 1),
        (hp, 4),
        (stats, 10),
        (happiness, 1),
    ]
}
