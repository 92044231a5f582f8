//! How each fight has gone, over all its attempts.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;
use serde::Serialize;

use super::scene::Who;
use super::{JudgedTurn, Scene};
use crate::ending::Ending;
use crate::game::Game;
use crate::gen2::ai::Action;
use crate::gen2::data::Move;
use crate::prediction;

/// All the attempts at one opponent.
#[derive(Clone, Debug, Serialize)]
pub struct FightTally {
    /// The game.
    pub game: Game,
    /// Such as "Leader Whitney".
    pub opponent: String,
    /// How often it was begun, or loaded into.
    pub attempts: u64,
    /// How often it was won.
    pub wins: u64,
    /// How often it was lost, or given up with the player's Pokémon fainted.
    pub losses: u64,
    /// How many of the wins were seen from the first turn, with no gap.
    pub whole_wins: u64,
    /// The turns that opened a menu, in all of those together.
    pub turns_in_wins: u64,
    /// The fewest in one of them.
    pub fewest_turns: Option<u64>,
    /// The enemy's last choice before each loss, with how often.
    pub killers: BTreeMap<String, u64>,
    /// Its Pokémon, as first seen.
    pub enemies: Vec<EnemyTally>,
}

/// One enemy Pokémon's choices.
#[derive(Clone, Debug, Serialize)]
pub struct EnemyTally {
    /// Its species.
    pub name: String,
    /// The turns that count as evidence.
    pub turns: u64,
    /// Each action that it ever could or did take.
    pub choices: Vec<ChoiceTally>,
    #[serde(skip)]
    slot: u8,
}

/// One action of one enemy Pokémon.
#[derive(Clone, Debug, Serialize)]
pub struct ChoiceTally {
    /// The action.
    #[serde(flatten)]
    pub action: prediction::Action,
    /// How many times the odds said to expect it.
    pub predicted: f64,
    /// How many times it was chosen.
    pub observed: u64,
    /// Mimic and Transform change what a slot holds.
    #[serde(skip)]
    key: (Action, Option<Move>),
}

#[derive(Debug, Default)]
pub(super) struct Fights {
    pub tallies: Vec<FightTally>,
    places: FxHashMap<(Game, Who), usize>,
    current: Option<Attempt>,
}

#[derive(Debug)]
struct Attempt {
    fight: usize,
    turns: u64,
    whole: bool,
    /// Indices of the enemy, and of its choice, on the last turn with an outcome.
    last_choice: Option<(usize, usize)>,
}

impl Fights {
    /// Counts a turn, and gives the index of its fight and its number in the attempt.
    pub fn add(&mut self, turn: &JudgedTurn) -> (usize, u64) {
        let fight = self.place(turn);
        let tally = &mut self.tallies[fight];
        self.current.take_if(|attempt| attempt.fight != fight);
        let attempt = self.current.get_or_insert_with(|| {
            tally.attempts += 1;
            Attempt { fight, turns: 0, whole: turn.scene.is_first_turn(), last_choice: None }
        });
        attempt.turns += 1;
        if let Some(action) = turn.action {
            let enemy = tally.enemy(turn);
            let choice = tally.enemies[enemy].add(turn, action);
            // A replacement is not what beat the player.
            attempt.last_choice = matches!(turn.scene, Scene::Gen2(..)).then_some((enemy, choice));
        }
        (fight, attempt.turns)
    }

    pub fn gap(&mut self) {
        if let Some(attempt) = &mut self.current {
            attempt.whole = false;
        }
    }

    pub fn end(&mut self, ending: Ending) {
        let Some(Attempt { fight, turns, whole, last_choice }) = self.current.take() else {
            return;
        };
        let tally = &mut self.tallies[fight];
        match ending {
            Ending::Won if !whole => tally.wins += 1,
            Ending::Won => {
                tally.wins += 1;
                tally.whole_wins += 1;
                tally.turns_in_wins += turns;
                tally.fewest_turns = Some(tally.fewest_turns.unwrap_or(turns).min(turns));
            }
            Ending::Lost => {
                tally.losses += 1;
                if let Some((enemy, choice)) = last_choice {
                    let enemy = &tally.enemies[enemy];
                    let killer = format!("{}'s {}", enemy.name, enemy.choices[choice].action.name);
                    *tally.killers.entry(killer).or_default() += 1;
                }
            }
            Ending::Other => {}
        }
    }

    fn place(&mut self, turn: &JudgedTurn) -> usize {
        let (game, _) = turn.scene.edition().game();
        *self.places.entry((game, turn.scene.who())).or_insert_with(|| {
            self.tallies.push(FightTally {
                game,
                opponent: turn.scene.opponent(),
                attempts: 0,
                wins: 0,
                losses: 0,
                whole_wins: 0,
                turns_in_wins: 0,
                fewest_turns: None,
                killers: BTreeMap::new(),
                enemies: Vec::new(),
            });
            self.tallies.len() - 1
        })
    }
}

impl FightTally {
    fn enemy(&mut self, turn: &JudgedTurn) -> usize {
        let (slot, name) = turn.scene.enemy();
        self.enemies
            .iter()
            .position(|known| known.slot == slot && known.name == name)
            .unwrap_or_else(|| {
                self.enemies.push(EnemyTally {
                    name: name.into(),
                    turns: 0,
                    choices: Vec::new(),
                    slot,
                });
                self.enemies.len() - 1
            })
    }
}

impl EnemyTally {
    /// Gives the index of the chosen action.
    fn add(&mut self, turn: &JudgedTurn, chosen: Action) -> usize {
        let index = self.choice(turn, chosen);
        if !turn.repeat {
            self.turns += 1;
            self.choices[index].observed += 1;
            for (action, odds) in turn.odds.console.iter() {
                let index = self.choice(turn, action);
                self.choices[index].predicted += odds;
            }
        }
        index
    }

    fn choice(&mut self, turn: &JudgedTurn, action: Action) -> usize {
        let id = turn.scene.move_used(action);
        self.choices.iter().position(|known| known.key == (action, id)).unwrap_or_else(|| {
            let named = turn.scene.name(action);
            self.choices.push(ChoiceTally {
                action: named,
                predicted: 0.0,
                observed: 0,
                key: (action, id),
            });
            self.choices.len() - 1
        })
    }
}
