//! Writes a battle as a scenario, leaving out whatever has its usual value.

mod pokemon;
mod side;

use std::fmt::Write;

use toml::Value;

use super::hidden::{STYLES, TIMES};
use super::opponent::BATTLE_TOWER;
use super::pokemon::AVERAGE_DVS;
use super::vocabulary::{BADGES, CLASSES, flag_names};
use crate::game::Gen2Game;
use crate::gen2::battle::{Badges, Dvs, Moves, Opponent, Party, Pokemon, Side, Trainer};
use crate::gen2::data::{Item, Move, Tables};
use crate::gen2::fight::{Fight, Hidden};
use crate::gen2::roster;
use crate::gen2::setup::Setup;

/// The TOML that reads back as the same battle.
pub fn write(game: Gen2Game, tables: &Tables, setup: &Setup) -> String {
    let Setup { battle, fight, .. } = setup;
    let usual = Fight::new(tables, *battle);
    let mut out = Writer { tables, text: String::new() };
    out.put("game", game.to_string().to_lowercase());
    out.list("badges", flag_names(battle.badges, &BADGES));
    if let Some(weather) = battle.weather {
        out.put("weather", weather.name());
        out.differing("weather_turns", fight.weather_turns.max(1), usual.weather_turns);
    }
    out.differing("critical_flag", battle.critical_flag, false);
    out.named("style", &STYLES, fight.setting.shift, usual.setting.shift);
    out.named("time", &TIMES, fight.setting.time, usual.setting.time);
    out.player(setup, usual.player);
    out.enemy(battle.opponent, &battle.enemy, [fight.enemy, usual.enemy]);
    out.text
}

struct Writer<'a> {
    tables: &'a Tables,
    text: String,
}

impl<'a> Writer<'a> {
    fn heading(&mut self, heading: &str) {
        self.text += &format!("\n{heading}\n");
    }

    fn put(&mut self, key: &str, value: impl Into<Value>) {
        writeln!(self.text, "{key} = {}", value.into()).expect("a string takes any write");
    }

    fn differing<T: Into<Value> + PartialEq>(&mut self, key: &str, value: T, usual: T) {
        if value != usual {
            self.put(key, value);
        }
    }

    fn list<T: Into<Value> + PartialEq>(&mut self, key: &str, values: Vec<T>) {
        self.differing(key, values, Vec::new());
    }

