//! What abilities do when their Pokémon comes in.

use std::cmp::Reverse;

use super::{Battle, Conditions, Fighter, Team, Terrain, Weather};
use crate::gen9::data::{Ability, Item, Stage};

/// One thing that an ability does on entry.
#[derive(Clone, Copy, Debug)]
enum Effect {
    Weather(Weather),
    Terrain(Terrain),
    Stage { team: Team, slot: usize, stage: Stage, by: i8 },
}

impl Battle {
    /// Lets each Pokémon on its first turn use its ability, the fastest first.
    pub fn apply_entry_effects(&mut self) {
        let mut order: Vec<_> =
            self.newcomers().map(|new| (new.speed(), new.team(), new.position())).collect();
        order.sort_by_key(|&(speed, ..)| Reverse(speed));
        for (_, team, position) in order {
            for effect in effects(Fighter::new(self, team, position)) {
                match effect {
                    Effect::Weather(weather) => self.field.weather = Some(weather),
                    Effect::Terrain(terrain) => self.field.terrain = Some(terrain),
                    Effect::Stage { team, slot, stage, by } => {
                        self.side_mut(team).party[slot].stages.change(stage, by);
                    }
                }
            }
        }
    }

    /// The Pokémon on their first turn whose ability has left no trace, though it would have.
    pub fn unapplied_entry_effects(&self) -> impl Iterator<Item = Fighter<'_>> {
        let is_missing = |effect: &Effect| match *effect {
            Effect::Weather(_) => self.field.weather.is_none(),
            Effect::Terrain(_) => self.field.terrain.is_none(),
            Effect::Stage { team, slot, stage, .. } => {
                self.side(team).party[slot].stages[stage] == 0
            }
        };
        self.newcomers().filter(move |&new| effects(new).iter().any(is_missing))
    }

    fn newcomers(&self) -> impl Iterator<Item = Fighter<'_>> {
        let everyone = self.fighters(Team::Player).chain(self.fighters(Team::Enemy));
        everyone.filter(|fighter| fighter.history.first_turn)
    }
}

fn effects(new: Fighter) -> Vec<Effect> {
    if let Some(weather) = Weather::of_ability(new.ability()) {
        let stays = new.battle().field.weather.is_some_and(Weather::is_primal);
        return Vec::from_iter((weather.is_primal() || !stays).then_some(Effect::Weather(weather)));
    }
    let raise = |stage| vec![change(new, stage, 1)];
    // Download looks through Wonder Room.
    let guard =
        |stat: Stage| -> u32 { new.foes().map(|foe| foe.stat_at(stat, foe.stages()[stat])).sum() };
    let mut guards = [Stage::Defense, Stage::SpDefense].map(guard);
    guards.rotate_left(new.battle().field.wonder_room.into());
    match new.ability() {
        Ability::ElectricSurge | Ability::HadronEngine => vec![Effect::Terrain(Terrain::Electric)],
        Ability::GrassySurge => vec![Effect::Terrain(Terrain::Grassy)],
        Ability::MistySurge => vec![Effect::Terrain(Terrain::Misty)],
        Ability::PsychicSurge => vec![Effect::Terrain(Terrain::Psychic)],
        Ability::Intimidate => new.foes().flat_map(|foe| intimidate(new, foe)).collect(),
        Ability::Download if guards[0] < guards[1] => raise(Stage::Attack),
        Ability::Download => raise(Stage::SpAttack),
        Ability::WindRider if new.side().tailwind => raise(Stage::Attack),
        Ability::IntrepidSword | Ability::EmbodyAspectHearthflame => raise(Stage::Attack),
        Ability::DauntlessShield | Ability::EmbodyAspectCornerstone => raise(Stage::Defense),
        Ability::EmbodyAspectWellspring => raise(Stage::SpDefense),
        Ability::EmbodyAspectTeal => raise(Stage::Speed),
        _ => Vec::new(),
    }
}

fn intimidate(user: Fighter, foe: Fighter) -> Vec<Effect> {
    let lower = change(foe, Stage::Attack, -foe.ability().stage_factor());
    match foe.ability() {
        _ if foe.item() == Item::ClearAmulet || foe.is(Conditions::SUBSTITUTE) => Vec::new(),
        Ability::ClearBody
        | Ability::WhiteSmoke
        | Ability::FullMetalBody
        | Ability::HyperCutter
        | Ability::InnerFocus
        | Ability::Oblivious
        | Ability::OwnTempo
        | Ability::Scrappy => Vec::new(),
        Ability::MirrorArmor => vec![change(user, Stage::Attack, -1)],
        Ability::GuardDog => vec![change(foe, Stage::Attack, 1)],
        Ability::Defiant => vec![lower, change(foe, Stage::Attack, 2)],
        Ability::Competitive => vec![lower, change(foe, Stage::SpAttack, 2)],
        Ability::Rattled => vec![lower, change(foe, Stage::Speed, 1)],
        _ => vec![lower],
    }
}

fn change(whose: Fighter, stage: Stage, by: i8) -> Effect {
    Effect::Stage { team: whose.team(), slot: whose.slot(), stage, by }
}
