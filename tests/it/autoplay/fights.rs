//! Fights to play, and how they are set up in RAM.

use fastrand::Rng;
use mindreader::gen2::data::{ClassId, Item, Move, Species, Tables, Version};

use super::console::Console;
use crate::support::memory::{Memory, symbol};

pub struct Fight {
    pub enemy: Enemy,
    /// Moves in place of those of the enemy's first Pokémon, its second, and so on.
    pub enemy_moves: Vec<[Move; 4]>,
    pub party: Vec<Member>,
    pub animations: bool,
    pub shift_style: bool,
}

pub enum Enemy {
    Trainer { class: u8, number: u8, in_tower: bool, hurt_ace_leads: bool },
    Wild { species: Species, level: u8, in_contest: bool },
}

pub struct Member {
    pub species: Species,
    pub level: u8,
    pub experience: u32,
    pub moves: [Move; 4],
    /// A traded Pokémon disobeys, as the player has no badges.
    pub traded: bool,
}

/// Moves that make a turn hard to follow.
#[rustfmt::skip]
const AWKWARD: &[Move] = {
    use Move::*;
    &[
        Encore, Encore, Disable, PerishSong, PerishSong, MeanLook, Wrap, Pursuit, Pursuit, BatonPass,
        Roar, Rollout, Thrash, Fly, Bide, HyperBeam, Solarbeam, Metronome, MirrorMove, SleepTalk,
        Rest, Mimic, Transform, Spore, ThunderWave, ConfuseRay, Toxic, Attract, Explosion, Spikes,
        Spite, IceBeam, Flamethrower, Headbutt, QuickAttack, SuperFang, Splash,
    ]
};
const FLIGHTY: [Species; 6] = [
    Species::RAIKOU,
    Species::ENTEI,
    Species::SUICUNE,
    Species::QUAGSIRE,
    Species::DELIBIRD,
    Species::EEVEE,
];
const HOLDS: [Move; 4] = [Move::MeanLook, Move::Wrap, Move::Spore, Move::SpiderWeb];
const PROVOCATIONS: [Move; 4] = [Move::PerishSong, Move::PerishSong, Move::Encore, Move::Pursuit];

impl Fight {
    pub fn random(rng: &mut Rng, version: Version) -> Self {
        let tables = Tables::of(version);
        // The game hangs on a wild Unown until a ruins puzzle has been solved.
        let any_species = |rng: &mut Rng| {
            Species::new(rng.u8(1..=251)).filter(|&s| s != Species::UNOWN).unwrap_or(Species::DITTO)
        };
        let (enemy, level) = if rng.u8(..10) < 4 {
            let wants_items = rng.bool();
            let (class, number) = std::iter::repeat_with(|| (rng.u8(1..=66), rng.u8(1..=3)))
                .find(|&(class, number)| {
                    let class = ClassId::new(class, version).unwrap();
                    tables.trainer_name(class, number).is_some()
                        && (tables.class(class).item1.is_some() || !wants_items)
                })
                .unwrap();
            let in_tower = version == Version::Crystal && rng.u8(..12) == 0;
            (
                Enemy::Trainer { class, number, in_tower, hurt_ace_leads: wants_items },
                rng.u8(35..70),
            )
        } else {
            let species =
                if rng.u8(..4) > 0 { rng.choice(FLIGHTY).unwrap() } else { any_species(rng) };
            (Enemy::Wild { species, level: rng.u8(15..40), in_contest: rng.u8(..8) == 0 }, 55)
        };
        let mut party: Vec<_> = (0..rng.u8(1..=3))
            .map(|_| Member {
                species: any_species(rng),
                level,
                experience: u32::from(level).pow(3) * 5 / 4,
                moves: random_moves(rng),
                traded: rng.u8(..15) == 0,
            })
            .collect();
        let openers = if matches!(enemy, Enemy::Wild { .. }) { HOLDS } else { PROVOCATIONS };
        let opener = rng.choice(openers).unwrap();
        if rng.u8(..4) > 0 && !party[0].moves.contains(&opener) {
            party[0].moves[0] = opener;
        }
        let edited = if rng.bool() { 6 } else { 0 };
        let enemy_moves = (0..edited).map(|_| random_moves(rng)).collect();
        Self { enemy, enemy_moves, party, animations: rng.u8(..8) == 0, shift_style: rng.bool() }
    }

    /// Any battle at all.
    pub fn plain() -> Self {
        let (species, level, moves) = (Species::EEVEE, 5, [Move::Tackle; 4]);
        Self {
            enemy: Enemy::Wild { species, level, in_contest: false },
            enemy_moves: Vec::new(),
            party: vec![Member { species, level, experience: 125, moves, traded: false }],
            animations: false,
            shift_style: false,
        }
    }

