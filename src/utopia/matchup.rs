//! What one of the AI's Pokémon and one of the player's do to each other. It is worked out once,
//! and looked at under every reading.

use super::questions::{ENDURING, HITS, ONE_HIT_KO, TRICK_ROOM};
use crate::gen9::battle::{Conditions, Fighter};
use crate::gen9::damage::{Damage, Landing};
use crate::gen9::data::{Ability, Category, Flags, Item, MoveData};
use crate::gen9::readings::Readings;

/// The highest of the 16 rolls.
pub const TOP_ROLL: usize = 15;

pub struct Matchup<'a> {
    pub user: Fighter<'a>,
    pub foe: Fighter<'a>,
    /// By the user's slot.
    pub dealt: Vec<Strike>,
    /// By the foe's slot.
    pub taken: Vec<Strike>,
    /// By the user's slot.
    pub can_choose: Vec<bool>,
    speeds: [u32; 2],
}

impl<'a> Matchup<'a> {
    /// The user against each of its foes.
    pub fn all(user: Fighter<'a>) -> Vec<Self> {
        let strikes = |from: Fighter<'a>, to| {
            from.pokemon().moves.iter().map(|data| Strike::new(from, data, to)).collect()
        };
        let against = |foe: Fighter<'a>| Self {
            user,
            foe,
            dealt: strikes(user, foe),
            taken: strikes(foe, user),
            can_choose: (0..user.moves.len()).map(|slot| user.obstacle(slot).is_none()).collect(),
            speeds: [user.speed(), foe.speed()],
        };
        user.foes().map(against).collect()
    }

    pub fn is_faster(&self, readings: &mut Readings) -> bool {
        outspeeds(self.user, self.speeds, readings)
    }
}

/// Whether the first Speed, which is that of one of the AI's Pokémon, counts as faster. A tie does.
pub fn outspeeds(user: Fighter, [own, other]: [u32; 2], readings: &mut Readings) -> bool {
    let in_the_room = if user.battle().field.trick_room { own <= other } else { own >= other };
    readings.pick(TRICK_ROOM, [own >= other, in_the_room])
}

/// One move on one target.
pub struct Strike {
    /// With its usual number of hits.
    pub damage: Damage,
    /// By roll: with its usual number of hits, and with its most.
    totals: [[u32; 2]; 16],
    is_one_hit_ko: bool,
    /// Whether the target lives through it, however hard it is.
    is_endured: bool,
    target_hp: u32,
}

impl Strike {
    fn new<'a>(user: Fighter<'a>, data: &MoveData, target: Fighter<'a>) -> Self {
        let damage = user.damage(data, target);
        let [fewest, most] = user.hit_range(data);
        let landing = Landing { critical: false, hits: Some(most) };
        let longest = (fewest < most).then(|| user.damage_if(data, target, landing));
        let counts = u32::from(data.is_attack());
        let both = [&damage, longest.as_ref().unwrap_or(&damage)];
        Self {
            totals: std::array::from_fn(|roll| both.map(|damage| counts * damage.total(roll))),
            is_one_hit_ko: data.has(Flags::ONE_HIT_KO) && !damage.is_given,
            is_endured: most == 1 && damage.hits.len() == 1 && endures(user, data, &damage, target),
            target_hp: target.hp.into(),
            damage,
        }
    }

    /// The damage that the AI sees.
    pub fn amount(&self, roll: usize, readings: &mut Readings) -> u32 {
        let total = readings.pick(HITS, self.totals[roll]);
        if self.is_one_hit_ko { readings.pick(ONE_HIT_KO, [0, total]) } else { total }
    }

    /// Whether the AI sees a KO.
    pub fn knocks_out(&self, roll: usize, readings: &mut Readings) -> bool {
        self.amount(roll, readings) >= self.target_hp
            && readings.pick(ENDURING, [true, !self.is_endured])
    }
}

fn endures(user: Fighter, data: &MoveData, damage: &Damage, target: Fighter) -> bool {
    let ability = target.ability_against(user);
    let is_masked = match ability {
        Ability::Disguise => !target.species.name.ends_with("-Busted"),
        Ability::IceFace => {
            damage.category == Category::Physical && !target.species.name.ends_with("-Noice")
        }
        _ => false,
    };
    let hangs_on = ability == Ability::Sturdy || target.item() == Item::FocusSash;
    is_masked && !target.is(Conditions::BUSTED)
        || hangs_on && target.has_full_hp()
        || target.hides_from(user, data)
}
