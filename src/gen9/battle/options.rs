//! What a Pokémon is allowed to do this turn.

use super::{Conditions, Fighter};
use crate::gen9::data::{Ability, Flags, Item, Move, MoveData, Type};

/// The moves that can't be chosen under Gravity.
#[rustfmt::skip]
const AIRBORNE: [Move; 10] = [
    Move::Bounce, Move::FloatyFall, Move::Fly, Move::FlyingPress, Move::HighJumpKick,
    Move::JumpKick, Move::MagnetRise, Move::SkyDrop, Move::Splash, Move::Telekinesis,
];

impl Fighter<'_> {
    /// Why it can't choose the move at this index, if it can't.
    pub fn obstacle(self, slot: usize) -> Option<&'static str> {
        let data = &self.moves[slot];
        let last = self.history.last_move.as_ref();
        let is_repeat = last.is_some_and(|last| last.name == data.name);
        let is_change = last.is_some() && !is_repeat;
        let is_sealed = self.foes().any(|foe| foe.is(Conditions::IMPRISON) && foe.knows(data.id));
        let tires = matches!(data.id, Move::GigatonHammer | Move::BloodMoon);
        let obstacles = [
            (self.spent[slot], "it is out of PP, or disabled"),
            self.lock().map_or((false, ""), |why| (is_change, why)),
            (is_repeat && self.is(Conditions::TORMENT), "Torment forbids a repeat"),
            (is_repeat && tires, "it can't be used twice running"),
            (!data.is_attack() && self.is(Conditions::TAUNT), "Taunt forbids status moves"),
            (
                !data.is_attack() && self.item() == Item::AssaultVest,
                "its Assault Vest forbids status moves",
            ),
            (data.has(Flags::HEALS) && self.is(Conditions::HEAL_BLOCK), "Heal Block forbids it"),
            (is_sealed, "Imprison has sealed it"),
            (self.battle().field.gravity && AIRBORNE.contains(&data.id), "Gravity forbids it"),
        ];
        obstacles.into_iter().find_map(|(applies, why)| applies.then_some(why))
    }

    /// What holds it to its last move, if anything does.
    pub fn lock(self) -> Option<&'static str> {
        if self.is(Conditions::ENCORE) {
            Some("Encore holds it to its last move")
        } else if matches!(self.item(), Item::ChoiceBand | Item::ChoiceScarf | Item::ChoiceSpecs) {
            Some("its Choice item holds it to its last move")
        } else {
            (self.ability() == Ability::GorillaTactics)
                .then_some("Gorilla Tactics holds it to its last move")
        }
    }

    /// Whether what it has done so far lets the move work.
    pub fn has_the_history_for(self, data: &MoveData) -> bool {
        let is_used = |other: &MoveData| other.id == data.id || Some(other.id) == self.last_move();
        match data.id {
            Move::FakeOut | Move::FirstImpression => self.history.first_turn,
            Move::Belch => self.is(Conditions::ATE_BERRY),
            Move::LastResort => {
                self.is(Conditions::USED_EVERY_MOVE) || self.moves.iter().all(is_used)
            }
            _ => true,
        }
    }

    /// Whether the move is for itself though it is listed as aimed, as Curse is for all but a Ghost.
    pub fn turns_on_itself(self, data: &MoveData) -> bool {
        data.id == Move::Curse && !self.has_type(Type::Ghost)
    }

    /// Whether something keeps it from switching out.
    pub fn is_trapped(self) -> bool {
        let traps = |foe: Self| match foe.ability() {
            Ability::ShadowTag => self.ability() != Ability::ShadowTag,
            Ability::ArenaTrap => self.is_grounded(),
            Ability::MagnetPull => self.has_type(Type::Steel),
            _ => false,
        };
        let slips_away = self.has_type(Type::Ghost) || self.item() == Item::ShedShell;
        !slips_away
            && (self.is(Conditions::TRAPPED | Conditions::BOUND | Conditions::INGRAIN)
                || self.foes().any(traps))
    }
}
