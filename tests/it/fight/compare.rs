//! Puts the model's outcomes and the game's on the same footing.

use mindreader::gen2::battle::{Opponent, Status};
use mindreader::gen2::data::Tables;
use mindreader::gen2::fight::{Choice, Ending, Fight, Question, Unplayable};
use rustc_hash::FxHashMap;

use super::random::Whim;
use crate::autoplay::stage::{Reached, Stage};

/// A turn to play, on the game or on the model.
#[derive(Clone, Copy, Debug)]
pub struct Trial {
    pub start: Fight,
    pub choice: Choice,
    pub whim: Whim,
}

impl Trial {
    /// The odds of each way that the model lets the whole turn end.
    pub fn predicted(&self, tables: &Tables) -> Result<FxHashMap<Reached, f64>, Unplayable> {
        let mut all = FxHashMap::default();
        let mut open = vec![(self.start, self.choice, 1.0)];
        while let Some((fight, choice, so_far)) = open.pop() {
            for (outcome, odds) in fight.outcomes(tables, choice)? {
                let (fight, odds) = (outcome.fight, so_far * odds);
                let ending = match fight.question() {
                    Question::Turn => None,
                    Question::Over(ending) => Some(ending),
                    question => {
                        let wish = Some(self.whim.answer(question, &fight));
                        let choice = wish.filter(|&wish| fight.allows(tables, wish));
                        open.push((fight, choice.or(fight.choices(tables).next()).unwrap(), odds));
                        continue;
                    }
                };
                *all.entry(self.comparable(Reached { fight, ending })).or_default() += odds;
            }
        }
        Ok(all)
    }

    /// Plays it on a stage that is at its start.
    pub fn play(&self, stage: &mut Stage) -> Reached {
        stage.turn(&mut |question, fight| match question {
            Question::Turn => self.choice,
            _ => self.whim.answer(question, fight),
        })
    }

    /// Leaves out what RAM doesn't hold, and of a fight that is over, all but what lasts.
    pub fn comparable(&self, Reached { mut fight, ending }: Reached) -> Reached {
        let start = &self.start;
        if fight.battle.opponent == Opponent::Wild
            && let (Some(entry), Some(before)) =
                (&mut fight.battle.enemy.party.members[0], start.battle.enemy.party.members[0])
        {
            (entry.stats, entry.dvs) = (before.stats, before.dvs);
        }
        if ending.is_some() {
            let last = std::mem::replace(&mut fight, *start);
            let (player, enemy) = (&mut fight.battle.player, &mut fight.battle.enemy);
            (fight.training, fight.pack) = (last.training, last.pack);
            enemy.active.hp.current = last.battle.enemy.hp.current;
            let lasting = last.battle.player.party.members.into_iter().flatten();
            for (entry, member) in player.party.members.iter_mut().flatten().zip(lasting) {
                (entry.hp, entry.level, entry.stats) = (member.hp, member.level, member.stats);
                (entry.item, entry.happiness) = (member.item, member.happiness);
                entry.status = if member.hp.is_zero() { Status::Healthy } else { member.status };
            }
        }
        let fled = ending == Some(Ending::EnemyFled);
        Reached { fight, ending: if fled { Some(Ending::PlayerFled) } else { ending } }
    }

    /// Says how an outcome differs from the start, and from the nearest that the model allows.
    pub fn puzzle(&self, seen: &Reached, predicted: &FxHashMap<Reached, f64>) -> String {
        let hp =
            |reached: &Reached| [reached.fight.battle.player.hp, reached.fight.battle.enemy.hp];
        let gap = |other: &&Reached| {
            (0..2).map(|side| hp(seen)[side].current.abs_diff(hp(other)[side].current)).sum::<u16>()
        };
        let mut candidates: Vec<_> = predicted.keys().collect();
        candidates.sort_by_key(gap);
        let nearest =
            candidates.iter().take(200).map(|other| differences(other, seen)).min_by_key(Vec::len);
        let [player, enemy] = [&self.start.battle.player, &self.start.battle.enemy].map(|side| {
            format!(
                "{:?} {:?} {:?} {:?} {:?}",
                side.moves.0, side.hp, side.status, side.item, side.conditions
            )
        });
        format!(
            "{:?} against {:?}\nplayer {player}\nenemy {enemy}\nthe game's turn:\n{}\nfrom the model's nearest:\n{}",
            self.choice,
            self.start.battle.opponent,
            differences(&Reached { fight: self.start, ending: None }, seen).join("\n"),
            nearest.unwrap().join("\n"),
        )
    }
}

fn differences(from: &Reached, to: &Reached) -> Vec<String> {
    let (from, to) = (fields(from), fields(to));
    let old =
        |path: &String| from.iter().find(|field| field.0 == *path).map_or("", |field| &field.1);
    let changed = to.iter().filter(|(path, value)| old(path) != value);
    changed.map(|(path, value)| format!("  {path}: {} -> {value}", old(path))).collect()
}

/// Each named field's path, and all in it that has no name, from the indented debugging text.
fn fields(reached: &Reached) -> Vec<(String, String)> {
    let mut fields: Vec<(String, String)> = Vec::new();
    let mut path: Vec<(usize, String)> = Vec::new();
    for line in format!("{reached:#?}").lines().skip(1) {
        let (text, depth) = (line.trim_start(), line.len() - line.trim_start().len());
        let Some((name, value)) = text.split_once(": ") else {
            fields.last_mut().unwrap().1.push_str(text.trim_matches([',', '}']));
            continue;
        };
        path.retain(|&(outer, _)| outer < depth);
        path.push((depth, name.to_owned()));
        let mut name = path.iter().map(|(_, name)| name.as_str()).collect::<Vec<_>>().join(".");
        while fields.iter().any(|field| field.0 == name) {
            name.push('\'');
        }
        fields.push((name, value.trim_matches(',').to_owned()));
    }
    fields
}
