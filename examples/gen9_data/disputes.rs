//! Where `@smogon/calc` leaves a mechanic out, so that its figure is not the one to match.
//! `docs/hacks.md` lists these, and `tests/it/gen9/mechanics.rs` tests them.

use mindreader::gen9::battle::{Battle, Fighter, Team, Terrain, Weather};
use mindreader::gen9::data::{Ability, Category, Flags, Item, Move, MoveData, Type};

use crate::trial::ON_ENTRY;

/// The abilities that the calculator knows of in a partner.
pub const AS_A_PARTNER: [Ability; 14] = [
    Ability::AuraBreak,
    Ability::Battery,
    Ability::BeadsOfRuin,
    Ability::DarkAura,
    Ability::FairyAura,
    Ability::FlowerGift,
    Ability::FriendGuard,
    Ability::Minus,
    Ability::Plus,
    Ability::PowerSpot,
    Ability::SteelySpirit,
    Ability::SwordOfRuin,
    Ability::TabletsOfRuin,
    Ability::VesselOfRuin,
];

/// Whether the calculator gives this move a figure.
pub fn is_comparable(data: &MoveData) -> bool {
    use Move::*;
    let is_left_out = matches!(
        data.id,
        BeatUp
            | Endeavor
            | Frustration
            | HiddenPower
            | Magnitude
            | Present
            | Psywave
            | Ruination
            | SpitUp
            | SuperFang
            | TrumpCard
    );
    (data.is_attack() || data.id == NaturePower) && !is_left_out && !data.has(Flags::ONE_HIT_KO)
}

/// Whether the battle has a mechanic that the calculator lacks. It never looks at a figure.
pub fn is_disputed(battle: &Battle) -> bool {
    let [user, target] =
        [Team::Enemy, Team::Player].map(|team| battle.fighters(team).next().expect("two sides"));
    let data = &user.moves[0];
    let repeats = data.hits[1] > 1 || user.ability == Ability::ParentalBond;
    by_move(user, data, target)
        || [(user, target), (target, user)].into_iter().any(|(own, other)| by_ability(own, other))
        || repeats && between_hits(user, data, target)
        || user.priority(data) != data.priority && guards_against_priority(target)
        || (user.ability.breaks_molds() || data.has(Flags::IGNORES_ABILITY))
            && target.ally().is_some_and(|ally| ally.ability.is_breakable())
}

fn by_move(user: Fighter, data: &MoveData, target: Fighter) -> bool {
    use Move::*;
    match data.id {
        // It leaves their power to its user.
        EchoedVoice | FuryCutter | IceBall | Rollout => user.last_move().is_some(),
        LastRespects => user.side().alive() < user.side().party.len(),
        // Its table of powers has gaps.
        Fling => {
            !matches!(user.item, Item::IronBall | Item::FlameOrb | Item::Eviolite | Item::None)
        }
        NaturalGift => user.item().natural_gift().is_none(),
        // It takes an item that doesn't work for none at all.
        Acrobatics => user.item() != user.held_item(),
        Poltergeist => target.item() != target.held_item(),
        // It lets the stage that these raise change the boosted stat.
        ElectroShot | MeteorBeam => user.boosted_stat().is_some(),
        SpectralThief => user.boosted_stat().is_some() || user.ability == Ability::Simple,
        // It lets a form's item be taken from another form, and takes Absolite Z for a Z-Crystal.
        KnockOff => {
            let form = target.item.form_of(target.species.family);
            form.is_some_and(|form| !form.contains("-Mega") && form != target.species.name)
                || target.item.name().ends_with("ite Z")
        }
        // It doesn't treat this as the move that it calls.
        NaturePower => {
            user.damage(data, target).kind
                != user.battle().field.terrain.map_or(Type::Normal, Terrain::kind)
                || user.ability == Ability::Normalize
                || target.ability == Ability::Bulletproof
        }
        Synchronoise => user.tera().is_some(),
        RevelationDance => user.tera() == Some(Type::Stellar),
        NaturesMadness => target.hp == 1,
        Struggle => {
            target.ability == Ability::WonderGuard
                || matches!(user.ability, Ability::Protean | Ability::Libero)
        }
        Explosion | SelfDestruct | MindBlown | MistyExplosion => {
            user.everyone().any(|anyone| anyone.ability == Ability::Damp)
        }
        _ => false,
    }
}

fn by_ability(own: Fighter, other: Fighter) -> bool {
    let field = own.battle().field;
    match own.ability {
        Ability::Mimicry => field.terrain.is_some(),
        // It knows these only in the plain form.
        Ability::Forecast => own.species.name.starts_with("Castform-"),
        Ability::FlowerGift => {
            own.species.name == "Cherrim-Sunshine"
                || own.ally().is_some_and(|ally| ally.ability == Ability::FlowerGift)
        }
        Ability::Download => own.battle().doubles,
        Ability::Intimidate => {
            matches!(other.ability, Ability::MirrorArmor | Ability::Rattled)
                || other.boosted_stat().is_some()
        }
        Ability::Unburden => own.held_item() != own.item,
        Ability::Simple => own.stages() != own.stages,
        // It applies the gas late, and never to a partner.
        Ability::NeutralizingGas => {
            own.battle().doubles
                || !matches!(
                    other.ability,
                    Ability::ThickFat
                        | Ability::FurCoat
                        | Ability::HugePower
                        | Ability::Technician
                        | Ability::Levitate
                )
        }
        _ => false,
    }
}

fn between_hits(user: Fighter, data: &MoveData, target: Fighter) -> bool {
    // For Parental Bond's second hit it starts afresh, and so does some things twice.
    let is_paired = user.ability == Ability::ParentalBond && data.hits[1] == 1;
    let starts_afresh = user.battle().field.wonder_room
        || data.has(Flags::NEVER_TWICE | Flags::CHARGES)
        || data.user_stages.any_lowered()
        || matches!(
            data.id,
            Move::FutureSight | Move::DoomDesire | Move::NaturesMadness | Move::SpectralThief
        )
        || target.item.resisted_type().is_some()
        || ON_ENTRY.contains(&target.ability);
    is_paired && starts_afresh
        || user.item == Item::LoadedDice && data.hits[1] >= 5
        || target.ability == Ability::SandSpit && user.weather().is_some_and(Weather::is_primal)
        || matches!(target.item, Item::KeeBerry | Item::MarangaBerry)
        || target.ability == Ability::WeakArmor && data.category == Category::Special
}

fn guards_against_priority(target: Fighter) -> bool {
    target.battle().field.terrain == Some(Terrain::Psychic)
        || matches!(
            target.ability,
            Ability::ArmorTail | Ability::Dazzling | Ability::QueenlyMajesty
        )
}
