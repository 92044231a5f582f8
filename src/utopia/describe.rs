//! Puts moves, switches and replacements together, and names them.

use super::bench::{self, Occasion, Weighed};
use super::judge::START;
use super::matchup::Matchup;
use super::moves::{self, Habits, Picks};
use super::questions::{SWITCHING, TERRIBLE_MOVES};
use crate::game::Game;
use crate::gen9;
use crate::gen9::battle::{Battle, Conditions, Fighter, Team};
use crate::gen9::data::Move;
use crate::gen9::readings::{Bounds, Question};
use crate::prediction::{
    Action, ActionKind, Candidate, Caveat, Choice, Figure, Place, Prediction, Reason, Replacement,
    Target,
};

/// One of the AI's Pokémon that has a turn to take.
struct Turn<'a> {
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

pub fn predict(battle: &Battle) -> Prediction {
    let mut prediction = gen9::describe::battle(Game::Utopia, battle);
    let (mut turns, mut open) = (Vec::new(), Vec::new());
    // The game fills an empty place before anyone chooses.
    let awaits_one = battle
        .positions(Team::Enemy)
        .any(|user| user.hp == 0 && user.side().bench().next().is_some());
    for user in battle.positions(Team::Enemy).filter(|user| !awaits_one || user.hp == 0) {
        let bench = bench::matchups(user);
        let (weighed, questions) = bench::weigh(&bench, Occasion::Knockout);
        name_replacements(&mut prediction, user, &weighed);
        open.extend(questions);
        turns.extend((user.hp > 0).then(|| Turn::new(user, &bench)));
    }

    let mut actions = Vec::new();
    for (index, turn) in turns.iter().enumerate() {
        let partner = turns.get(1 - index).map(Turn::habits).filter(|_| turn.minds_its_partner());
        let second = partner.map(|partner| moves::choose(&turn.matchups, partner));
        let picks = second.as_ref().unwrap_or(&turn.first);
        actions.extend(turn.choices(picks));
        open.extend(picks.open.iter().filter(|_| !turn.is_locked()).chain(&turn.open));
    }
    prediction.actions = (!turns.is_empty()).then_some(actions);
    prediction.caveats.extend(assumptions(battle));
    for caveat in open.into_iter().map(|question| Caveat::Open(question.into())) {
        if !prediction.caveats.contains(&caveat) {
            prediction.caveats.push(caveat);
        }
    }
    prediction
}

impl<'a> Turn<'a> {
    fn new(user: Fighter<'a>, bench: &[Vec<Matchup<'a>>]) -> Self {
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

    fn choice(
        &self,
        kind: ActionKind,
        name: &str,
        target: Option<Target>,
        [low, high]: Bounds,
    ) -> Choice {
        let place = position(self.user).map(|position| Place { position, target });
        Choice {
            place,
            ..Choice::new(Action { kind, name: name.into() }, Figure::between(low, high))
        }
    }

    fn choices(&self, picks: &Picks) -> Vec<Choice> {
        let user = self.user;
        if self.is_locked() {
            let name = user.history.last_move.as_ref().map_or("Its move", |last| &last.name);
            return vec![self.choice(ActionKind::Locked, name, None, [1.0; 2])];
        }
        let mut choices = Vec::new();
        for (slot, data) in user.moves.iter().enumerate() {
            let kind = ActionKind::Move { slot: slot as u8 + 1 };
            choices.extend(user.obstacle(slot).map(|why| Choice {
                reasons: vec![reason(None, why)],
                ..self.choice(kind, &data.name, None, [0.0; 2])
            }));
            choices.extend(picks.picks.iter().filter(|pick| pick.slot == slot).map(|pick| {
                Choice {
                    score: pick.score,
                    reasons: pick.reasons.clone(),
                    ..self.choice(kind, &data.name, pick.target, self.if_it_stays(pick.bounds))
                }
            }));
        }
        if picks.picks.is_empty() {
            choices.push(self.choice(
                ActionKind::Struggle,
                "Struggle",
                None,
                self.if_it_stays([1.0; 2]),
            ));
        }
        choices.extend(self.switches.iter().map(|Weighed { candidate, score, points, .. }| {
            let kind = ActionKind::Switch { slot: candidate.slot() as u8 + 1 };
            Choice {
                score: Some(*score),
                reasons: points.iter().map(|&(points, why)| reason(Some(points), why)).collect(),
                ..self.choice(kind, &candidate.species.name, None, [0.0, self.switch_odds])
            }
        }));
        choices
    }
}

fn reason(change: Option<i16>, why: &'static str) -> Reason {
    Reason { layer: None, change, odds: 1.0, why: why.into() }
}

fn position(fighter: Fighter) -> Option<u8> {
    fighter.battle().doubles.then_some(fighter.position() as u8 + 1)
}

fn name_replacements(prediction: &mut Prediction, leaving: Fighter, bench: &[Weighed]) {
    let position = position(leaving);
    for &Weighed { candidate, bounds: [low, high], score, ref points } in bench {
        let (slot, name) = (candidate.slot() as u8 + 1, candidate.species.name.to_string());
        if high > 0.0 {
            let why =
                if low > 0.0 { "it has the top score" } else { "each may have the top score" };
            let (name, figure) = (name.clone(), Figure::between(low, high));
            prediction.replacement.push(Replacement {
                slot,
                name,
                position,
                figure,
                why: why.into(),
            });
        }
        let points: Vec<_> =
            points.iter().map(|(points, why)| format!("{points:+} {why}")).collect();
        let why =
            if points.is_empty() { "no rule applies".into() } else { points.join(", ").into() };
        let against = candidate.foes().next().filter(|_| candidate.foes().count() > 1);
        let against = against.map(|foe| foe.species.name.to_string());
        prediction.candidates.push(Candidate { slot, name, position, against, score, why });
    }
}

fn assumptions(battle: &Battle) -> impl Iterator<Item = Caveat> {
    let unknown = battle.fighters(Team::Player).chain(battle.benched(Team::Enemy));
    let unknown = unknown.filter(|fighter| fighter.moves.is_empty()).map(|fighter| {
        Caveat::Condition(
            format!("{} is taken to have no moves: none were given", fighter.species.name).into(),
        )
    });
    let doomed = battle.fighters(Team::Enemy).filter(|user| user.history.perish_count.is_some());
    let doomed = doomed.map(|user| {
        Caveat::Unmodelled(
            format!("{}'s Perish Song count: the rules don't say if it flees", user.species.name)
                .into(),
        )
    });
    let both_fell = battle.positions(Team::Enemy).filter(|user| user.hp == 0).count() == 2;
    let both_fell =
        both_fell.then(|| Caveat::Condition("each place is filled as if it were the first".into()));
    let holds_back = |user: &Fighter| user.tera_type.is_some() && !user.terastallized;
    let tera = battle.fighters(Team::Enemy).filter(holds_back).map(|user| {
        Caveat::Condition(format!("{} is taken not to Terastallize", user.species.name).into())
    });
    unknown.chain(tera).chain(doomed).chain(both_fell)
}
