//! Seeded battles, in which the rare things are common.

use fastrand::Rng;
use mindreader::gen9::data::{Ability, Dex, Item, MoveData, Nature, Type};
use serde_json::{Value, json};
use strum::VariantArray;

use crate::disputes::{self, AS_A_PARTNER};
use crate::trial::{Case, Figures};

/// Those that a move, an item or an ability singles out.
const SPECIAL_SPECIES: &str = "Pikachu Marowak Clamperl Ditto Latios Dialga Dialga-Origin Palkia \
    Palkia-Origin Giratina Giratina-Origin Cherrim Castform Morpeko-Hangry Tauros-Paldea-Aqua \
    Tauros-Paldea-Blaze Tauros-Paldea-Combat Ogerpon-Cornerstone Ogerpon-Hearthflame \
    Ogerpon-Wellspring Terapagos-Stellar Shedinja Arceus Venusaur";

pub struct Maker {
    pub rng: Rng,
    pub attacks: Vec<&'static MoveData>,
    species: Vec<&'static str>,
}

impl Maker {
    pub fn new(seed: u64, is_known: impl Fn(&str) -> bool) -> Self {
        let attacks = Dex::standard_moves().iter().filter(|data| disputes::is_comparable(data));
        let species = Dex::standard_species().iter().map(|species| &*species.name);
        Self {
            rng: Rng::with_seed(seed),
            attacks: attacks.filter(|data| is_known(&data.name)).collect(),
            species: species.filter(|name| is_known(name)).collect(),
        }
    }

    pub fn any_case(&mut self) -> Case {
        let attack = self.pick(self.attacks.clone());
        self.case(attack)
    }

    pub fn case(&mut self, attack: &MoveData) -> Case {
        let doubles = self.one_in(3);
        let [mut enemy, player] = [(); 2].map(|()| self.side(doubles));
        enemy["moves"] = json!([attack.name]);
        if self.one_in(3) {
            enemy["last_move"] = json!(attack.name);
            enemy["repeats"] = json!(self.rng.u8(1..=6));
        }
        let weathers = "Sun,Sun,Rain,Rain,Sand,Snow,Hail,Harsh Sunshine,Heavy Rain,Strong Winds";
        let mut scenario = json!({
            "doubles": doubles,
            "weather": self.rarely(2, weathers.split(',')),
            "terrain": self.rarely(2, ["Electric", "Grassy", "Misty", "Psychic"]),
            "gravity": self.rarely(15, [true]),
            "magic_room": self.rarely(30, [true]),
            "wonder_room": self.rarely(15, [true]),
            "enemy": enemy,
            "player": player,
        });
        drop_nulls(&mut scenario);
        let [fewest, most] = attack.hits;
        let hits = self.rarely(2, fewest..=most).filter(|_| most > 1);
        Case { scenario, critical: self.one_in(5), hits, expected: Figures::default() }
    }

    fn side(&mut self, doubles: bool) -> Value {
        let species = match self.one_in(4) {
            true => self.pick(SPECIAL_SPECIES.split_whitespace()),
            false => self.species[self.rng.usize(..self.species.len())],
        };
        let tera = self.rarely(5, &Type::VARIANTS[..Type::Typeless as usize]).map(<&str>::from);
        let screens = ["Reflect", "Light Screen", "Aurora Veil", "Tailwind"];
        let conditions = ["charged", "helping hand", "identified"];
        let mut party = Vec::new();
        if doubles {
            let ability = self.rarely(2, AS_A_PARTNER).unwrap_or(Ability::HoneyGather).name();
            party.push(
                json!({ "species": "Cherrim", "level": 50, "ability": ability, "moves": "Tackle" }),
            );
        }
        let fallen = self.rarely(4, 1..=4).unwrap_or(0);
        party.extend(vec![json!({ "species": "Mew", "level": 50, "hp": 0 }); fallen]);
        let stats = ["hp", "atk", "def", "spa", "spd", "spe"];
        let stages = ["attack", "defense", "sp_attack", "sp_defense", "speed"];
        json!({
            "species": species,
            "level": if self.one_in(2) { 50 } else { self.rng.u8(1..=100) },
            "nature": <&str>::from(self.pick(Nature::VARIANTS)),
            "ivs": self.some_of(&stats, 0..=31),
            "evs": self.some_of(&stats, 0..=252),
            "stages": self.some_of(&stages, -6..=6),
            "ability": self.pick(Ability::all().take_while(|&(_, id)| id != Ability::AcidCoat)).0,
            "item": if self.one_in(8) { None } else { Some(self.pick(Item::all()).0) },
            "gender": self.pick(["M", "F"]),
            "hp": self.rarely(2, 1..=100).map(|percent| format!("{percent}%")),
            "status": self.rarely(3, ["brn", "par", "psn", "tox", "slp", "frz"]),
            "tera_type": tera,
            "terastallized": tera.map(|_| true),
            "ability_active": self.one_in(2),
            "conditions": self.rarely(8, conditions),
            "field": self.rarely(3, screens),
            "party": party,
        })
    }

    fn some_of(&mut self, keys: &[&str], values: std::ops::RangeInclusive<i32>) -> Value {
        keys.iter().filter_map(|&key| Some((key, self.rarely(4, values.clone())?))).collect()
    }

    fn one_in(&mut self, cases: u8) -> bool {
        self.rng.u8(..cases) == 0
    }

    fn pick<T>(&mut self, all: impl IntoIterator<Item = T>) -> T {
        self.rng.choice(Vec::from_iter(all)).expect("something to pick")
    }

    fn rarely<T>(&mut self, one_in: u8, all: impl IntoIterator<Item = T>) -> Option<T> {
        self.one_in(one_in).then(|| self.pick(all))
    }
}

fn drop_nulls(value: &mut Value) {
    if let Value::Object(table) = value {
        table.retain(|_, value| !value.is_null() && *value != json!({}) && *value != json!([]));
        table.values_mut().for_each(drop_nulls);
    }
}
