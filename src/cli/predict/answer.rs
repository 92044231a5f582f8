//! From a battle to what was asked about it.

use anyhow::{Result, ensure};

use super::sample::Measurer;
use super::subject::Subject;
use crate::cli::args::{Advice, Predict};
use crate::gen2::ai::Unpredictable;
use crate::gen2::edition::Edition;
use crate::gen2::setup::Setup;
use crate::gen2::{describe, scenario, thresholds};
use crate::hints::Hints;
use crate::output::sweep::Row;
use crate::prediction::{Caveat, Prediction};
use crate::source::states::Snapshot;

pub enum Answer {
    Prediction(Box<Prediction>),
    /// The path of what was varied, and a prediction for each value.
    Sweep(String, Vec<Row>),
    Scenario(String),
}

impl Answer {
    pub fn rests_on_an_earlier_roll(&self) -> bool {
        matches!(self, Self::Prediction(prediction) if prediction.rests_on_an_earlier_roll())
    }
}

pub struct Answerer<'a> {
    args: &'a Predict,
    hints: &'a Hints,
    measurer: Measurer,
}

impl<'a> Answerer<'a> {
    pub fn new(args: &'a Predict, hints: &'a Hints) -> Self {
        Self { args, hints, measurer: Measurer::new(&args.sampling) }
    }

    /// One answer, or with `--trainer` one for each of the trainer's Pokémon.
    pub fn answer(&mut self, subject: Subject) -> Result<Vec<Answer>> {
        let args = self.args;
        let (edition, setup, snapshot) = match subject {
            Subject::Gen2(edition, setup, snapshot) => (edition, *setup, snapshot),
            Subject::Other(mut prediction) => {
                let asked = [
                    ("--vary", args.vary.is_some()),
                    ("--scenario", args.scenario),
                    ("--plan", args.advice.plan.is_some()),
                    ("--best", args.advice.best),
                    ("--sample", args.sampling.sample.is_some()),
                ];
                for (flag, is_given) in asked {
                    ensure!(!is_given, "{flag} is for Gold, Silver and Crystal");
                }
                // It only ever adds to an answer, so the rest still stands.
                let no_advice = "--advice adds nothing here: it is for Gold, Silver and Crystal.";
                prediction
                    .caveats
                    .extend(args.advice.advice.then_some(Caveat::Condition(no_advice.into())));
                return Ok(vec![Answer::Prediction(prediction)]);
            }
        };
        if args.scenario {
            return Ok(vec![Answer::Scenario(scenario::export(edition, &setup)?)]);
        }
        if args.trainer.is_some() {
            // The whole fight is played once, from its start.
            let later = Advice { advice: args.advice.advice, ..Advice::default() };
            let advice = std::iter::once(&args.advice).chain(std::iter::repeat(&later));
            (setup.and_the_rest(edition.tables).zip(advice))
                .map(|(one, advice)| self.gen2(edition, &one, None, advice))
                .collect()
        } else {
            Ok(vec![self.gen2(edition, &setup, snapshot.as_ref(), &args.advice)?])
        }
    }

    fn gen2(
        &mut self,
        edition: Edition,
        setup: &Setup,
        ram: Option<&Snapshot>,
        advice: &Advice,
    ) -> Result<Answer> {
        let Some(sweep) = &self.args.vary else {
            return Ok(Answer::Prediction(self.predict(edition, setup, ram, advice)?.into()));
        };
        let rows = (sweep.over(edition.tables, setup)?.into_iter())
            .map(|(value, setup)| Ok((value, self.predict(edition, &setup, None, advice)?)));
        Ok(Answer::Sweep(sweep.path.clone(), rows.collect::<Result<_>>()?))
    }

    fn predict(
        &mut self,
        edition: Edition,
        setup: &Setup,
        ram: Option<&Snapshot>,
        advice: &Advice,
    ) -> Result<Prediction> {
        let battle = &setup.battle;
        let mut prediction = match ram {
            Some(snapshot) => self.measurer.predict(self.hints, snapshot, edition, battle)?,
            None => {
                self.measurer.refuse_scenario()?;
                describe::typed(edition, battle)?
            }
        };
        prediction.caveats.extend_from_slice(&setup.guesses);
        ensure!(!advice.is_asked() || !edition.basis.is_measured(), Unpredictable::OwnAi);
        if advice.advice && prediction.actions.is_some() {
            prediction.thresholds = Some(thresholds::find(edition.tables, battle)?);
        }
        advice.fill(edition.tables, &setup.fight, &mut prediction)?;
        Ok(prediction)
    }
}
