//! One hit of any attack, by the move's script in pokecrystal's `data/moves/effects.asm`.

use super::formula::Operands;
use super::{Rolls, power};
use crate::gen2::battle::{Battle, Conditions, Opponent, Side, Who};
use crate::gen2::data::{Effect, Held, Item, Move, Species, Tables, Type, Version};

/// One hit. [`Hit::new`] gives the next that would land, and its public fields vary it.
#[derive(Clone, Copy, Debug)]
pub struct Hit<'a> {
    pub(super) tables: &'a Tables,
    pub(super) battle: &'a Battle,
    pub(super) who: Who,
    pub(super) id: Move,
    pub(super) effect: Effect,
    /// Its type.
    pub kind: Type,
    /// Its power. Magnitude and Present must be given one of [`Self::drawn_powers`].
    pub power: u8,
    /// Whether it is a critical hit.
    pub critical: bool,
    /// How many came before it: in a run of Rollout or Fury Cutter, or within one Triple Kick.
    /// For Beat Up, it is the index in the party of the one who strikes.
    pub nth: u8,
    /// Whether the target is switching out, which doubles Pursuit.
    pub target_is_leaving: bool,
}

impl<'a> Hit<'a> {
    /// A move as the table has it, which is how the AI takes it.
    ///
    /// Game bug: what doesn't roll for a critical hit finds the flag as it was left.
    pub fn as_listed(tables: &'a Tables, battle: &'a Battle, who: Who, id: Move) -> Self {
        let data = tables.move_data(id);
        let (effect, kind, power, critical) =
            (data.effect, data.kind, data.power, battle.critical_flag);
        Self {
            tables,
            battle,
            who,
            id,
            effect,
            kind,
            power,
            critical,
            nth: 0,
            target_is_leaving: false,
        }
    }

    /// A move as `who` would really use it now.
    pub fn new(tables: &'a Tables, battle: &'a Battle, who: Who, id: Move) -> Self {
        let (mut hit, user) = (Self::as_listed(tables, battle, who, id), battle.side(who));
        match hit.effect {
            Effect::Return => hit.power = power::by_happiness(user.happiness),
            Effect::Frustration => hit.power = power::by_happiness(u8::MAX - user.happiness),
            Effect::Reversal => hit.power = power::flail(user.hp),
            Effect::HiddenPower => (hit.power, hit.kind) = power::hidden_power(user.dvs),
            Effect::FuryCutter => hit.nth = user.counts.fury_cutter,
            Effect::Rollout if user.is(Conditions::ROLLING) => hit.nth = user.counts.rollout,
            _ => {}
        }
        hit.critical &= !hit.can_be_critical();
        hit
    }

