//! What one of the AI's Pokémon does with its turn: a move, or a switch.

use super::bench::{self, Occasion, Weighed};
use super::judge::START;
use super::matchup::Matchup;
use super::moves::{self, Habits, Picks};
use super::questions::{SWITCHING, TERRIBLE_MOVES};
use crate::gen9::battle::{Conditions, Fighter};
use crate::gen9::data::Move;
use crate::gen9::naming::{Deed, reason};
use crate::gen9::readings::{Bounds, Question};
use crate::prediction::{Choice, Figure};

/// One of the AI's Pokémon that has a turn to take.
pub struct Turn<'a> {
    user: Fighter<'a>,
    matchups: Vec<Matchup<'a>>,
    /// What it picks if it chooses before its partner.
    first: Picks,
    /// Who it may switch to.
    switches: Vec<Weighed<'a>>,
    /// The most that the chance of a switch can be.
    switch_odds: f64,
    open: Vec<Question>,
}

impl<'a> Turn<'a> {
    pub fn new(user: Fighter<'a>, bench: &[Vec<Matchup<'a>>]) -> Self {
        let matchups = Matchup::all(user);
        let first = moves::choose(&matchups, Habits::default());
        let mut turn = Self {
            user,
            matchups,
            first,
            switches: Vec::new(),
            switch_odds: 0.0,
            open: Vec::new(),
        };
        if !bench::may_leave(user) || turn.is_locked() {
            return turn;
        }
        let (weighed, questions) = bench::weigh(bench, Occasion::Switch);
        turn.switches = weighed.into_iter().filter(|weighed| weighed.bounds[1] > 0.0).collect();
        if !turn.switches.is_empty() {
            // Switch-In AI 1, 4 and 6.
            let (odds, question) = match user.battle().doubles {
                _ if user.hp_percent() > 50.0 && turn.has_terrible_moves() => (1.0, TERRIBLE_MOVES),
                true => (0.16, SWITCHING),
                false => (0.13, SWITCHING),
            };
            turn.switch_odds = odds;
            turn.open = [question].into_iter().chain(questions).collect();
        }
        turn
    }

    /// The guide doesn't define it: here, that no move can score as much as it began with.
    fn has_terrible_moves(&self) -> bool {
        self.first
            .picks
            .iter()
            .all(|pick| pick.score.is_none_or(|[_, most]| most < START) && !pick.may_finish)
    }

    fn is_locked(&self) -> bool {
        self.user.is(Conditions::LOCKED)
    }

    fn minds_its_partner(&self) -> bool {
        [Move::HelpingHand, Move::FollowMe, Move::TrickRoom]
            .into_iter()
            .any(|id| self.user.knows(id))
    }

    fn habits(&self) -> Habits {
        let Habits { status_move, trick_room } =
            if self.is_locked() { Habits::default() } else { self.first.habits };
        Habits {
            status_move: self.if_it_stays(status_move),
            trick_room: self.if_it_stays(trick_room),
        }
    }

    fn if_it_stays(&self, [low, high]: Bounds) -> Bounds {
        [low * (1.0 - self.switch_odds), high]
    }

    /// All that it may do beside its partner, and the questions that bear on that.
    pub fn choices(&self, partner: Option<&Self>) -> (Vec<Choice>, Vec<Question>) {
        if self.is_locked() {
            return (vec![self.choice(Deed::Locked, [1.0; 2])], Vec::new());
        }
        let partner = partner.filter(|_| self.minds_its_partner());
        let second = partner.map(|partner| moves::choose(&self.matchups, partner.habits()));
        let picks = second.as_ref().unwrap_or(&self.first);
        let choices = self.moves(picks).into_iter().chain(self.switches()).collect();
        (choices, [&picks.open[..], &self.open].concat())
    }

    fn moves(&self, Picks { picks, .. }: &Picks) -> Vec<Choice> {
        let mut choices = Vec::new();
        for slot in 0..self.user.moves.len() {
            let deed = |target| Deed::Move { slot, target };
            choices.extend(self.user.obstacle(slot).map(|why| Choice {
                reasons: vec![reason(None, why)],
                ..self.choice(deed(None), [0.0; 2])
            }));
            choices.extend(picks.iter().filter(|pick| pick.slot == slot).map(|pick| Choice {
                score: pick.score,
                reasons: pick.reasons.clone(),
                ..self.choice(deed(pick.target), self.if_it_stays(pick.bounds))
            }));
        }
        if picks.is_empty() {
            choices.push(self.choice(Deed::Struggle, self.if_it_stays([1.0; 2])));
        }
        choices
    }

    fn switches(&self) -> impl Iterator<Item = Choice> {
        self.switches.iter().map(|Weighed { candidate, score, points, .. }| Choice {
            score: Some(*score),
            reasons: points.iter().map(|&(points, why)| reason(Some(points), why)).collect(),
            ..self.choice(Deed::Switch(candidate.slot()), [0.0, self.switch_odds])
        })
    }

    fn choice(&self, deed: Deed, [low, high]: Bounds) -> Choice {
        let action = deed.action(self.user);
        Choice { place: deed.place(self.user), ..Choice::new(action, Figure::between(low, high)) }
    }
}
