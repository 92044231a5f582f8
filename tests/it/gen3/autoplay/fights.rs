//! Makes up fights, and has the game begin them.

use fastrand::Rng;
use mindreader::gen3::battle::{Format, Potential, Stat};
use mindreader::gen3::data::{Item, Move, Species, Tables, Version};
use mindreader::source::embedded::Buttons;

use super::Console;

const PLAYER_ID: u32 = 0x1234_5678;
/// The letter A, and the end of a name.
const NAME: [u8; 2] = [0xbb, 0xff];
const STEVEN: u16 = 3075;

pub struct Fight {
    pub format: Format,
    pub trainers: [u16; 2],
    /// In place of the trainers' own.
    pub enemies: Option<Vec<u8>>,
    players: Vec<u8>,
    badges: u8,
    set_style: bool,
    seed: u32,
}

/// How a party is drawn.
#[derive(Clone, Copy)]
struct Recipe {
    level: u8,
    /// Whether all its attacks are Normal. Those are never super effective, which leaves it to damage.
    plain: bool,
    /// Whether its Defense and Sp. Def are cut, which makes the damage estimate wrap.
    frail: bool,
}

impl Fight {
    pub fn random(rng: &mut Rng, tables: &Tables) -> Self {
        let parties: Vec<_> = tables.trainers().filter(|party| party.len() >= 3).collect();
        let own = [(); 2].map(|()| *rng.choice(&parties).unwrap());
        let format = match rng.u8(..8) {
            0 if tables.version == Version::Emerald => Format::TwoTrainers,
            1 if tables.version == Version::Emerald => Format::Partnered,
            choice if choice == 2 || own[0][0].double => Format::Double,
            _ => Format::Single,
        };
        let level = own[0][0].level.max(12);
        let made_up = rng.u8(..4) > 0;
        let enemy = Recipe { level, plain: rng.u8(..4) > 0, frail: false };
        let strong = Recipe { level: (level + level / 3).min(99), plain: false, frail: made_up };
        let mut players = party(rng, tables, strong);
        if format == Format::Partnered {
            players[300..]
                .copy_from_slice(&party(rng, tables, Recipe { level: level / 2, ..enemy })[..300]);
        }
        Self {
            format,
            trainers: own.map(|party| party[0].number),
            enemies: made_up.then(|| party(rng, tables, enemy)),
            players,
            badges: rng.u8(..),
            set_style: rng.bool(),
            seed: rng.u32(..),
        }
    }

    pub fn begin(&self, console: &mut Console) {
        console.rewind();
        self.write_save(console);
        let kind: u32 = match self.format {
            Format::Single | Format::Arena => 0x8,
            Format::Double => 0x9,
            Format::TwoTrainers => 0x8009,
            Format::Partnered => 0x40_8049,
        };
        let addresses = console.addresses();
        let kind_size = console.release.symbol("gBattleTypeFlags").size as usize;
        console.set("gBattleTypeFlags", &kind.to_le_bytes()[..kind_size]);
        console.set("gTrainerBattleOpponent_A", &self.trainers[0].to_le_bytes());
        if console.release.version == Version::Emerald {
            // `gPartnerTrainerId` follows.
            console.set(
                "gTrainerBattleOpponent_B",
                [self.trainers[1], STEVEN].map(u16::to_le_bytes).as_flattened(),
            );
        }
        console.set("gRngValue", &self.seed.to_le_bytes());
        console.set("gPlayerParty", &self.players);
        console.write(addresses.party_count, &[6]);
        // The main loop's two callbacks. The low bit marks Thumb code.
        console.write(
            addresses.main,
            [0, addresses.begin_battle | 1].map(u32::to_le_bytes).as_flattened(),
        );

        let in_battle = console.release.symbol("gMain.inBattle").address;
        let has_begun = (0..2000).any(|_| {
            console.core.run_frame(Buttons::empty());
            console.ram().byte(in_battle) & 2 != 0
        });
        assert!(has_begun, "the game did not begin the battle");
        // The game is done with the trainers' parties, and has yet to send anyone out.
        (0..2).for_each(|_| console.core.run_frame(Buttons::empty()));
        self.enemies.iter().for_each(|party| console.set("gEnemyParty", party));
        // With little HP, most turns have a KO.
        let party = console.release.symbol("gEnemyParty").address;
        for hp in (party + 0x56..).step_by(100).take(6) {
            let left = console.ram().half(hp).div_ceil(8);
            console.write(hp, &left.to_le_bytes());
        }
    }

