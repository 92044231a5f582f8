//! Seeded battles between two full teams, rich in the moves that have rules. The benchmark uses them too.

use fastrand::Rng;
use mindreader::gen9::data::{Ability, Dex, Item};
use serde_json::{Value, json};

const WITH_RULES: &str = "Pursuit,Fake Out,Earthquake,Helping Hand,Follow Me,Trick Room,Tailwind,\
    Will-O-Wisp,Recover,Spore,Stealth Rock,Protect,Swords Dance,Destiny Bond,Sucker Punch,\
    Bullet Punch,Bullet Seed,Icy Wind,Swagger,Reflect,Encore,Toxic";

/// A scenario in JSON.
pub fn scenario(seed: u64, doubles: bool) -> String {
    let rng = &mut Rng::with_seed(seed);
    let [enemy, player] = [(); 2].map(|()| json!({ "party": ([(); 6].map(|()| pokemon(rng))) }));
    let weather = rng.choice(["none", "none", "sun", "rain", "sand"]);
    let terrain = rng.choice(["none", "none", "misty", "electric"]);
    let trick_room = rng.u8(..8) == 0;
    json!({
        "doubles": doubles, "weather": weather, "terrain": terrain, "trick_room": trick_room,
        "enemy": enemy, "player": player,
    })
    .to_string()
}

fn pokemon(rng: &mut Rng) -> Value {
    let moves = [(); 4].map(|()| match rng.bool() {
        true => rng.choice(Vec::from_iter(WITH_RULES.split(','))).unwrap(),
        false => &*rng.choice(Dex::standard_moves()).unwrap().name,
    });
    json!({
        "species": rng.choice(Dex::standard_species()).unwrap().name,
        "level": rng.u8(45..=55),
        "ability": rng.choice(Vec::from_iter(Ability::all())).unwrap().0,
        "item": rng.choice(Vec::from_iter(Item::all())).unwrap().0,
        "moves": moves,
        "hp": format!("{}%", rng.u8(1..=160).min(100)),
        "last_move": rng.bool().then(|| rng.choice(moves)),
    })
}
