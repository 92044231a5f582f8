//! What the AI works out at the start of a turn: `SetAiLogicDataForTurn`.

use super::estimate::{NEVER, Place, Seen};
use super::moves;
use crate::dice::Dice;
use crate::gen9::battle::{Battle, Fighter, Team};
use crate::gen9::data::{Ability, Item, Move, MoveData};
use crate::gen9::readings::Readings;
use crate::lucid::memory::{USED_WIDE_GUARD, player_has};

/// Every move of everyone on the field, on everyone else.
#[derive(Clone, Debug)]
pub struct Sight([[[Seen; 4]; 4]; 4]);

fn seat(fighter: Fighter) -> usize {
    2 * fighter.team() as usize + fighter.position()
}

/// Each Pokémon on the field, with each of the others.
fn pairs(battle: &Battle) -> impl Iterator<Item = (Fighter<'_>, Fighter<'_>)> {
    let everyone = battle.fighters(Team::Enemy).chain(battle.fighters(Team::Player));
    everyone.flat_map(|user| {
        let ally = user.ally().filter(|_| user.team() == Team::Enemy);
        user.foes().chain(ally).map(move |target| (user, target))
    })
}

impl Sight {
    /// Before any roll. The battle must be the imagined one.
    pub fn new(battle: &Battle) -> Self {
        let mut table = [[[Seen::NOTHING; 4]; 4]; 4];
        for (user, target) in pairs(battle) {
            for (slot, data) in user.moves.iter().enumerate() {
                if user.obstacle(slot).is_none() {
                    table[seat(user)][seat(target)][slot] =
                        Seen::of(user, data, target, Place::Field);
                }
            }
        }
        Self(table)
    }

    /// The same, after the rolls that every move's score then shares.
    pub fn settled(&self, battle: &Battle, dice: &mut Dice, readings: &mut Readings) -> Self {
        let mut sight = self.clone();
        for (user, target) in pairs(battle).filter(|(user, other)| user.team() != other.team()) {
            for (seen, data) in sight.0[seat(user)][seat(target)].iter_mut().zip(&user.moves) {
                *seen = seen.settled(user, data, dice, readings);
            }
        }
        // `ShouldCalcSpreadMoveDamage`
        for user in battle.fighters(Team::Enemy).filter(|_| fears_wide_guard(battle)) {
            let is_spread = |&slot: &usize| moves::aim(user, &user.moves[slot]).is_spread();
            let spread = (0..user.moves.len()).filter(is_spread);
            if spread.clone().next().is_some() && dice.hits(1, 5) {
                let doubt = Some("it expects Wide Guard, so it sees no damage");
                for row in &mut sight.0[seat(user)] {
                    spread.clone().for_each(|slot| row[slot] = Seen { doubt, ..Seen::NOTHING });
                }
            }
        }
        sight
    }

    pub fn of(&self, user: Fighter, target: Fighter) -> &[Seen] {
        &self.0[seat(user)][seat(target)][..user.moves.len()]
    }

    /// `NoOfHitsToFaintBattler`.
    pub fn hits_to_ko(&self, user: Fighter, target: Fighter) -> u32 {
        self.of(user, target).iter().map(|seen| seen.hits_to_ko(target)).min().unwrap_or(NEVER)
    }

    pub fn sees_a_ko(&self, user: Fighter, target: Fighter) -> bool {
        self.hits_to_ko(user, target) == 1
    }

    pub fn best_damage(&self, user: Fighter, target: Fighter) -> u32 {
        self.of(user, target).iter().map(|seen| seen.damage).max().unwrap_or(0)
    }

    /// `GetBestDmgMoveFromBattler`: of equals, the last.
    pub fn best_move<'a>(&self, user: Fighter<'a>, target: Fighter) -> Option<&'a MoveData> {
        let usable = (0..user.moves.len()).filter(|&slot| user.obstacle(slot).is_none());
        let best = usable.max_by_key(|&slot| self.of(user, target)[slot].damage)?;
        Some(&user.pokemon().moves[best])
    }
}

fn fears_wide_guard(battle: &Battle) -> bool {
    let mut players = battle.fighters(Team::Player);
    let just_did = players.clone().any(|player| player.last_move() == Some(Move::WideGuard));
    battle.doubles
        && (just_did || player_has(battle, USED_WIDE_GUARD))
        && players.any(|player| player.knows(Move::WideGuard))
}

/// `AI_WhoStrikesFirst`. It never thinks of the other's priority or Quick Claw.
pub fn is_faster(me: Fighter, other: Fighter) -> bool {
    let [i_lag, it_lags] =
        [me, other].map(|who| matches!(who.item(), Item::LaggingTail | Item::FullIncense));
    if i_lag != it_lags {
        return it_lags;
    }
    let (own, theirs) = (me.speed(), other.speed());
    own == theirs
        || me.item() == Item::QuickClaw
        || me.ability() == Ability::QuickDraw
        || (own > theirs) != me.battle().field.trick_room
}
