//! `mindreader tables`.

use anyhow::{Context, Result};

use super::args::Tables;
use super::{folders, inputs, say};
use crate::edition::Edition;
use crate::hints::Hints;
use crate::{gen2, gen3};

pub fn run(args: &Tables) -> Result<()> {
    let (hints, cartridge) = (args.hack.hints(None)?, inputs::cartridge(&args.rom)?);
    let edition =
        Edition::identify(&hints, &cartridge).with_context(|| format!("{:?}", args.rom))?;
    let (edition, rom) = edition.zip(cartridge.rom).context("no game")?;
    let files = match edition {
        Edition::Gen2(edition) => gen2_files(edition, &rom, &hints)?,
        Edition::Gen3(edition) => gen3_files(edition, &rom)?,
    };
    folders::fill(&args.folder, files)?;
    say(format_args!("wrote {}'s tables to {:?}.", edition.game().0, args.folder));
    Ok(())
}

/// Each file's name and text.
type Files = Vec<(&'static str, String)>;

fn gen2_files(edition: gen2::edition::Edition, rom: &[u8], hints: &Hints) -> Result<Files> {
    let symbols = hints.symbols(edition.game)?;
    let tables = gen2::data::read_tables(edition.tables.version, rom, &symbols)?;
    let fingerprint = gen2::fingerprint::Fingerprint::of(edition.game, rom, &symbols)?.to_csv();
    Ok(gen2::data::TABLE_FILES
        .into_iter()
        .zip(tables.csv().map(Into::into))
        .chain([fingerprint])
        .collect())
}

fn gen3_files(edition: gen3::edition::Edition, rom: &[u8]) -> Result<Files> {
    let release = gen3::release::Release::claimed(edition.game, rom).context("no game")?;
    let tables = gen3::data::read_tables(release, rom)?;
    let fingerprint = gen3::fingerprint::Fingerprint::of(release, rom).to_csv();
    Ok(gen3::data::TABLE_FILES
        .into_iter()
        .zip(tables.csv().map(Into::into))
        .chain([fingerprint])
        .collect())
}
