//! Puts moves, switches and replacements together, and names them.

use super::bench::{self, Occasion, Weighed};
use super::turn::Turn;
use crate::game::Game;
use crate::gen9;
use crate::gen9::battle::{Battle, Fighter, Team};
use crate::gen9::naming::{number, position};
use crate::prediction::{Candidate, Caveat, Figure, Prediction, Replacement};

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
        let (choices, questions) = turn.choices(turns.get(1 - index));
        actions.extend(choices);
        open.extend(questions);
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

fn name_replacements(prediction: &mut Prediction, leaving: Fighter, bench: &[Weighed]) {
    let position = position(leaving);
    for &Weighed { candidate, bounds: [low, high], score, ref points } in bench {
        let (slot, name) = (number(candidate.slot()), candidate.species.name.to_string());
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
