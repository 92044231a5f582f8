//! Battles as people type them, read and written. `docs/scenarios.md` lists the keys.

mod enemy;
mod guesses;
mod hidden;
mod implied;
mod opponent;
mod party;
mod pokemon;
mod side;
mod vocabulary;
mod write;

use self::hidden::{Growth, SideKeys};
use self::pokemon::{AVERAGE_DVS, Origin};
use self::vocabulary::Vocabulary;
use super::battle::{Badges, Battle, Moves, Opponent, Party, Side, Weather};
use super::data::Tables;
use super::edition::Edition;
use super::fight::{Fight, Pack};
use super::roster::Entry;
use super::setup::Setup;
use crate::prediction::Caveat;
use crate::scenario::{Error, Field, Result, Scenario, Sky, Table};

/// Reads a scenario. A `trainer` named apart from it takes the place of its enemy.
pub fn read(tables: &Tables, scenario: &Scenario, trainer: Option<&Entry>) -> Result<Setup> {
    let mut reader = Reader { words: Vocabulary(tables), trainer, guesses: Vec::new() };
    scenario.read(|top| reader.setup(top))
}

/// Writes a battle as a scenario. It is an error if that can't be read back, as after a glitch.
pub fn export(edition: Edition, setup: &Setup) -> Result<String> {
    let text = write::write(edition.game, edition.tables, setup);
    match Scenario::parse(text.as_bytes()).and_then(|own| read(edition.tables, &own, None)) {
        Ok(_) => Ok(text),
        Err(cause) => Err(Error::new(format_args!("no scenario can hold this battle ({cause})"))),
    }
}

struct Reader<'a> {
    words: Vocabulary<'a>,
    trainer: Option<&'a Entry<'a>>,
    guesses: Vec<Caveat>,
}

/// All that `[player]` holds.
struct Player<'a> {
    side: Side,
    origin: Origin,
    shown_moves: Moves,
    pack: Pack,
    growth: Vec<Growth>,
    hidden: SideKeys<'a>,
}

impl Reader<'_> {
    fn setup(&mut self, top: &mut Table) -> Result<Setup> {
        let (player, enemy) = (top.get("player"), top.get("enemy"));
        if !player.is_given() {
            return Err(player.missing());
        } else if !enemy.is_given() && self.trainer.is_none() {
            return Err(enemy.missing());
        } else if top.get("last_move").is_given() {
            return Err(top.get("last_move").error("in this game it goes in [player] or [enemy]"));
        }
        let enemy = if self.trainer.is_some() { enemy.overridden() } else { enemy };
        let earned = vocabulary::badges(top.get("badges"))?;
        let ((opponent, enemy), enemy_hidden) =
            enemy.table(|table| Ok((self.enemy(table)?, SideKeys::take(table))))?;
        let badges = if opponent == Opponent::BattleTower { Badges::empty() } else { earned };
        let player = player.table(|table| self.player(table, badges))?;
        let battle = Battle {
            opponent,
            player: player.side,
            enemy,
            shown_moves: player.shown_moves,
            weather: weather(top.get("weather"))?,
            critical_flag: top.get("critical_flag").flag()?.unwrap_or(false),
            badges,
        };
        self.guess_player(&battle, player.origin);

        let mut fight = Fight::new(self.words.0, battle);
        player.hidden.fill(&mut fight.player)?;
        enemy_hidden.fill(&mut fight.enemy)?;
        player.growth.iter().zip(&mut fight.training).for_each(|(typed, own)| typed.fill(own));
        fight.pack = player.pack;
        hidden::read_setting(top, &mut fight)?;
        fight.tidy();
        let (knows_training, guesses) =
            (player.origin.training.is_some(), std::mem::take(&mut self.guesses));
        Ok(Setup { battle, fight, knows_training, guesses })
    }

    fn player<'a>(&mut self, table: &mut Table<'a>, badges: Badges) -> Result<Player<'a>> {
        let words @ Vocabulary(tables) = self.words;
        let member = |table: &mut Table| {
            let (member, origin) = pokemon::read(words, table, None, AVERAGE_DVS)?;
            let curve = tables.species(member.species).growth;
            let levels = [member.level, member.level + 1].map(|level| curve.experience_at(level));
            Ok((member, origin, Growth::read(table, origin.training, levels)?))
        };
        let mut members = vec![member(table)?];
        for field in table.get("party").list(5)? {
            members.push(field.table(member)?);
        }
        let (active, origin, _) = members[0];
        if active.hp.is_zero() {
            return Err(table.get("hp").error("the player's Pokémon can't choose with no HP"));
        }
        let party = Party::new(members.iter().map(|&(member, ..)| member));
        let side = side::read(words, table, party, active, origin, badges)?;
        self.guess_counters(table, &side, origin);
        let shown = table.get("used_moves");
        let last_alone = Moves([side.last_move, None, None, None]);
        Ok(Player {
            side,
            origin,
            shown_moves: if shown.is_given() { words.moves(shown)? } else { last_alone },
            pack: words.pack(table.get("bag"))?,
            growth: members.into_iter().map(|(.., growth)| growth).collect(),
            hidden: SideKeys::take(table),
        })
    }
}

fn weather(field: Field) -> Result<Option<Weather>> {
    Ok(match field.sky()? {
        None => None,
        Some(Sky::Rain) => Some(Weather::Rain),
        Some(Sky::Sun) => Some(Weather::Sun),
        Some(Sky::Sandstorm) => Some(Weather::Sandstorm),
        Some(Sky::Hail | Sky::Snow) => {
            return Err(field.error("this game has only rain, sun and sandstorm"));
        }
    })
}