    /// Takes the console from the overworld to just before the fight's first turn.
    pub fn begin(&self, console: &mut Console) {
        console.return_to_overworld();
        let mut memory = console.memory();
        self.equip_player(&mut memory);
        match self.enemy {
            Enemy::Trainer { class, number, .. } => {
                memory.set("wOtherTrainerClass", &[class]);
                memory.set("wOtherTrainerID", &[number]);
                // The trainer's last words: an empty text, in a name that no party here needs.
                let silence = symbol(memory.version, "wPartyMonOTs").address + 5 * 11;
                memory.set_past("wPartyMonOTs", 5 * 11, &[0x50]);
                memory.set("wWinTextPointer", &silence.to_le_bytes());
            }
            Enemy::Wild { species, level, in_contest } => {
                const CONTEST: u8 = 6;
                memory.set("wTempWildMonSpecies", &[species.number()]);
                memory.set("wCurPartyLevel", &[level]);
                memory.set("wBattleType", &[if in_contest { CONTEST } else { 0 }]);
                memory.set("wParkBallsRemaining", &[2]);
            }
        }
        // The game's own script, past its first command, which would pick the enemy.
        let script = symbol(memory.version, "WildBattleScript");
        memory.set("wScriptBank", &[script.bank]);
        memory.set("wScriptPos", &(script.address + 1).to_le_bytes());
        memory.set("wScriptMode", &[1]);
        memory.set("wScriptRunning", &[1]);
        console.run_until_set("wBattleMode");
        self.edit_enemy(console);
    }

    /// Holds the Battle Tower's flag up, except after a KO: its closing words need a real Tower.
    pub fn each_frame(&self, memory: &mut Memory) {
        if let Enemy::Trainer { in_tower: true, .. } = self.enemy {
            let standing = |hp| memory.wram.0[memory.index(hp)..][..2] != [0, 0];
            let flag = u8::from(standing("wEnemyMonHP") && standing("wBattleMonHP"));
            memory.set("wInBattleTowerBattle", &[flag]);
        }
    }

    fn equip_player(&self, memory: &mut Memory) {
        const FAST_TEXT: u8 = 1;
        let options =
            FAST_TEXT | u8::from(!self.animations) << 7 | u8::from(!self.shift_style) << 6;
        memory.set("wOptions", &[options]);

        let (poke_ball, poke_doll, end) = (5, 37, 0xff);
        let items = [Item::HYPER_POTION, Item::X_SPEED, Item::FULL_HEAL, Item::GUARD_SPEC];
        let items = items.map(Item::number).into_iter().chain([poke_doll]).flat_map(|id| [id, 3]);
        memory.set("wNumItems", &[5].into_iter().chain(items).chain([end]).collect::<Vec<_>>());
        memory.set("wNumBalls", &[1, poke_ball, 5, end]);

        memory.set("wPartyCount", &[self.party.len() as u8]);
        for (index, member) in self.party.iter().enumerate() {
            memory.set_past("wPartySpecies", index, &[member.species.number(), end]);
            member.write(memory, index);
        }
    }

    fn edit_enemy(&self, console: &mut Console) {
        match self.enemy {
            Enemy::Trainer { hurt_ace_leads, .. } => {
                let mut memory = console.memory();
                for (index, moves) in self.enemy_moves.iter().enumerate() {
                    memory.set_member("wOTParty", index, "Moves", &moves.map(|id| id as u8));
                    memory.set_member("wOTParty", index, "PP", &[3; 4]);
                }
                if hurt_ace_leads {
                    memory.set_member("wOTParty", 0, "Level", &[60]);
                    memory.set_member("wOTParty", 0, "HP", &[0, 50]);
                }
            }
            Enemy::Wild { .. } => {
                console.run_until_set("wBattleMonSpecies");
                if let Some(moves) = self.enemy_moves.first() {
                    console.memory().set("wEnemyMonMoves", &moves.map(|id| id as u8));
                    console.memory().set("wEnemyMonPP", &[2; 4]);
                }
            }
        }
    }
}

fn random_moves(rng: &mut Rng) -> [Move; 4] {
    let mut moves = Vec::new();
    while moves.len() < 4 {
        let id =
            if rng.bool() { rng.choice(AWKWARD).copied() } else { Move::from_repr(rng.u8(..)) };
        moves.extend(id.filter(|id| !moves.contains(id) && *id != Move::Struggle));
    }
    moves.try_into().unwrap()
}

impl Member {
    fn write(&self, memory: &mut Memory, index: usize) {
        const DV: u16 = 10;
        const NAME_LENGTH: usize = 11;
        let base = Tables::of(memory.version).species(self.species);
        let level = u16::from(self.level);
        let stat = |base: u8| (u16::from(base) + DV) * 2 * level / 100 + 5;
        let hp = stat(base.hp) + level + 5;
        let stats =
            [base.attack, base.defense, base.speed, base.sp_attack, base.sp_defense].map(stat);

        let id = memory.index("wPlayerID");
        let owner = [memory.wram.0[id], memory.wram.0[id + 1] ^ u8::from(self.traded)];
        let mut set = |field, bytes: &[u8]| memory.set_member("wParty", index, field, bytes);
        set("Species", &[self.species.number()]);
        set("Moves", &self.moves.map(|id| id as u8));
        set("ID", &owner);
        set("Exp", &self.experience.to_be_bytes()[1..]);
        set("DVs", &[0xaa, 0x9a]);
        set("PP", &[15; 4]);
        set("Level", &[self.level]);
        set("HP", [hp, hp].map(u16::to_be_bytes).as_flattened());
        set("Attack", stats.map(u16::to_be_bytes).as_flattened());

        let letters = base.name.bytes().filter(u8::is_ascii_alphabetic);
        let name: Vec<_> =
            letters.map(|c| c.to_ascii_uppercase() - b'A' + 0x80).chain([0x50]).collect();
        memory.set_past("wPartyMonNicknames", index * NAME_LENGTH, &name);
        memory.set_past("wPartyMonOTs", index * NAME_LENGTH, &name);
    }
}
