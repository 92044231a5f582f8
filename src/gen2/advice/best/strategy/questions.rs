//! What a runner decides about a fight: when to heal, what to set up and on whom, and what to use.

use fastrand::Rng;

use crate::gen2::advice::Plan;
use crate::gen2::advice::plan::{Aim, Amount, Condition, Deed, Fact, Span, Step};
use crate::gen2::battle::{Conditions, Stat, Status, Who};
use crate::gen2::data::{Effect, Move, Tables};
use crate::gen2::fight::{Fight, Members, Remedy};

#[derive(Clone, Copy)]
#[expect(clippy::large_enum_variant, reason = "nearly every answer is a step")]
enum Answer {
    Nothing,
    Step(Step),
    /// The steps of a set-up that follow are for this enemy.
    SetUpOn(Members),
}

pub struct Question {
    answers: Vec<Answer>,
    pub weights: Vec<f64>,
}

impl Question {
    /// At first, doing nothing has the odds `idle`, and the other answers share the rest.
    fn new(idle: f64, others: impl IntoIterator<Item = Answer>) -> Self {
        let answers: Vec<_> = [Answer::Nothing].into_iter().chain(others).collect();
        let mut weights = vec![(1.0 - idle) / (answers.len() - 1).max(1) as f64; answers.len()];
        weights[0] = idle;
        Self { answers, weights }
    }

    fn of_steps(idle: f64, steps: impl IntoIterator<Item = Step>) -> Self {
        Self::new(idle, steps.into_iter().map(Answer::Step))
    }

    /// The first of the heaviest.
    pub fn favourite(&self) -> usize {
        let heaviest =
            self.weights.iter().enumerate().rev().max_by(|one, other| one.1.total_cmp(other.1));
        heaviest.map_or(0, |(index, _)| index)
    }

    pub fn draw(&self, rng: &mut Rng) -> usize {
        let mut left = rng.f64() * self.weights.iter().sum::<f64>();
        let reached = self.weights.iter().position(|weight| {
            left -= weight;
            left < 0.0
        });
        reached.unwrap_or(0)
    }
}

/// The plan that these answers make.
pub fn assemble(questions: &[Question], picks: &[usize]) -> Plan {
    let (mut steps, mut set_up_on) = (Vec::new(), None);
    for (question, &pick) in questions.iter().zip(picks) {
        match question.answers[pick] {
            Answer::Nothing => {}
            Answer::SetUpOn(enemy) => set_up_on = Some(enemy),
            Answer::Step(step @ Step { span: Span::Times(_), against: None, .. }) => {
                steps.push(Step { against: set_up_on, ..step });
            }
            Answer::Step(step) => steps.push(step),
        }
    }
    steps.truncate(Plan::MOST_STEPS - 1);
    steps.push(Step::new(Deed::Attack, Span::Always));
    Plan::of(steps)
}

