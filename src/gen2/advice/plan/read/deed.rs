//! Reads what a step does, and checks that the player could do it.

use super::{Reader, Result};
use crate::gen2::advice::plan::{Aim, Deed};
use crate::gen2::battle::{Opponent, Pokemon};
use crate::gen2::data::{Effect, Item, Move, Tables};
use crate::gen2::fight::{HM_MOVES, Remedy};
use crate::scenario::spellings;

/// What the first words of a deed name.
#[derive(Clone, Copy)]
enum Verb {
    Move(Move),
    Item(Item),
    Attack,
    Heal,
    Cure,
    Switch,
    Run,
    Learn,
}

const VERBS: [(&[&str], Verb); 12] = [
    (
        &["attack", "strongest attack", "strongest move", "best attack", "best move", "fight"],
        Verb::Attack,
    ),
    (&["heal", "heal up"], Verb::Heal),
    (&["cure"], Verb::Cure),
    (&["switch", "swap", "send", "send out", "send in", "bring in", "go to"], Verb::Switch),
    (&["run", "flee", "run away"], Verb::Run),
    (&["learn", "teach"], Verb::Learn),
    (&["X Atk", "X Att"], Verb::Item(Item::X_ATTACK)),
    (&["X Def"], Verb::Item(Item::X_DEFEND)),
    (&["X Spd", "X Spe"], Verb::Item(Item::X_SPEED)),
    (&["X Spec", "X Spc", "X SpA"], Verb::Item(Item::X_SPECIAL)),
    (&["X Acc", "X Accuracies"], Verb::Item(Item::X_ACCURACY)),
    (&["Guard Special"], Verb::Item(Item::GUARD_SPEC)),
];

fn verbs(tables: &Tables) -> impl Iterator<Item = (&str, Verb)> + Clone {
    let moves = tables.named_moves().map(|(name, id)| (name, Verb::Move(id)));
    let items = tables.named_items().map(|(name, item)| (name, Verb::Item(item)));
    moves.chain(items).chain(spellings(&VERBS))
}