    fn write_save(&self, console: &mut Console) {
        const FAST_TEXT_AND_NO_ANIMATIONS: u16 = 2 | 1 << 10;
        let (progress, profile) =
            (console.save_block("gSaveBlock1"), console.save_block("gSaveBlock2"));
        let (flags, first_badge) = match console.release.version {
            Version::RubySapphire => (0x1220, 0x807),
            Version::FireRedLeafGreen => (0xee0, 0x820),
            Version::Emerald => (0x1270, 0x867),
        };
        let badges = u16::from(self.badges) << (first_badge % 8);
        console.write(progress + flags + first_badge / 8, &badges.to_le_bytes());
        if console.release.version == Version::FireRedLeafGreen {
            console.write(progress + 0x3a4c, &NAME);
        }
        console.write(profile, &NAME);
        console.write(profile + 0xa, &PLAYER_ID.to_le_bytes());
        let options = FAST_TEXT_AND_NO_ANIMATIONS | u16::from(self.set_style) << 9;
        console.write(profile + 0x14, &options.to_le_bytes());
    }
}

fn party(rng: &mut Rng, tables: &Tables, recipe: Recipe) -> Vec<u8> {
    (0..6).flat_map(|_| pokemon(rng, tables, recipe)).collect()
}

fn draw<T: Copy>(rng: &mut Rng, all: impl Iterator<Item = T>, suits: impl Fn(T) -> bool) -> T {
    *rng.choice(&all.filter(|&one| suits(one)).collect::<Vec<_>>()).unwrap()
}

/// A `struct Pokemon`.
fn pokemon(rng: &mut Rng, tables: &Tables, Recipe { level, plain, frail }: Recipe) -> [u8; 100] {
    const ITEMS: [&str; 6] =
        ["Choice Band", "Silk Scarf", "Exp. Share", "Lucky Egg", "Macho Brace", "Leftovers"];
    // Mew and Deoxys disobey unless they came from an event.
    let species = draw(rng, Species::all(), |it| {
        !["?", "Mew", "Deoxys"].contains(&&*tables.species(it).name)
    });
    let item =
        draw(rng, Item::all(), |it| tables.item(it).is_some_and(|it| ITEMS.contains(&&*it.name)));
    let moves = [0, 40, 60, 90].map(|least_power| {
        draw(rng, Move::all(), |id| {
            let data = tables.move_data(id);
            data.power >= least_power && (!plain || data.power == 0 || data.kind as u8 == 0)
        })
    });
    let personality = rng.u32(..);
    let trainer = PLAYER_ID ^ u32::from(rng.u8(..6) == 0);
    let (ivs, evs) = ([(); 6].map(|()| rng.u8(..32)), [(); 6].map(|()| rng.u8(..90)));
    let mut stats =
        Potential { ivs, evs, nature: (personality % 25) as u8 }.stats(tables, species, level);
    if frail {
        [Stat::Defense, Stat::SpDefense]
            .into_iter()
            .for_each(|stat| stats[stat] = stats[stat].div_ceil(rng.u16(2..12)));
        stats[Stat::Hp] = 900;
    }
    let data = tables.species(species);
    let experience = rng.u32(data.curve.experience_at(level)..data.curve.experience_at(level + 1));
    let genes = ivs.iter().rev().fold(0, |bits, &iv| bits << 5 | u32::from(iv))
        | u32::from(data.ability2.is_some() && rng.bool()) << 31;

    let words =
        |words: &[u16]| words.iter().flat_map(|word| word.to_le_bytes()).collect::<Vec<_>>();
    let mut blocks = vec![
        [&words(&[species.number(), item.number()])[..], &experience.to_le_bytes(), &[0, 70, 0, 0]]
            .concat(),
        [words(&moves.map(Move::number)), vec![20; 4]].concat(),
        [evs, [0; 6]].concat(),
        [[u8::from(rng.u8(..8) == 0), 0, 0, 4 << 3], genes.to_le_bytes(), [0; 4]].concat(),
    ];
    let order = personality as usize % 24;
    let plain_text =
        [order / 6, order % 6 / 2, order % 2, 0].map(|next| blocks.remove(next)).concat();
    let checksum = plain_text
        .as_chunks()
        .0
        .iter()
        .fold(0, |sum: u16, &half| sum.wrapping_add(u16::from_le_bytes(half)));
    let key = (personality ^ trainer).to_le_bytes();

    let mut bytes = [0; 100];
    let mut put = |at: usize, field: &[u8]| bytes[at..][..field.len()].copy_from_slice(field);
    put(0, [personality, trainer].map(u32::to_le_bytes).as_flattened());
    put(0x08, &NAME);
    // English, and a slot that has a species.
    put(0x12, &[2, 2]);
    put(0x14, &NAME);
    put(0x1c, &checksum.to_le_bytes());
    put(
        0x20,
        &plain_text
            .iter()
            .zip(key.iter().cycle())
            .map(|(byte, key)| byte ^ key)
            .collect::<Vec<_>>(),
    );
    put(0x54, &[level, 0xff]);
    put(0x56, &words(&[&stats.0[..1], &stats.0].concat()));
    bytes
}
