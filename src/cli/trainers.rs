//! `mindreader trainers`.

use std::io::Write;

use anyhow::{Result, bail};

use super::args::Trainers;
use super::{inputs, standard_output};
use crate::game::Family;
use crate::gen2::data::Tables;
use crate::gen2::roster;
use crate::hints::Hints;
use crate::output::{json, text};
use crate::prediction::TrainerListing;
use crate::scenario::names;
use crate::{gen3, gen4, lucid};

pub fn run(args: &Trainers) -> Result<()> {
    let (all, query) = (listings(args)?, args.query.join(" "));
    let is_named = |one: &&TrainerListing| names::has_words(&one.trainer, &query);
    let has_it_anywhere = |one: &&TrainerListing| {
        let mut texts = one.party.iter().map(|member| &member.species).chain([&one.trainer]);
        texts.any(|text| names::contains(text, &query))
    };
    let mut found: Vec<_> = all.iter().filter(is_named).collect();
    if found.is_empty() {
        found.extend(all.iter().filter(has_it_anywhere));
    }
    if found.is_empty() {
        bail!(names::unknown("trainer", &query, all.iter().flat_map(|one| one.trainer.split(' '))));
    }
    let mut out = standard_output();
    for listing in found {
        if args.json { json::write(&mut out, listing) } else { text::trainer(&mut out, listing) }?;
    }
    Ok(out.flush()?)
}

fn listings(args: &Trainers) -> Result<Vec<TrainerListing>> {
    let of_tables = |tables| roster::all(tables).iter().map(roster::Entry::listing).collect();
    if let Some(rom) = &args.rom {
        return Ok(of_tables(inputs::identified_rom(&Hints::default(), rom)?.0.tables));
    }
    Ok(match args.game.family() {
        Family::Gen2(game) => of_tables(Tables::of(game.into())),
        Family::Gen3 => gen3::trainers(args.game),
        Family::Gen4 => gen4::trainers(args.game),
        Family::Lucid => lucid::trainers(),
        Family::Utopia => {
            bail!("{} has no list of trainers: a scenario gives the party", args.game)
        }
    })
}