/// In the order of their steps' precedence.
pub fn all(tables: &Tables, fight: &Fight) -> Vec<Question> {
    let (player, enemy) = (&fight.battle.player, &fight.battle.enemy);
    let enemies: Vec<_> = (enemy.party.iter().filter(|(_, one)| !one.hp.is_zero()))
        .map(|(slot, _)| Members::only(slot))
        .collect();
    let against = |enemy, step| Step { against: Some(enemy), ..step };
    let always = |deed| Step::new(deed, Span::Always);
    let counted = |deed, most: u8| {
        [1, 2, 3, 4, 6]
            .into_iter()
            .filter(move |&times| times <= most)
            .map(move |times| Step::new(deed, Span::Times(times)))
    };
    let (attacks, others): (Vec<_>, Vec<_>) =
        player.moves.iter().partition(|&id| tables.move_data(id).power > 0);
    let switches = || {
        player
            .party
            .iter()
            .map(|(slot, _)| Deed::Switch(slot))
            .filter(|_| player.party.iter().count() > 1)
    };

    let mut all = medicine(fight, &enemies);
    all.push(Question::of_steps(0.5, switches().map(|deed| when(deed, Fact::Fainted))));
    for &enemy in &enemies {
        all.push(Question::of_steps(0.85, switches().map(|deed| against(enemy, always(deed)))));
    }
    all.extend(others.iter().map(|&id| Question::of_steps(0.8, habits(tables, id))));

    let later = enemies.iter().filter(|some| !some.contains(enemy.party.active));
    all.push(Question::new(0.7, later.map(|&enemy| Answer::SetUpOn(enemy))));
    let mut boosts: Vec<_> = fight
        .pack
        .iter()
        .filter_map(|(item, count)| match Remedy::of(item)? {
            Remedy::Grant(_) => Some((0, item, 1)),
            Remedy::Boost(stat) => Some((1 + usize::from(stat != Stat::Speed), item, count)),
            _ => None,
        })
        .collect();
    boosts.sort_by_key(|&(urgency, ..)| urgency);
    all.extend(boosts.into_iter().map(|(_, item, most)| {
        Question::of_steps(0.55, counted(Deed::Item(item, Aim::Obvious), most))
    }));
    all.extend(others.iter().map(|&id| Question::of_steps(0.75, counted(Deed::Move(id), u8::MAX))));

    for &enemy in &enemies {
        let openers = player.moves.iter().map(|id| Step::new(Deed::Move(id), Span::Times(1)));
        all.push(Question::of_steps(0.85, openers.map(|step| against(enemy, step))));
        all.push(Question::of_steps(
            0.8,
            attacks.iter().map(|&id| against(enemy, always(Deed::Move(id)))),
        ));
    }
    all.push(Question::of_steps(0.7, attacks.iter().map(|&id| always(Deed::Move(id)))));
    all.retain(|question| question.answers.len() > 1);
    all
}

fn when(deed: Deed, fact: Fact) -> Step {
    Step::whenever(deed, Condition::of(Who::Player, fact, true))
}

fn medicine(fight: &Fight, enemies: &[Members]) -> Vec<Question> {
    let mut all = Vec::new();
    if fight.pack.has(Remedy::heals) {
        let mut heal = Question::of_steps(0.1, low_hp().map(|fact| when(Deed::Heal, fact)));
        heal.weights[1] *= 2.0;
        all.push(heal);
        for &enemy in enemies {
            let facts = [Fact::InRange { critical: true }, below(50), below(80)];
            all.push(Question::of_steps(
                0.8,
                facts.map(|fact| Step { against: Some(enemy), ..when(Deed::Heal, fact) }),
            ));
        }
    }
    if fight.pack.has(Remedy::cures) {
        let helpless =
            [Status::Asleep(0), Status::Frozen].map(|status| (0.4, Fact::Status(status)));
        let hindered =
            [Fact::Status(Status::Paralyzed), Fact::Ailing, Fact::Has(Conditions::CONFUSED)];
        let facts = helpless.into_iter().chain(hindered.map(|fact| (0.6, fact)));
        all.extend(facts.map(|(idle, fact)| Question::of_steps(idle, [when(Deed::Cure, fact)])));
    }
    let revives = fight
        .pack
        .iter()
        .filter(|&(item, _)| matches!(Remedy::of(item), Some(Remedy::Revive { .. })));
    all.push(Question::of_steps(
        0.6,
        revives.map(|(item, _)| Step::new(Deed::Item(item, Aim::Obvious), Span::Always)),
    ));
    all
}

fn below(percent: u16) -> Fact {
    Fact::Below(Amount::Percent(percent))
}

/// Reasons to heal, the usual one first.
fn low_hp() -> impl Iterator<Item = Fact> {
    let in_range = [false, true].map(|critical| Fact::InRange { critical });
    in_range.into_iter().chain([20, 35, 50, 65].map(below))
}

/// Rules for a move that is worth using again whenever its effect is wanted.
fn habits(tables: &Tables, id: Move) -> Vec<Step> {
    use Effect::*;
    let unless =
        |fact| vec![Step::whenever(Deed::Move(id), Condition::of(Who::Enemy, fact, false))];
    match tables.move_data(id).effect {
        Sleep | Paralyze | Poison | Toxic => unless(Fact::Ailing),
        Confuse => unless(Fact::Has(Conditions::CONFUSED)),
        LeechSeed => unless(Fact::Has(Conditions::SEEDED)),
        Heal | MorningSun | Synthesis | Moonlight => {
            low_hp().map(|fact| when(Deed::Move(id), fact)).collect()
        }
        _ => Vec::new(),
    }
}
