//! `Cmd_getexp`. Experience comes before the replacement, so a level-up's stats count in it.

use crate::gen3::battle::{Battle, Battler, Format, Growth, Member, Position, Stat};
use crate::gen3::data::{HoldEffect, SpeciesData, Tables};
use crate::slots::PartySlot;

const TOP_LEVEL: u8 = 100;
const EV_TOTAL: u16 = 510;

/// Gives the player's Pokémon on the field what they earn from this one.
pub fn award(tables: &Tables, battle: &mut Battle, fainted: &Battler) {
    let (species, party) = (tables.species(fainted.species), battle.player_party);
    let held = |member: &Member| Some(tables.item(member.item?)?.effect);
    let shares = |slot: PartySlot| {
        let alive = party[slot.index()].filter(|member| member.hp > 0);
        let has_share = alive.as_ref().and_then(held) == Some(HoldEffect::EXP_SHARE);
        [alive.is_some() && fainted.faced[slot.index()], has_share].map(u32::from)
    };
    let [fighters, sharers] =
        [0, 1].map(|way| PartySlot::all().map(|slot| shares(slot)[way]).sum());
    let whole = u32::from(species.experience_yield) * u32::from(fainted.level) / 7;
    let pot = if sharers > 0 { whole / 2 } else { whole };
    let each = |count: u32| pot.checked_div(count).unwrap_or(0).max(1);

    for position in Position::PLAYERS {
        let Some(&Battler { slot, hp: 1.., .. }) = battle.present(position) else { continue };
        let [fought, shared] = shares(slot);
        let is_partners = battle.format == Format::Partnered && position == Position::PlayerRight;
        let Some(member) = &mut battle.player_party[slot.index()] else { continue };
        let held = held(member);
        let Some(growth) = member.growth.as_mut().filter(|_| fought + shared > 0) else { continue };

        // The first is the bonus for a trainer's Pokémon.
        let bonuses = [true, held == Some(HoldEffect::LUCKY_EGG), growth.traded && !is_partners];
        let earned = fought * each(fighters) + shared * each(sharers);
        let earned = bonuses.iter().filter(|&&it| it).fold(earned, |earned, _| earned * 150 / 100);
        growth.experience = growth.experience.saturating_add(earned);
        gain_effort(growth, species, held == Some(HoldEffect::MACHO_BRACE));
        if let Some(battler) = &mut battle.field[position as usize] {
            level_up(tables, member, battler, position);
        }
    }
}

/// `MonGainEVs`.
fn gain_effort(growth: &mut Growth, defeated: &SpeciesData, macho_brace: bool) {
    let doublings = u8::from(growth.pokerus) + u8::from(macho_brace);
    let evs = &mut growth.potential.evs;
    for stat in 0..evs.len() {
        let room = EV_TOTAL.saturating_sub(evs.iter().copied().map(u16::from).sum());
        let gain = (defeated.effort_yield >> (2 * stat) & 3) << doublings;
        evs[stat] = evs[stat].saturating_add(gain.min(room) as u8);
    }
}

fn level_up(tables: &Tables, member: &mut Member, battler: &mut Battler, position: Position) {
    let Some(Growth { experience, potential, .. }) = member.growth else { return };
    let curve = tables.species(member.species).curve;
    let higher = (member.level..TOP_LEVEL).map(|level| level + 1);
    let Some(level) = higher.take_while(|&level| curve.experience_at(level) <= experience).last()
    else {
        return;
    };
    let mut stats = potential.stats(tables, member.species, level);
    // Game bug: for the second Pokémon, Speed is copied twice and Sp. Def not at all.
    if position == Position::PlayerRight {
        stats[Stat::SpDefense] = battler.stats[Stat::SpDefense];
    }
    (member.level, battler.level, battler.stats) = (level, level, stats);
}