impl Reader<'_> {
    pub(super) fn is_at_a_deed(&mut self) -> bool {
        self.is_at(|next| next.words.noun(verbs(next.tables)).is_some())
    }

    pub(super) fn deed(&mut self) -> Result<Deed> {
        let (at, tables, battle) = (self.words.at, self.tables, &self.fight.battle);
        let Some(verb) = self.words.noun(verbs(tables)) else {
            let enemies =
                battle.enemy.party.iter().map(|(_, one)| &*tables.species(one.species).name);
            let own = battle.player.moves.iter().map(|id| &*tables.move_data(id).name);
            let known = own.chain(verbs(tables).map(|(name, _)| name)).chain(enemies);
            return Err(self.words.expected("a move, an item or a switch", known));
        };
        match verb {
            Verb::Move(id) => self.known(id, at).map(Deed::Move),
            Verb::Item(item) => self.item(item, at),
            Verb::Attack => {
                let with = self.words.attempt(|words| {
                    words.phrase(&["with"]).then(|| words.name(tables.named_moves()))?
                });
                with.map_or(Ok(Deed::Attack), |id| self.known(id, at + 2).map(Deed::Move))
            }
            Verb::Heal | Verb::Cure if self.words.phrase(&["with"]) => self.deed(),
            Verb::Heal if self.has(Remedy::heals) => Ok(Deed::Heal),
            Verb::Cure if self.has(Remedy::cures) => Ok(Deed::Cure),
            Verb::Heal | Verb::Cure if self.fight.pack.is_known() => {
                Err(self.words.error_at(at, "the Pack has no medicine for that"))
            }
            Verb::Heal | Verb::Cure => Err(self
                .words
                .error_at(at, "the Pack is not known, so name the medicine, such as Potion")),
            Verb::Switch => {
                self.words.skip(&["to", "in", "into", "back"]);
                self.own_member().map(Deed::Switch)
            }
            Verb::Run if battle.opponent == Opponent::Wild => Ok(Deed::Run),
            Verb::Run => Err(self.words.error_at(at, "there is no running from a trainer")),
            Verb::Learn => self.lesson(),
        }
    }

    /// Whether the Pack has such medicine, or the plan has named some.
    fn has(&self, wanted: fn(Remedy) -> bool) -> bool {
        self.fight.pack.has(wanted)
            || self.supplies.iter().copied().filter_map(Remedy::of).any(wanted)
    }

    fn team(&self) -> impl Iterator<Item = &Pokemon> + Clone {
        let player = &self.fight.battle.player;
        std::iter::once(&player.active).chain(player.party.iter().map(|(_, member)| member))
    }

    /// The move, if someone knows it or may come to.
    fn known(&self, id: Move, at: usize) -> Result<Move> {
        use Effect::{Mimic, Sketch, Transform};
        let name = |id| &*self.tables.move_data(id).name;
        let copies = |own| matches!(self.tables.move_data(own).effect, Mimic | Sketch | Transform);
        let mut all = self.team().flat_map(|member| member.moves.iter());
        if all.any(|own| own == id || copies(own)) || self.lessons.contains(&id) {
            return Ok(id);
        }
        let player = &self.fight.battle.player;
        let own: Vec<_> = player.moves.iter().map(name).collect();
        let species = &self.tables.species(player.species).name;
        let cause =
            format!("none of your party knows {}. {species} has {}", name(id), own.join(", "));
        Err(self.words.error_at(at, cause))
    }

    fn item(&mut self, item: Item, at: usize) -> Result<Deed> {
        let (name, pack) = (&self.tables.item(item).name, self.fight.pack);
        let refuse = |cause: String| Err(self.words.error_at(at, cause));
        match Remedy::of(item) {
            None => return refuse(format!("{name} can't be used in a fight")),
            _ if self.fight.battle.opponent == Opponent::BattleTower => {
                return refuse("the Battle Tower allows no items".into());
            }
            _ if pack.count(item) > 0 || self.supplies.contains(&item) => {}
            _ if !pack.is_known() => self.supplies.push(item),
            _ => return refuse(format!("the Pack has no {name}")),
        }
        let after = self.words.at;
        self.words.phrase(&["on", "for"]);
        let is_own = self.words.phrase(&["my", "your"]);
        let (named, battle) = (self.words.at, &self.fight.battle);
        if matches!(Remedy::of(item), Some(Remedy::Ether(_)))
            && let Some(id) = self.words.name(self.tables.named_moves())
        {
            return Ok(Deed::Item(item, Aim::Move(self.known(id, named)?)));
        }
        let is_enemy = self.species_of(&battle.enemy.party).is_some();
        self.words.at = named;
        let is_own = is_own || !is_enemy && self.species_of(&battle.player.party).is_some();
        self.words.at = if is_own { named } else { after };
        Ok(Deed::Item(item, if is_own { Aim::Member(self.own_member()?) } else { Aim::Obvious }))
    }

    /// Such as "Bite over Leer".
    fn lesson(&mut self) -> Result<Deed> {
        let (at, tables) = (self.words.at, self.tables);
        let a_move = |words: &mut super::Words| {
            words
                .name(tables.named_moves())
                .ok_or_else(|| words.expected("a move", tables.named_moves().map(|(name, _)| name)))
        };
        let id = a_move(&mut self.words)?;
        let is_due = |one: &&Pokemon| {
            tables
                .species(one.species)
                .learnset
                .iter()
                .any(|(level, new)| new == id && level > one.level)
        };
        let Some(&pupil) = self.team().find(is_due) else {
            return Err(self.words.error_at(at, "none of your party learns that at a later level"));
        };
        let over = if self.words.phrase(&["over", "for", "instead of", "in place of", "replacing"])
        {
            let at = self.words.at;
            let old = a_move(&mut self.words)?;
            if HM_MOVES.contains(&old) {
                return Err(self.words.error_at(at, "an HM's move can't be forgotten"));
            }
            Some(self.known(old, at)?)
        } else if pupil.moves.0.contains(&None) {
            None
        } else {
            return Err(self.words.error("expected \"over\" and the move to forget"));
        };
        self.lessons.push(id);
        Ok(Deed::Learn { id, over })
    }
}