    fn table<'k>(&mut self, key: &str, entries: impl IntoIterator<Item = (&'k str, i64)>) {
        let entries = entries.into_iter().map(|(key, number)| (key.to_owned(), number.into()));
        self.differing(key, entries.collect::<toml::Table>(), toml::Table::new());
    }

    fn move_name(&self, id: Option<Move>) -> &'a str {
        id.map_or("none", |id| &self.tables.move_data(id).name)
    }

    fn move_names(&self, moves: Moves) -> Vec<&'a str> {
        moves.iter().map(|id| self.move_name(Some(id))).collect()
    }

    fn item_name(&self, item: Option<Item>) -> &'a str {
        item.map_or("none", |item| &self.tables.item(item).name)
    }

    /// Writes a value by its name among the `known`, unless it is the usual.
    fn named<T: PartialEq>(&mut self, key: &str, known: &[(&str, T)], own: T, usual: T) {
        if let Some((name, _)) = known.iter().find(|(_, value)| *value == own && own != usual) {
            self.put(key, *name);
        }
    }

    fn player(&mut self, setup: &Setup, usual: Hidden) {
        let Setup { battle, fight, knows_training, .. } = setup;
        let (player, party) = (&battle.player, &battle.player.party);
        self.heading("[player]");
        self.differing("literal", !self.is_whole(player), false);
        let active = Pokemon { stats: player.unboosted, ..player.active };
        self.own_pokemon(active, fight.training[party.active.index()], *knows_training);
        self.side(player, battle.badges, [fight.player, usual]);
        let last_alone = Moves([player.last_move, None, None, None]);
        self.differing(
            "used_moves",
            self.move_names(battle.shown_moves),
            self.move_names(last_alone),
        );
        if fight.pack.is_known() {
            let entry = |(item, count): (_, u8)| {
                (self.item_name(Some(item)).to_owned(), count.min(99).into())
            };
            self.put("bag", fight.pack.iter().map(entry).collect::<toml::Table>());
        }
        for (slot, &member) in party.iter().filter(|&(slot, _)| slot != party.active) {
            self.heading("[[player.party]]");
            self.own_pokemon(member, fight.training[slot.index()], *knows_training);
        }
    }

    fn enemy(&mut self, opponent: Opponent, enemy: &Side, hidden: [Hidden; 2]) {
        self.heading("[enemy]");
        let (party, active) = (&enemy.party, Pokemon { stats: enemy.unboosted, ..enemy.active });
        let (own_party, dvs) = match opponent {
            Opponent::Wild => {
                self.differing("literal", !self.is_whole(enemy), false);
                self.pokemon(active, None, None, None);
                return self.side(enemy, Badges::empty(), hidden);
            }
            Opponent::BattleTower => {
                self.put("class", BATTLE_TOWER);
                (None, AVERAGE_DVS)
            }
            Opponent::Trainer(trainer) => {
                (self.trainer(trainer), Dvs::of_class(self.tables.class(trainer.class)))
            }
        };
        let seen_by_the_ai = |one: &Pokemon| (one.species, one.level, one.hp.is_zero(), one.status);
        let is_stale = party.get(party.active).map(seen_by_the_ai) != Some(seen_by_the_ai(&active));
        let is_literal = is_stale || !self.is_whole(enemy);
        let own_party = own_party.filter(|own| !is_literal && only_faints_differ(party, own));

        self.put("active", party.active.number());
        self.differing("literal", is_literal, false);
        if own_party.is_some() {
            let fainted =
                party.iter().filter(|(slot, one)| one.hp.is_zero() && *slot != party.active);
            self.put("fainted", fainted.map(|(slot, _)| slot.number()).collect::<Vec<_>>());
        }
        self.pokemon(
            active,
            own_party.as_ref().unwrap_or(party).get(party.active).copied(),
            Some(dvs),
            None,
        );
        self.side(enemy, Badges::empty(), hidden);
        for (_, &member) in party.iter().filter(|_| own_party.is_none()) {
            self.heading("[[enemy.party]]");
            self.pokemon(member, None, Some(dvs), None);
        }
    }

    /// Gives the party that the name brings, if there is one.
    fn trainer(&mut self, trainer: Trainer) -> Option<Party> {
        let Trainer { class, number, bag } = trainer;
        let all = roster::all(self.tables);
        let entry = all.iter().find(|entry| (entry.class, entry.number) == (class, number));
        match entry {
            Some(entry) => self.put("trainer", &*entry.title),
            None => self.put("class", CLASSES[usize::from(class.number()) - 1]),
        }
        let [own, usual] = [bag, Trainer::new(self.tables, class, number).bag];
        let [own_items, usual_items] = [own, usual]
            .map(|bag| bag[..2].iter().map(|&item| self.item_name(item)).collect::<Vec<_>>());
        self.differing("items", own_items, usual_items);
        let [own_rate, usual_rate] = [own, usual].map(|bag| bag[2].map_or(0, Item::number));
        self.differing("prize_rate", own_rate, usual_rate);
        entry.map(roster::Entry::party)
    }
}

/// Whether the bench is the trainer's `own`, but for who has fainted.
fn only_faints_differ(party: &Party, own: &Party) -> bool {
    party.iter().count() == own.iter().count()
        && party.iter().zip(own.iter()).all(|((slot, member), (_, own))| {
            let is_the_same_one = (member.species, member.level) == (own.species, own.level);
            let is_untouched = Pokemon { happiness: own.happiness, ..*member } == *own;
            is_the_same_one && (is_untouched || slot == party.active || member.hp.is_zero())
        })
}
