//! The moves whose power is not in the table.

use crate::gen2::battle::{Battle, Dvs, Hp, Opponent, Who};
use crate::gen2::data::Type;
use crate::slots::PartySlot;

/// pokecrystal `MagnitudePower`: each power, and on how many of a byte's values it is drawn.
pub const MAGNITUDE: [(u8, u16); 7] =
    [(10, 14), (30, 25), (50, 51), (70, 77), (90, 51), (110, 25), (150, 13)];
/// pokecrystal `PresentPower`, likewise. On the other 51 values it heals.
pub const PRESENT: [(u8, u16); 3] = [(40, 103), (80, 77), (120, 25)];

/// pokecrystal `BattleCommand_HappinessPower`. Game bug: it can be 0.
pub fn by_happiness(happiness: u8) -> u8 {
    (u16::from(happiness) * 10 / 25) as u8
}

/// pokecrystal `FlailReversalPower`, by the length of the HP bar.
pub fn flail(Hp { current, max }: Hp) -> u8 {
    let pixels = if max > 255 { current * 12 / (max / 4) } else { current * 48 / max };
    match pixels {
        ..=1 => 200,
        2..=4 => 150,
        5..=9 => 100,
        10..=16 => 80,
        17..=32 => 40,
        _ => 20,
    }
}

/// pokecrystal `HiddenPowerDamage`.
pub fn hidden_power(dvs: Dvs) -> (u8, Type) {
    use Type::*;
    const TYPES: [Type; 16] = [
        Fighting, Flying, Poison, Ground, Rock, Bug, Ghost, Steel, Fire, Water, Grass, Electric,
        Psychic, Ice, Dragon, Dark,
    ];
    let each @ [attack, defense, _, special] = dvs.each();
    let top_bits = each.into_iter().fold(0, |bits, dv| bits << 1 | dv >> 3);
    ((5 * top_bits + special % 4) / 2 + 31, TYPES[usize::from(attack % 4 * 4 + defense % 4)])
}

/// The most that Psywave can do. pokecrystal `BattleCommand_ConstantDamage`.
pub fn psywave_limit(level: u8) -> u8 {
    level.wrapping_add(level / 2).saturating_sub(1)
}

/// Who strikes in a Beat Up: all that are well, or a wild Pokémon whatever ails it.
/// pokecrystal `BattleCommand_BeatUp`.
pub fn beat_up_team(battle: &Battle, who: Who) -> impl Iterator<Item = PartySlot> {
    let side = battle.side(who);
    side.party.iter().filter_map(move |(slot, member)| {
        let member = if slot == side.party.active { &side.active } else { member };
        // Game bug: the player's looks for the active slot's index in the low byte of a member's HP.
        let is_mistaken = usize::from(member.hp.current as u8) == side.party.active.index();
        let is_ailing = match who {
            Who::Enemy if battle.opponent == Opponent::Wild => false,
            Who::Player if is_mistaken => side.status.is_ailing(),
            _ => member.status.is_ailing(),
        };
        (!member.hp.is_zero() && !is_ailing).then_some(slot)
    })
}
