//! Made-up fights, and a player who chooses at random.

use fastrand::Rng;
use mindreader::gen2::battle::{
    Badges, Battle, Dvs, Moves, Opponent, Party, Pokemon, Pp, Side, StatExp, Status, Trainer,
};
use mindreader::gen2::data::{ClassId, Item, Move, Species, Tables, Version};
use mindreader::gen2::fight::{Choice, Escape, Fight, Pack, Question, TimeOfDay};
use mindreader::slots::MoveSlot;

/// Moves that set the scene for others.
#[rustfmt::skip]
const STAPLES: &[Move] = {
    use Move::*;
    &[
        Tackle, WaterGun, Spore, Rest, ThunderWave, Toxic, ConfuseRay, Growl, SwordsDance, Substitute,
        Fly, Dig, Spikes, RainDance, SunnyDay, Ember, IceBeam, Encore, Disable, Pursuit, BatonPass,
    ]
};

/// What any of these does when held isn't in the table of items.
const ODD_ITEMS: [Item; 7] = [
    Item::EXP_SHARE,
    Item::LUCKY_EGG,
    Item::BERSERK_GENE,
    Item::THICK_CLUB,
    Item::LIGHT_BALL,
    Item::METAL_POWDER,
    Item::STICK,
];

pub fn all_items() -> impl Iterator<Item = Item> + Clone {
    (1..=255).filter_map(Item::new)
}

fn any<T>(rng: &mut Rng, options: impl IntoIterator<Item = T>) -> T {
    rng.choice(options.into_iter().collect::<Vec<_>>()).unwrap()
}

/// A first turn. If a move is `featured`, everyone has it first.
pub fn fight(rng: &mut Rng, tables: &Tables, featured: Option<Move>) -> Fight {
    let class = ClassId::new(rng.u8(1..=66), tables.version).unwrap();
    let opponent = match rng.u8(..12) {
        0..3 => Opponent::Wild,
        3 if tables.version == Version::Crystal => Opponent::BattleTower,
        _ => Opponent::Trainer(Trainer::new(tables, class, 1)),
    };
    let badges = match opponent {
        Opponent::BattleTower => Badges::empty(),
        _ => Badges::from_bits_retain(rng.u16(..) & rng.u16(..)),
    };
    let level = rng.u8(8..80);
    let mut side = |size: u8, dvs: Option<Dvs>, badges| {
        let size = rng.u8(1..=size);
        let members = (0..size).map(|_| pokemon(rng, tables, level, dvs, featured));
        Side::new(tables, Party::new(members), badges).unwrap()
    };
    let enemy_size = if opponent == Opponent::Wild { 1 } else { 4 };
    let battle = Battle {
        opponent,
        player: side(3, None, badges),
        enemy: side(enemy_size, Some(Dvs::of_class(tables.class(class))), Badges::empty()),
        shown_moves: Moves([None; 4]),
        weather: None,
        critical_flag: false,
        badges,
    };

    let mut fight = Fight::new(tables, battle);
    for (slot, member) in battle.player.party.iter() {
        let (training, growth) =
            (&mut fight.training[slot.index()], tables.species(member.species).growth);
        training.experience = growth.experience_at(member.level + 1) - rng.u32(1..100);
        [training.traded, training.pokerus] = [rng.u8(..8) == 0, rng.u8(..8) == 0];
        training.at_home = tables.version == Version::Crystal && rng.bool();
    }
    let usable = all_items().filter(|&item| Pack::takes(item));
    fight.pack = (0..6).map(|_| (any(rng, usable.clone()), 2)).collect();
    fight.setting.shift = rng.bool();
    fight.setting.time = any(rng, [TimeOfDay::Morning, TimeOfDay::Day, TimeOfDay::Night]);
    if opponent == Opponent::Wild && rng.u8(..4) == 0 {
        fight.setting.escape = Escape::Barred;
    }
    fight
}

/// An enemy's has its class's `dvs`, and no training.
fn pokemon(
    rng: &mut Rng,
    tables: &Tables,
    level: u8,
    dvs: Option<Dvs>,
    featured: Option<Move>,
) -> Pokemon {
    let species = Species::new(rng.u8(1..=251)).unwrap();
    let (own_dvs, level) = (Dvs([rng.u8(..), rng.u8(..)]), level + rng.u8(..6));
    let mut pokemon =
        Pokemon::new(tables, species, level, dvs.unwrap_or(own_dvs), StatExp::default());
    if dvs.is_none() {
        pokemon.happiness = rng.u8(..);
    }

    let mut moves = Vec::from_iter(featured);
    let count = if rng.u8(..6) == 0 { 2 } else { 4 };
    while moves.len() < count {
        let id = if rng.u8(..3) == 0 {
            rng.choice(STAPLES).copied()
        } else {
            Move::from_repr(rng.u8(..))
        };
        moves.extend(id.filter(|id| !moves.contains(id) && *id != Move::Struggle));
    }
    pokemon.moves = Moves(std::array::from_fn(|slot| moves.get(slot).copied()));
    pokemon.pp = pokemon.moves.full_pp(tables);
    if rng.u8(..6) == 0 {
        pokemon.pp = pokemon.pp.map(|pp| Pp(pp.0.min(rng.u8(1..4))));
    }
    if rng.bool() {
        let acts = |&item: &Item| {
            let data = tables.item(item);
            data.held.is_some() || data.boosts.is_some() && item.number() % 4 == 0
        };
        pokemon.item = Some(any(rng, all_items().filter(acts).chain(ODD_ITEMS)));
    }
    if rng.u8(..4) == 0 {
        pokemon.hp.current = rng.u16(1..=pokemon.hp.max);
    }
    if rng.u8(..8) == 0 {
        use Status::*;
        pokemon.status = any(rng, [Asleep(3), Poisoned, Burned, Frozen, Paralyzed]);
    }
    pokemon
}

/// Mostly a move, and now and then anything else that is allowed. `None` if nothing is.
pub fn choice(rng: &mut Rng, tables: &Tables, fight: &Fight) -> Option<Choice> {
    let is_move = |choice: &Choice| matches!(choice, Choice::Move(_) | Choice::Continue);
    let (moves, others): (Vec<_>, Vec<_>) = fight.choices(tables).partition(is_move);
    let wants_other = moves.is_empty() || rng.u8(..5) == 0 && !others.is_empty();
    rng.choice(if wants_other { others } else { moves })
}

/// A way to answer the questions in the middle of a turn. Each number is another way.
#[derive(Clone, Copy, Debug)]
pub struct Whim(pub u8);

impl Whim {
    pub fn answer(self, question: Question, fight: &Fight) -> Choice {
        use Move::{Cut, Flash, Fly, Strength, Surf, Waterfall, Whirlpool};
        let party = &fight.battle.player.party;
        let bench: Vec<_> = party.bench().map(|(slot, _)| slot).collect();
        match question {
            Question::Learn { member, .. } => {
                let forgettable = |&slot: &MoveSlot| {
                    let id = party.get(member).unwrap().moves.get(slot).unwrap();
                    ![Cut, Fly, Surf, Strength, Flash, Whirlpool, Waterfall].contains(&id)
                };
                let slot = MoveSlot::from_index(self.0 % 5).filter(forgettable);
                slot.map_or(Choice::Continue, Choice::Forget)
            }
            Question::Shift if self.0.is_multiple_of(3) => Choice::Continue,
            Question::Replacement if self.0 > 200 && fight.battle.opponent == Opponent::Wild => {
                Choice::Run
            }
            _ => Choice::Switch(bench[usize::from(self.0) % bench.len()]),
        }
    }
}
