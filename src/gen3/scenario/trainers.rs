//! The trainers whom a scenario can name.

use rustc_hash::FxHashMap;

use crate::gen3::data::{Tables, TrainerMon};
use crate::prediction::{TrainerListing, TrainerMember};
use crate::scenario::{Field, Result, names};

/// Each party under a title of its own: those who share one are numbered from the second on.
fn titled(tables: &Tables) -> Vec<(String, &[TrainerMon])> {
    let mut seen = FxHashMap::<String, u16>::default();
    let title = |party: &[TrainerMon]| {
        let plain = party[0].title();
        match *seen.entry(plain.clone()).and_modify(|count| *count += 1).or_insert(1) {
            1 => plain,
            count => format!("{plain} {count}"),
        }
    };
    tables.trainers().map(title).zip(tables.trainers()).collect()
}

/// A trainer's party, and a remark if the name fits others too.
pub fn find<'a>(tables: &'a Tables, field: Field) -> Result<(&'a [TrainerMon], Option<String>)> {
    let (all, typed) = (titled(tables), field.required(Field::text)?);
    let known = all.iter().map(|(title, party)| (&**title, (title, *party)));
    let (title, party) =
        names::find_by_words("trainer", typed, known).map_err(|cause| field.error(cause))?;
    let namesakes = all.iter().filter(|(_, other)| other[0].title() == *title).count();
    let remark = format!(
        "{title} has {namesakes} parties, and this is the first. \"{title} 2\" names the next."
    );
    Ok((party, (namesakes > 1).then_some(remark)))
}

/// Every trainer.
pub fn listings(tables: &Tables) -> Vec<TrainerListing> {
    let member = |row: &TrainerMon| TrainerMember {
        species: tables.species(row.species).name.clone(),
        level: row.level,
        item: row.item.and_then(|item| tables.item(item)).map(|item| item.name.clone()),
        moves: row
            .moves()
            .into_iter()
            .flatten()
            .map(|id| tables.move_data(id).name.clone())
            .collect(),
    };
    let listing = |(trainer, party): (String, &[TrainerMon])| TrainerListing {
        trainer,
        party: party.iter().map(member).collect(),
        items: Vec::new(),
        ai: party[0].double.then(|| "double battle".into()).into_iter().collect(),
    };
    titled(tables).into_iter().map(listing).collect()
}
