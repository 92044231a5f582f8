//! Who may fill one position, over all the ways in which its KO can come about.

use super::{name_pick, reasons};
use crate::gen3::ai::{self, Blow, Ground, Vacancy, Weighing};
use crate::gen3::battle::{Battle, Position};
use crate::gen3::data::{Move, Tables};
use crate::prediction::{Candidate, Figure, Replacement};
use crate::slots::PartySlot;

/// Readings whose odds are nobody's to give, such as which move the player will pick.
#[derive(Default)]
pub struct Outlook(Vec<Reading>);

/// Cases whose odds are known, and add up to 1.
type Reading = Vec<Case>;

struct Case {
    odds: f64,
    vacancy: Vacancy,
    target: Position,
    weighing: Weighing,
}

fn reading(tables: &Tables, vacancies: impl IntoIterator<Item = (Vacancy, f64)>) -> Reading {
    let mut cases = Vec::new();
    for (vacancy, odds) in vacancies {
        let odds = odds / vacancy.targets().count() as f64;
        cases.extend(vacancy.targets().filter_map(|target| {
            Some(Case { odds, vacancy, target, weighing: ai::weigh(tables, &vacancy, target)? })
        }));
    }
    cases
}

impl Outlook {
    /// For a Pokémon that has fainted.
    pub fn of_fainted(
        tables: &Tables,
        battle: &Battle,
        position: Position,
        last_move: Option<Move>,
    ) -> Self {
        let vacancy = Vacancy { battle: *battle, position, last_move };
        Self(vec![reading(tables, vacancy.in_its_turn(tables))])
    }

    /// For one that is yet to take a blow.
    pub fn after(tables: &Tables, battle: &Battle, position: Position, blow: Blow) -> Self {
        let mut battles = ai::after_blow(tables, battle, blow);
        battles.iter_mut().for_each(|(battle, _)| *battle = ai::after_ko(tables, battle, position));
        let read = |last_move| {
            let vacancy = |&(battle, odds)| (Vacancy { battle, position, last_move }, odds);
            reading(tables, battles.iter().map(vacancy))
        };
        Self(blow.last_moves(tables, battle, position).into_iter().map(read).collect())
    }

    pub fn merge(&mut self, other: Self) {
        self.0.extend(other.0);
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn rests_on_damage(&self) -> bool {
        self.cases().any(|case| matches!(case.weighing.pick, Some((_, Ground::Damage))))
    }

    pub fn replacements(&self, tables: &Tables) -> Vec<Replacement> {
        let name = |slot| {
            let case = self.cases().find(|case| case.picks(slot))?;
            let odds = self.0.iter().map(|cases| {
                cases.iter().filter(|case| case.picks(slot)).fold(0.0, |sum, case| sum + case.odds)
            });
            let (low, high) = (odds.clone().fold(1.0, f64::min), odds.fold(0.0, f64::max));
            let Vacancy { battle, position, .. } = &case.vacancy;
            let figure = Figure::between(low, high);
            Some(Replacement {
                slot: slot.number(),
                name: name_pick(tables, battle, *position, slot).name,
                position: case.position(),
                figure,
                why: match figure {
                    Figure::Known(_) => reasons::for_pick(tables, &case.weighing),
                    Figure::Open { .. } => reasons::DEPENDS_ON_THE_MOVE.into(),
                },
            })
        };
        PartySlot::all().filter_map(name).collect()
    }

    /// The bench against each target. Scores never vary, and the estimates shown are the first case's.
    pub fn candidates(&self, tables: &Tables) -> Vec<Candidate> {
        let firsts =
            Position::PLAYERS.map(|target| self.cases().find(|case| case.target == target));
        firsts.into_iter().flatten().flat_map(|case| case.candidates(tables)).collect()
    }

    fn cases(&self) -> impl Iterator<Item = &Case> {
        self.0.iter().flatten()
    }
}

impl Case {
    fn picks(&self, slot: PartySlot) -> bool {
        self.weighing.pick.is_some_and(|(picked, _)| picked == slot)
    }

    fn position(&self) -> Option<u8> {
        self.vacancy.battle.is_double().then_some(match self.vacancy.position {
            Position::EnemyLeft => 1,
            Position::EnemyRight => 2,
            Position::PlayerLeft | Position::PlayerRight => 3,
        })
    }

    fn candidates(&self, tables: &Tables) -> impl Iterator<Item = Candidate> {
        let Vacancy { battle, position, last_move } = &self.vacancy;
        let against = battle[self.target].filter(|_| battle.is_double());
        self.weighing.bench.iter().map(move |one| Candidate {
            slot: one.slot.number(),
            name: name_pick(tables, battle, *position, one.slot).name,
            position: self.position(),
            against: against.map(|target| tables.species(target.species).name.clone()),
            score: [one.score.into(); 2],
            why: reasons::for_candidate(tables, &self.weighing, one, *last_move),
        })
    }
}
