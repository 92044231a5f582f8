//! The battles on which damage is compared with `@smogon/calc`.

use std::fs::File;
use std::io::Write;
use std::path::Path;

use anyhow::{Result, ensure};
use flate2::Compression;
use flate2::write::GzEncoder;
use mindreader::gen9::battle::{Battle, Team};
use mindreader::gen9::data::{Ability, Item, Move};
use serde_json::json;

use crate::calculator;
use crate::disputes::{AS_A_PARTNER, is_disputed};
use crate::random::Maker;
use crate::trial::{Case, Subject};

const POOL: usize = 12_000;
const FOR_EACH_SUBJECT: usize = 8;
const FOR_EACH_MOVE: usize = 4;

/// Writes the kept cases: some for each move, and some in which each ability or item matters.
pub fn write(folder: &Path) -> Result<()> {
    let mut maker = maker(folder, 9)?;
    let mut cases = Vec::new();
    for attack in maker.attacks.clone() {
        let made = std::iter::repeat_with(|| maker.case(attack)).take(1000);
        cases.extend(made.filter(|case| !is_disputed(&case.battle())).take(FOR_EACH_MOVE));
    }
    let mut pool: Vec<_> = std::iter::repeat_with(|| maker.any_case()).take(POOL).collect();
    // Only here does a change of Speed between two hits count.
    for case in &mut pool[..30] {
        *case = maker.case(Move::GyroBall.standard());
        case.scenario["enemy"]["ability"] = json!("Parental Bond");
    }
    let mut pool: Vec<_> = pool.into_iter().map(|case| (case.battle(), case)).collect();
    for subject in subjects() {
        pool.rotate_left(maker.rng.usize(..POOL));
        let found = pool.iter_mut().filter_map(|(battle, case)| showing(subject, battle, case));
        cases.extend(found.take(FOR_EACH_SUBJECT));
    }
    calculator::answer(folder, &mut cases)?;

    let mut file =
        GzEncoder::new(File::create("tests/data/gen9-damage.jsonl.gz")?, Compression::best());
    for case in &cases {
        writeln!(file, "{}", serde_json::to_string(case)?)?;
    }
    file.finish()?;
    report(&cases)
}

/// Compares so many fresh cases, and keeps none.
pub fn compare(folder: &Path, count: usize) -> Result<()> {
    let mut maker = maker(folder, count as u64)?;
    let made = std::iter::repeat_with(|| maker.any_case()).take(count);
    let mut cases: Vec<_> = made.filter(|case| !is_disputed(&case.battle())).collect();
    cases.chunks_mut(10_000).try_for_each(|cases| calculator::answer(folder, cases))?;
    report(&cases)
}

fn maker(folder: &Path, seed: u64) -> Result<Maker> {
    let known = calculator::names(folder)?;
    Ok(Maker::new(seed, |name| known.iter().any(|known| known == name)))
}

fn subjects() -> impl Iterator<Item = Subject> {
    [Team::Enemy, Team::Player].into_iter().flat_map(|team| {
        let abilities = Ability::all().map(|(_, id)| id).take_while(|&id| id != Ability::AcidCoat);
        (abilities.map(move |ability| Subject::Ability(team, 0, ability)))
            .chain(AS_A_PARTNER.map(|ability| Subject::Ability(team, 1, ability)))
            .chain(Item::all().map(move |(_, item)| Subject::Item(team, item)))
    })
}

/// The case with `subject` put in, if that changes its figures.
fn showing(subject: Subject, battle: &mut Battle, case: &Case) -> Option<Case> {
    let lacks_its_owner = matches!(subject, Subject::Ability(_, 1, _)) && !battle.doubles;
    if lacks_its_owner
        || case.figures_with(battle, subject) == case.figures_with(battle, subject.idle())
    {
        return None;
    }
    let mut case = case.clone();
    let side = |team| if team == Team::Enemy { "enemy" } else { "player" };
    match subject {
        Subject::Ability(team, 0, id) => case.scenario[side(team)]["ability"] = json!(id.name()),
        Subject::Ability(team, _, id) => {
            case.scenario[side(team)]["party"][0]["ability"] = json!(id.name())
        }
        Subject::Item(team, id) => case.scenario[side(team)]["item"] = json!(id.name()),
    }
    (!is_disputed(&case.battle())).then_some(case)
}

fn report(cases: &[Case]) -> Result<()> {
    let mut differences = 0;
    for case in cases {
        let figures = case.figures(&case.battle());
        if figures != case.expected {
            differences += 1;
            println!("{}", json!({ "case": case, "found": figures }));
        }
    }
    eprintln!("{} cases, {differences} different", cases.len());
    ensure!(differences == 0, "the calculator disagrees");
    Ok(())
}
