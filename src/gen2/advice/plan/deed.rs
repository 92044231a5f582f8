//! What a step does, and what the player presses to do it.

use super::Span;
use crate::gen2::advice::attacks;
use crate::gen2::battle::Conditions;
use crate::gen2::data::{Item, Move, Tables};
use crate::gen2::fight::{Choice, Fight, Remedy, Target};
use crate::slots::PartySlot;

/// What a step does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Deed {
    Move(Move),
    /// The strongest attack.
    Attack,
    Item(Item, Aim),
    /// The weakest medicine that fills the HP, or else the strongest.
    Heal,
    /// The narrowest medicine that ends a status or confusion.
    Cure,
    Switch(PartySlot),
    Run,
    /// Takes a new move, if it is offered.
    Learn {
        id: Move,
        over: Option<Move>,
    },
    /// Goes back so many steps.
    Repeat(u8),
}

/// What an item is used on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Aim {
    /// The Pokémon on the field, its emptiest move, or the first who has fainted.
    Obvious,
    Member(PartySlot),
    Move(Move),
}

impl Deed {
    /// How often a rule is followed, if it doesn't say: "X Speed if slower" means one.
    pub(super) fn span_as_a_rule(self) -> Span {
        match self {
            Self::Item(item, _) if matches!(Remedy::of(item), Some(Remedy::Boost(_))) => {
                Span::Times(1)
            }
            _ => Span::Always,
        }
    }

    /// What to press, if the game would take it.
    pub(super) fn choice(self, tables: &Tables, fight: &Fight) -> Option<Choice> {
        let allowed = |choice: Choice| fight.allows(tables, choice).then_some(choice);
        let medicines = || {
            let usable =
                |(item, _)| Some((allowed(Choice::Item(item, Target::Active))?, Remedy::of(item)?));
            fight.pack.iter().filter_map(usable)
        };
        let player = &fight.battle.player;
        match self {
            Self::Move(id) => (player.moves.find(id).and_then(|slot| allowed(Choice::Move(slot))))
                .or_else(|| allowed(Choice::Continue)),
            Self::Attack => attacks::strongest(tables, fight)
                .map(Choice::Move)
                .or_else(|| allowed(Choice::Continue)),
            Self::Item(item, aim) => allowed(Choice::Item(item, aim.target(fight, item)?)),
            Self::Heal => {
                let missing = player.hp.max.saturating_sub(player.hp.current);
                let heals = medicines().filter_map(|(choice, remedy)| match remedy {
                    Remedy::Heal(amount) => Some((amount.min(missing), choice)),
                    Remedy::FullRestore => Some((missing, choice)),
                    _ => None,
                });
                heals.min_by_key(|&(gain, _)| missing - gain).map(|(_, choice)| choice)
            }
            Self::Cure => {
                let ails = player.status.is_ailing() || player.is(Conditions::CONFUSED);
                let cures = medicines().filter_map(|(choice, remedy)| match remedy {
                    Remedy::Cure(_) | Remedy::Unconfuse => Some((0, choice)),
                    Remedy::CureAll => Some((1, choice)),
                    Remedy::FullRestore if ails => Some((2, choice)),
                    _ => None,
                });
                cures.min_by_key(|&(breadth, _)| breadth).map(|(_, choice)| choice)
            }
            Self::Switch(slot) => allowed(Choice::Switch(slot)),
            Self::Run => allowed(Choice::Run),
            Self::Learn { .. } | Self::Repeat(_) => None,
        }
    }
}

impl Aim {
    fn target(self, fight: &Fight, item: Item) -> Option<Target> {
        let (player, party) = (&fight.battle.player, &fight.battle.player.party);
        Some(match (self, Remedy::of(item)?) {
            (Self::Move(id), _) => Target::Move(party.active, player.moves.find(id)?),
            (_, Remedy::Ether(_)) => {
                let owner = if let Self::Member(slot) = self { slot } else { party.active };
                let member = party.get(owner)?;
                let emptiest = member.moves.slots().min_by_key(|&(slot, _)| member.pp_left(slot));
                Target::Move(owner, emptiest?.0)
            }
            (Self::Member(slot), _) if slot != party.active => Target::Member(slot),
            (Self::Obvious, Remedy::Revive { .. }) => {
                Target::Member(party.iter().find(|(_, member)| member.hp.is_zero())?.0)
            }
            _ => Target::Active,
        })
    }
}
