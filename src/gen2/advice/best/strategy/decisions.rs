//! What a runner decides about a fight: when to heal, what to set up and on whom, and what to use.

use fastrand::Rng;

use crate::gen2::advice::Plan;
use crate::gen2::advice::plan::{Aim, Amount, Condition, Deed, Fact, Span, Step, Test};
use crate::gen2::battle::{Conditions, Stat, Status, Who};
use crate::gen2::data::{Effect, Move, Tables};
use crate::gen2::fight::{Fight, Members, Remedy};

#[derive(Clone, Copy)]
#[expect(clippy::large_enum_variant, reason = "nearly every one is a step")]
enum Alternative {
    Nothing,
    Step(Step),
    /// The steps of a set-up that follow are for this enemy.
    SetUpOn(Members),
}

pub struct Decision {
    alternatives: Vec<Alternative>,
    pub weights: Vec<f64>,
}

impl Decision {
    /// At first, doing nothing has the odds `idle`, and the others share the rest.
    fn new(idle: f64, others: impl IntoIterator<Item = Alternative>) -> Self {
        let alternatives: Vec<_> = [Alternative::Nothing].into_iter().chain(others).collect();
        let mut weights =
            vec![(1.0 - idle) / (alternatives.len() - 1).max(1) as f64; alternatives.len()];
        weights[0] = idle;
        Self { alternatives, weights }
    }

    fn of_steps(idle: f64, steps: impl IntoIterator<Item = Step>) -> Self {
        Self::new(idle, steps.into_iter().map(Alternative::Step))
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

/// The plan that these alternatives make.
pub fn assemble(decisions: &[Decision], picks: &[usize]) -> Plan {
    let (mut steps, mut set_up_on) = (Vec::new(), None);
    for (decision, &pick) in decisions.iter().zip(picks) {
        match decision.alternatives[pick] {
            Alternative::Nothing => {}
            Alternative::SetUpOn(enemy) => set_up_on = Some(enemy),
            Alternative::Step(step @ Step { span: Span::Times(_), against: None, .. }) => {
                steps.push(Step { against: set_up_on, ..step });
            }
            Alternative::Step(step) => steps.push(step),
        }
    }
    steps.truncate(Plan::MOST_STEPS - 1);
    steps.push(always(Deed::Attack));
    Plan::of(steps)
}

/// In the order of their steps' precedence.
pub fn all(tables: &Tables, fight: &Fight) -> Vec<Decision> {
    let (player, enemy) = (&fight.battle.player, &fight.battle.enemy);
    let enemies: Vec<_> = (enemy.party.iter().filter(|(_, one)| !one.hp.is_zero()))
        .map(|(slot, _)| Members::only(slot))
        .collect();
    let (attacks, others): (Vec<_>, Vec<_>) =
        player.moves.iter().partition(|&id| tables.move_data(id).power > 0);

    let mut all = medicine(fight, &enemies);
    all.extend(switches(fight, &enemies));
    all.extend(others.iter().map(|&id| Decision::of_steps(0.8, habits(tables, id))));
    all.extend(set_up(fight, &enemies, &others));
    for &enemy in &enemies {
        let openers = player.moves.iter().map(|id| Step::new(Deed::Move(id), Span::Times(1)));
        let staples = attacks.iter().map(|&id| always(Deed::Move(id)));
        all.push(Decision::of_steps(0.85, openers.map(|step| against(enemy, step))));
        all.push(Decision::of_steps(0.8, staples.map(|step| against(enemy, step))));
    }
    all.push(Decision::of_steps(0.7, attacks.iter().map(|&id| always(Deed::Move(id)))));
    all.retain(|decision| decision.alternatives.len() > 1);
    all
}

/// Who replaces a fainted Pokémon, and who faces each enemy.
fn switches(fight: &Fight, enemies: &[Members]) -> Vec<Decision> {
    let party = &fight.battle.player.party;
    if party.iter().count() == 1 {
        return Vec::new();
    }
    let deeds = || party.iter().map(|(slot, _)| Deed::Switch(slot));
    let replacement = Decision::of_steps(0.5, deeds().map(|deed| when(deed, Fact::Fainted)));
    let facing =
        |&enemy| Decision::of_steps(0.85, deeds().map(|deed| against(enemy, always(deed))));
    [replacement].into_iter().chain(enemies.iter().map(facing)).collect()
}

/// On whom to set up, and then how often to use each X item and each of these moves.
fn set_up(fight: &Fight, enemies: &[Members], moves: &[Move]) -> Vec<Decision> {
    let counted = |deed, most: u8| {
        let counts = [1, 2, 3, 4, 6].into_iter().filter(move |&times| times <= most);
        counts.map(move |times| Step::new(deed, Span::Times(times)))
    };
    let mut boosts: Vec<_> = (fight.pack.iter())
        .filter_map(|(item, count)| match Remedy::of(item)? {
            Remedy::Grant(_) => Some((0, item, 1)),
            Remedy::Boost(Stat::Speed) => Some((1, item, count)),
            Remedy::Boost(_) => Some((2, item, count)),
            _ => None,
        })
        .collect();
    boosts.sort_by_key(|&(urgency, ..)| urgency);

    let later = enemies.iter().filter(|some| !some.contains(fight.battle.enemy.party.active));
    let mut all = vec![Decision::new(0.7, later.map(|&enemy| Alternative::SetUpOn(enemy)))];
    for (_, item, most) in boosts {
        all.push(Decision::of_steps(0.55, counted(Deed::Item(item, Aim::Obvious), most)));
    }
    all.extend(moves.iter().map(|&id| Decision::of_steps(0.75, counted(Deed::Move(id), u8::MAX))));
    all
}

fn always(deed: Deed) -> Step {
    Step::new(deed, Span::Always)
}

fn against(enemy: Members, step: Step) -> Step {
    Step { against: Some(enemy), ..step }
}

fn when(deed: Deed, fact: Fact) -> Step {
    Step::whenever(deed, Condition::of(Test::that(Who::Player, fact)))
}

fn medicine(fight: &Fight, enemies: &[Members]) -> Vec<Decision> {
    let mut all = Vec::new();
    if fight.pack.has(Remedy::heals) {
        let mut heal = Decision::of_steps(0.1, low_hp().map(|fact| when(Deed::Heal, fact)));
        heal.weights[1] *= 2.0;
        all.push(heal);
        for &enemy in enemies {
            let facts = [Fact::InRange { critical: true }, below(50), below(80)];
            all.push(Decision::of_steps(
                0.8,
                facts.map(|fact| against(enemy, when(Deed::Heal, fact))),
            ));
        }
    }
    if fight.pack.has(Remedy::cures) {
        let helpless =
            [Status::Asleep(0), Status::Frozen].map(|status| (0.4, Fact::Status(status)));
        let hindered =
            [Fact::Status(Status::Paralyzed), Fact::Ailing, Fact::Has(Conditions::CONFUSED)];
        let facts = helpless.into_iter().chain(hindered.map(|fact| (0.6, fact)));
        all.extend(facts.map(|(idle, fact)| Decision::of_steps(idle, [when(Deed::Cure, fact)])));
    }
    let revives = fight
        .pack
        .iter()
        .filter(|&(item, _)| matches!(Remedy::of(item), Some(Remedy::Revive { .. })));
    all.push(Decision::of_steps(
        0.6,
        revives.map(|(item, _)| always(Deed::Item(item, Aim::Obvious))),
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
    let unless = |fact| {
        let lacks = Test { is: false, ..Test::that(Who::Enemy, fact) };
        vec![Step::whenever(Deed::Move(id), Condition::of(lacks))]
    };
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
