//! Writes one Pokémon.

use super::Writer;
use crate::gen2::battle::{Dvs, Pokemon, Pp, StatExp, Stats, Status};
use crate::gen2::fight::Training;
use crate::gen2::scenario::pokemon::starting_point;

impl Writer<'_> {
    /// One of the player's, which grows.
    pub fn own_pokemon(&mut self, own: Pokemon, training: Training, is_known: bool) {
        self.pokemon(own, None, None, is_known.then_some(training.stat_exp));
        let curve = self.tables.species(own.species).growth;
        let [least, next] =
            [own.level, own.level.saturating_add(1)].map(|level| curve.experience_at(level));
        if (least + 1..next).contains(&training.experience) {
            self.put("experience", training.experience);
        }
        self.differing("traded", training.traded, false);
        self.differing("pokerus", training.pokerus, false);
    }

    /// With no `usual_dvs`, what a reader would own up to guessing is always written.
    pub fn pokemon(
        &mut self,
        own: Pokemon,
        known: Option<Pokemon>,
        usual_dvs: Option<Dvs>,
        training: Option<StatExp>,
    ) {
        let known = known.filter(|known| known.species == own.species);
        if known.is_none() {
            self.put("species", &*self.tables.species(own.species).name);
        }
        if known.is_none_or(|known| known.level != own.level) {
            self.put("level", own.level);
        }
        let fresh = Pokemon::new(
            self.tables,
            own.species,
            own.level,
            own.dvs,
            training.unwrap_or_default(),
        );
        let usual = starting_point(known, fresh, false);
        self.differing(
            "hp",
            i64::from(own.hp.current),
            usual.hp.with_max(own.hp.max).current.into(),
        );
        if own.status != usual.status || own.status.is_asleep() {
            self.status(own.status);
        }
        self.moves(own, usual, known.is_none());
        self.differing("item", self.item_name(own.item), self.item_name(usual.item));
        if known.map(|known| known.dvs).or(usual_dvs) != Some(own.dvs) {
            self.dvs("dvs", own.dvs);
        }
        if let Some(StatExp { hp, attack, defense, speed, special }) = training {
            let each = [hp, attack, defense, speed, special].map(i64::from);
            self.table("stat_exp", ["hp"].into_iter().chain(Dvs::NAMES).zip(each));
        }
        if (own.hp.max, own.stats) != (usual.hp.max, usual.stats) {
            let each = Stats::NAMES.into_iter().zip(own.stats.each().map(i64::from));
            self.table("stats", [("hp", own.hp.max.into())].into_iter().chain(each));
        }
        if own.happiness != usual.happiness || usual_dvs.is_none() {
            self.put("happiness", own.happiness);
        }
    }

    pub fn dvs(&mut self, key: &str, dvs: Dvs) {
        self.table(key, Dvs::NAMES.into_iter().zip(dvs.each().map(i64::from)));
    }

    fn status(&mut self, status: Status) {
        let name = match status {
            Status::Healthy => "none",
            Status::Asleep(_) => "sleep",
            Status::Poisoned => "poison",
            Status::Burned => "burn",
            Status::Frozen => "freeze",
            Status::Paralyzed => "paralysis",
        };
        self.put("status", name);
        if let Status::Asleep(count) = status {
            self.put("sleep_count", count);
        }
    }

    fn moves(&mut self, own: Pokemon, usual: Pokemon, always: bool) {
        let each = |pp: [Pp; 4], part: fn(Pp) -> u8| -> Vec<u8> {
            own.moves.slots().map(|(slot, _)| part(pp[slot.index()])).collect()
        };
        let ups = each(own.pp, Pp::ups);
        let afresh = always || own.moves != usual.moves || ups != each(usual.pp, Pp::ups);
        let mut usual_left = each(usual.pp, Pp::left);
        if afresh {
            self.put("moves", self.move_names(own.moves));
            self.differing("pp_ups", ups.clone(), vec![0; ups.len()]);
            let full = |(id, ups)| Pp::full(self.tables.move_data(id).pp, ups).left();
            usual_left = own.moves.iter().zip(ups).map(full).collect();
        }
        self.differing("pp", each(own.pp, Pp::left), usual_left);
    }
}