    pub(super) fn attacker(&self) -> &'a Side {
        self.battle.side(self.who)
    }

    pub(super) fn target(&self) -> &'a Side {
        self.battle.side(self.who.other())
    }

    /// The powers that it draws among, each with its odds in 256. Empty for most moves.
    pub fn drawn_powers(&self) -> &'static [(u8, u16)] {
        match self.effect {
            Effect::Magnitude => &power::MAGNITUDE,
            Effect::Present => &power::PRESENT,
            _ => &[],
        }
    }

    /// Whether its script rolls for a critical hit.
    pub fn can_be_critical(&self) -> bool {
        use Effect::*;
        !matches!(
            self.effect,
            StaticDamage
                | LevelDamage
                | Psywave
                | SuperFang
                | Reversal
                | Ohko
                | FutureSight
                | Counter
                | MirrorCoat
                | Bide
        )
    }

    /// The same as a critical hit, if it can be one.
    pub fn at_its_worst(self) -> Self {
        Self { critical: self.critical || self.can_be_critical(), ..self }
    }

    /// Whether it does damage of its own. Guillotine does, though the table gives it no power.
    pub fn is_attack(&self) -> bool {
        self.tables.move_data(self.id).power > 0 || self.effect == Effect::Ohko
    }

    /// The odds of a critical hit, in 256. pokecrystal `BattleCommand_Critical`.
    pub fn critical_odds(&self) -> u8 {
        use Move::{Aeroblast, Crabhammer, CrossChop, KarateChop, RazorLeaf, RazorWind, Slash};
        if !self.can_be_critical() || self.tables.move_data(self.id).power == 0 {
            return 0;
        }
        let user = self.attacker();
        let stage = match (user.form, user.item) {
            (Species::CHANSEY, Some(Item::LUCKY_PUNCH))
            | (Species::FARFETCHD, Some(Item::STICK)) => 2,
            _ => {
                let keen =
                    [KarateChop, RazorWind, RazorLeaf, Crabhammer, Slash, Aeroblast, CrossChop];
                usize::from(user.is(Conditions::FOCUSED))
                    + 2 * usize::from(keen.contains(&self.id))
                    + usize::from(matches!(
                        self.tables.held(user.item),
                        Some((Held::CriticalUp, _))
                    ))
            }
        };
        [17, 32, 64, 85, 128][stage]
    }

    /// Whether the target's types make it miss.
    pub fn has_no_effect(&self) -> bool {
        let typeless = self.id == Move::Struggle
            || matches!(self.effect, Effect::FutureSight | Effect::BeatUp);
        !typeless && self.matchups().contains(&0)
    }

    /// What it does, before False Swipe, Endure or a Focus Band holds it back.
    ///
    /// Counter, Mirror Coat and Bide give back what they took, and are not for this to say.
    pub fn rolls(&self) -> Rolls {
        let (user, target) = (self.attacker(), self.target());
        match self.effect {
            _ if self.has_no_effect() => Rolls::Fixed(0),
            Effect::Reversal => Rolls::Fixed(self.ordinary()),
            // `BattleCommand_OHKO`
            Effect::Ohko => Rolls::Fixed(if user.level < target.level { 0 } else { u16::MAX }),
            _ => (self.constant()).unwrap_or_else(|| Rolls::Varied {
                top: self.top_roll(),
                doubled: self.is_doubled(),
            }),
        }
    }

    /// What it does, immunity aside, if stats have no bearing on that.
    /// pokecrystal `BattleCommand_ConstantDamage`.
    pub(super) fn constant(&self) -> Option<Rolls> {
        Some(match self.effect {
            Effect::StaticDamage => Rolls::Fixed(self.power.into()),
            Effect::LevelDamage => Rolls::Fixed(self.attacker().level.into()),
            Effect::SuperFang => Rolls::Fixed((self.target().hp.current / 2).max(1)),
            Effect::Psywave => Rolls::UpTo(power::psywave_limit(self.attacker().level)),
            _ => return None,
        })
    }

    fn top_roll(&self) -> u16 {
        let user = self.attacker();
        match self.effect {
            Effect::FutureSight => self.base_damage(self.operands()),
            Effect::BeatUp => self.base_damage(self.beat_up_operands()),
            Effect::Present => self.present(),
            Effect::TripleKick => {
                self.with_types(self.base_damage(self.operands()) * (u16::from(self.nth) + 1))
            }
            // `BattleCommand_RageDamage`
            Effect::Rage => self.ordinary().saturating_mul(u16::from(user.counts.rage) + 1),
            Effect::FuryCutter => self.ordinary().saturating_mul(1 << self.nth.min(4)),
            // `BattleCommand_RolloutPower`, which does nothing by way of Sleep Talk.
            Effect::Rollout if !user.status.is_asleep() => {
                let doublings = u32::from(self.nth) + u32::from(user.is(Conditions::CURLED));
                self.ordinary().saturating_mul(2_u16.saturating_pow(doublings))
            }
            _ => self.ordinary(),
        }
    }

    /// pokecrystal `BattleCommand_DoubleFlyingDamage` and its kin.
    fn is_doubled(&self) -> bool {
        match self.effect {
            Effect::Gust | Effect::Twister => self.target().is(Conditions::AIRBORNE),
            Effect::Earthquake | Effect::Magnitude => self.target().is(Conditions::UNDERGROUND),
            Effect::Stomp => self.target().minimized,
            Effect::Pursuit => self.target_is_leaving,
            _ => false,
        }
    }

    /// pokecrystal `BattleCommand_BeatUp` goes by base stats, except for a wild Pokémon.
    fn beat_up_operands(&self) -> Operands {
        let is_wild = self.who == Who::Enemy && self.battle.opponent == Opponent::Wild;
        match self.attacker().party.members.get(usize::from(self.nth)) {
            Some(Some(member)) if !is_wild => Operands {
                level: member.level,
                attack: self.tables.species(member.species).attack,
                defense: self.tables.species(self.target().form).defense,
            },
            _ => self.operands(),
        }
    }

    /// pokecrystal `BattleCommand_Present`, which runs `BattleCommand_Stab` early, on no damage.
    /// Game bugs: a badge's least boost is left behind and added on, and in Gold and Silver the
    /// formula is handed the matchup and the numbers of two types in place of the stats.
    fn present(&self) -> u16 {
        let operands = match self.tables.version {
            Version::Crystal => self.operands(),
            Version::GoldSilver => Operands {
                level: self.target().types[1] as u8,
                attack: self
                    .matchups()
                    .into_iter()
                    .fold(10, |all: u8, tenths| (u16::from(all) * u16::from(tenths) / 10) as u8),
                defense: self.attacker().types[1] as u8,
            },
        };
        self.with_types((self.base_damage(operands) + self.with_types(0)).min(999))
    }
}
