//! The loops that draw a slot again and again, until it is one that will do.

use std::array::from_fn;

use super::generator::Generator;
use super::redraw_table::TABLE;
use crate::gen2::data::Version;
use crate::odds::Likelihood;
use crate::slots::Slot;
use crate::slots::{MoveSlot, PartySlot};

/// Why a loop draws again. Each cause takes its own time to find.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The slot holds nothing.
    Empty,
    /// It holds the disabled move, or the Pokémon that is out.
    Barred,
    /// It holds a move with no PP, or a Pokémon with no HP.
    Spent,
}

/// One such loop, as the time that a turn takes for each value of a byte's low three bits.
/// That is 0 for a value that ends the loop. Nothing else about a loop bears on its odds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Redraw(pub [u8; 8]);

impl Redraw {
    /// The parts into which [`derive`](Self::derive) divides the odds.
    pub const PARTS: u32 = 100_000;

    /// pokecrystal `AIChooseMove.ChooseMove`, for the slots in a bit mask.
    pub(in crate::gen2::ai) fn tie(tied: usize) -> Self {
        Self(from_fn(|value| if tied & (1 << (value % 4)) == 0 { 55 } else { 0 }))
    }

    /// pokecrystal `ParseEnemyAction.loop2`.
    pub(in crate::gen2::ai) fn wild_move(refusal: impl Fn(MoveSlot) -> Option<Refusal>) -> Self {
        Self(from_fn(|value| match MoveSlot::from_index(value as u8 % 4).and_then(&refusal) {
            None => 0,
            Some(Refusal::Barred) => 131,
            Some(Refusal::Empty) => 136,
            Some(Refusal::Spent) => 148,
        }))
    }

    /// pokecrystal `ScoreMonTypeMatchups.loop5`. Gold and Silver don't look up the party's size,
    /// which saves time, and find that an empty slot has no HP.
    pub(in crate::gen2::ai) fn replacement(
        version: Version,
        refusal: impl Fn(PartySlot) -> Option<Refusal>,
    ) -> Self {
        let crystal = version == Version::Crystal;
        let saved = if crystal { 0 } else { 4 };
        Self(from_fn(|value| match PartySlot::from_index(value as u8).map(&refusal) {
            Some(None) => 0,
            None => 119 - saved,
            Some(Some(Refusal::Empty)) if crystal => 119,
            Some(Some(Refusal::Barred)) => 127 - saved,
            Some(Some(_)) => 165 + 6 * value as u8 - saved,
        }))
    }

    /// Every loop that can come up and has a choice of slots, in order.
    pub fn all() -> Vec<Self> {
        const KINDS: [Option<Refusal>; 4] =
            [None, Some(Refusal::Empty), Some(Refusal::Barred), Some(Refusal::Spent)];
        let lists = |length: usize| {
            let list = move |code: usize| (0..length).map(move |at| KINDS[(code >> (2 * at)) % 4]);
            (0..1 << (2 * length)).map(move |code| list(code).collect::<Vec<_>>())
        };
        let count = |list: &[_], kind: usize| list.iter().filter(|&&it| it == KINDS[kind]).count();

        let mut all: Vec<_> =
            (0..16_usize).filter(|it| it.count_ones() > 1).map(Self::tie).collect();
        for moves in lists(4).filter(|moves| count(moves, 0) > 1 && count(moves, 2) <= 1) {
            all.push(Self::wild_move(|slot| moves[slot.index()]));
        }
        for party in (3..=6).flat_map(lists) {
            if count(&party, 0) > 1 && count(&party, 1) == 0 && count(&party, 2) == 1 {
                let refusal = |slot: PartySlot| *party.get(slot.index()).unwrap_or(&KINDS[1]);
                let versions = [Version::GoldSilver, Version::Crystal];
                all.extend(versions.map(|version| Self::replacement(version, refusal)));
            }
        }
        all.sort_unstable();
        all.dedup();
        all
    }

    /// How many [`PARTS`](Self::PARTS) of the odds each value has, from so many random consoles.
    /// Each is tried with all eight low bits of its seed, so that what must be even is exactly even.
    pub fn derive(self, consoles: u32) -> [u32; 8] {
        let (mut rng, mut kept) = (fastrand::Rng::with_seed(0), [0_u64; 8]);
        for _ in 0..consoles {
            let mut generator = Generator::unknown(&mut rng);
            for _ in 0..8 {
                generator.sub = generator.sub.wrapping_add(1);
                let retry = |byte| Some(self.0[usize::from(byte % 8)]).filter(|&turn| turn > 0);
                kept[usize::from(generator.redraw(retry) % 8)] += 1;
            }
        }
        let part = 8.0 * f64::from(consoles) / f64::from(Self::PARTS);
        kept.map(|count| (count as f64 / part).round() as u32)
    }

    /// What [`derive`](Self::derive) gave, at length and once for all.
    pub fn derived(self) -> Option<[u32; 8]> {
        let key = |turns: [u8; 8]| u64::from_be_bytes(turns);
        TABLE.binary_search_by_key(&key(self.0), |row| key(row.0)).ok().map(|row| TABLE[row].1)
    }

    /// Each slot that it can end on, with its odds.
    pub(in crate::gen2::ai) fn shares<const COUNT: u8>(
        self,
    ) -> impl Iterator<Item = (Slot<COUNT>, Likelihood)> {
        let kept = Slot::all().filter(move |slot| self.0[slot.index()] == 0);
        let choices = kept.clone().count();
        let parts = (choices > 1).then(|| self.derived()).flatten().unwrap_or([1; 8]);
        // Where there are four slots, the other four values repeat them.
        let whole: u32 = kept.clone().map(|slot| parts[slot.index()]).sum();
        kept.map(move |slot| {
            let probability = f64::from(parts[slot.index()]) / f64::from(whole);
            (slot, Likelihood { probability, textbook: 1.0 / choices as f64 })
        })
    }
}
