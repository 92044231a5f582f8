//! Pokémon Showdown's data, cut down to the tables in `data/gen9`.

use std::path::Path;

use anyhow::Result;
use serde_json::{Value, json};

const STATS: [&str; 6] = ["hp", "atk", "def", "spa", "spd", "spe"];
const TYPES: &str = "Normal Fighting Flying Poison Ground Rock Bug Ghost Steel Fire Water Grass \
                     Electric Psychic Ice Dragon Dark Fairy";

/// Each flag, and where a move's entry has it.
const FLAGS: [(&str, &str); 23] = [
    ("CONTACT", "/flags/contact"),
    ("PUNCH", "/flags/punch"),
    ("BITE", "/flags/bite"),
    ("BULLET", "/flags/bullet"),
    ("SOUND", "/flags/sound"),
    ("PULSE", "/flags/pulse"),
    ("SLICING", "/flags/slicing"),
    ("WIND", "/flags/wind"),
    ("POWDER", "/flags/powder"),
    ("HEALS", "/flags/heal"),
    ("CHARGES", "/flags/charge"),
    ("RECHARGES", "/flags/recharge"),
    ("BOUNCES", "/flags/reflectable"),
    ("PASSES_SUBSTITUTE", "/flags/bypasssub"),
    ("NEVER_TWICE", "/flags/noparentalbond"),
    ("RECOIL", "/recoil"),
    ("CRASH", "/hasCrashDamage"),
    ("DRAIN", "/drain"),
    ("ALWAYS_CRITICAL", "/willCrit"),
    ("USER_LEAVES", "/selfSwitch"),
    ("TARGET_LEAVES", "/forceSwitch"),
    ("USER_FAINTS", "/selfdestruct"),
    ("ONE_HIT_KO", "/ohko"),
];

pub fn write(folder: &Path) -> Result<()> {
    let all = |table: &str| -> Result<Vec<Value>> {
        let list = "table => require('@pkmn/sim').Dex[table].all()";
        let mut rows: Vec<Value> =
            serde_json::from_value(crate::node(folder, list, &json!(table))?)?;
        rows.retain(is_in_a_game);
        rows.sort_by_key(|row| text(&row["name"]).to_lowercase());
        Ok(rows)
    };
    let header = "name,family,types,stats,weight,evolves,ability,gender";
    save("species", header, all("species")?.iter().map(species))?;

    let header = "name,type,category,power,accuracy,priority,target,hits,secondary,status,\
                  user_stages,target_stages,flags";
    save("moves", header, all("moves")?.iter().map(a_move))?;

    let mut abilities = all("abilities")?;
    // The first is newer than Showdown's data, and the rest are Pokémon Lucid's own.
    let more = "Aura Guard,Acid Coat,Eclipsate,Fiery Charge,Leaf Rush,Mystic Charm,Striker";
    abilities.extend(more.split(',').map(|name| json!({ "name": name })));
    let ability = |row: &Value| {
        let [breakable, lasting] = ["breakable", "cantsuppress"].map(|flag| &row["flags"][flag]);
        vec![text(&row["name"]), yes(breakable), yes(lasting)]
    };
    save("abilities", "name,breakable,lasting", abilities.iter().map(ability))?;

    let header = "name,fling,type,gift_power,form,z_crystal";
    let mut items = all("items")?;
    // Trainers hold it, but Showdown has no use for it.
    items.push(json!({ "name": "Amulet Coin", "fling": { "basePower": 30 } }));
    save("items", header, items.iter().map(item))?;

    let types = all("types")?;
    let matchups = TYPES.split_whitespace().flat_map(|attack| {
        types.iter().filter_map(move |row| {
            let multiplier = ["", "2", "0.5", "0"][row["damageTaken"][attack].as_u64()? as usize];
            let cells = [attack, row["name"].as_str()?, multiplier].map(String::from);
            (!multiplier.is_empty()).then(|| cells.to_vec())
        })
    });
    save("type_chart", "attack,target,multiplier", matchups)
}

/// Leaves out fan-made things, Dynamax, Z-Moves, and items that only Gen 2 or a shop has.
fn is_in_a_game(row: &Value) -> bool {
    let name = text(&row["name"]);
    let is_item = row["effectType"] == "Item";
    let is_from_gen_2_alone =
        row["gen"] == 2 && (is_set(&row["naturalGift"]) || !is_set(&row["fling"]));
    !(["CAP", "Custom"].contains(&&*text(&row["isNonstandard"]))
        || row["num"].as_i64().is_some_and(|number| number <= 0) && !is_item
        || ["isZ", "isMax", "isPokeball"].iter().any(|key| is_set(&row[key]))
        || ["-Gmax", "-Totem"].iter().any(|form| name.ends_with(form))
        || is_item && (name.starts_with("TR") || is_from_gen_2_alone))
}

fn species(row: &Value) -> Vec<String> {
    let hectograms = (row["weightkg"].as_f64().unwrap_or(0.0) * 10.0).round();
    vec![
        text(&row["name"]),
        text(&row["baseSpecies"]),
        text(&row["types"]),
        STATS.map(|stat| text(&row["baseStats"][stat])).join(" "),
        hectograms.to_string(),
        yes(&row["nfe"]),
        text(&row["abilities"]["0"]),
        text(&row["gender"]),
    ]
}

fn a_move(row: &Value) -> Vec<String> {
    let first = |paths: &[&str]| {
        let found = paths.iter().find_map(|path| row.pointer(path).filter(|value| is_set(value)));
        found.unwrap_or(&Value::Null)
    };
    let volatiles = [
        "/volatileStatus",
        "/secondaries/0/volatileStatus",
        "/secondaries/1/volatileStatus",
        "/self/volatileStatus",
    ];
    let causes = |what: &str| volatiles.iter().any(|path| first(&[path]) == what);
    let mut flags = FLAGS.map(|(flag, path)| (flag, is_set(first(&[path])))).to_vec();
    flags.extend([
        ("HIGH_CRITICAL", row["critRatio"].as_u64() > Some(1)),
        ("FLINCHES", causes("flinch")),
        ("CONFUSES", causes("confusion")),
        ("BINDS", causes("partiallytrapped")),
        ("RAMPAGES", causes("lockedmove")),
        ("SHEER_FORCE", is_set(first(&["/secondaries", "/hasSheerForceBoost"]))),
        ("PROTECTS", is_set(&row["stallingMove"])),
        ("IGNORES_ABILITY", is_set(&row["ignoreAbility"])),
        ("IGNORES_STAGES", is_set(&row["ignoreDefensive"])),
    ]);
    let flags: Vec<_> = flags.iter().filter(|(_, set)| *set).map(|(flag, _)| *flag).collect();
    let target = match &*text(&row["target"]) {
        "self" | "allies" => "User",
        "adjacentAlly" => "Ally",
        "adjacentAllyOrSelf" => "UserOrAlly",
        "allAdjacentFoes" => "Foes",
        "allAdjacent" => "Others",
        "randomNormal" => "RandomFoe",
        "allySide" | "allyTeam" => "OwnSide",
        "foeSide" => "FoeSide",
        "all" => "Field",
        _ => "One",
    };
    let mut on_user = vec!["/self/boosts", "/selfBoost/boosts", "/secondaries/0/self/boosts"];
    let mut on_target = vec!["/secondaries/0/boosts"];
    if target == "User" { &mut on_user } else { &mut on_target }.push("/boosts");
    let chance = first(&["/self/chance", "/secondaries/0/chance"]);
    let is_secondary = is_set(&row["secondaries"]);
    vec![
        text(&row["name"]),
        if row["name"] == "Struggle" { "Typeless".into() } else { text(&row["type"]) },
        text(&row["category"]),
        text(&row["basePower"]),
        text(&row["accuracy"]),
        text(&row["priority"]),
        target.into(),
        text(&row["multihit"]),
        if is_secondary { chance.as_u64().unwrap_or(100).to_string() } else { String::new() },
        text(first(&["/status", "/secondaries/0/status"])),
        stages(first(&on_user)),
        stages(first(&on_target)),
        flags.join("|"),
    ]
}

fn item(row: &Value) -> Vec<String> {
    let types = [&row["onPlate"], &row["onDrive"], &row["onMemory"], &row["naturalGift"]["type"]];
    let megas = row["megaStone"].as_object().into_iter().flat_map(|forms| forms.values());
    let user = text(&row["itemUser"][0]);
    let form = match &*text(&row["name"]) {
        "Red Orb" | "Blue Orb" => format!("{user}-Primal"),
        "Rusted Sword" | "Rusted Shield" => user,
        _ => megas.chain([&row["forcedForme"]]).map(text).next().unwrap_or_default(),
    };
    let is_crystal = is_set(&row["zMove"]);
    vec![
        text(&row["name"]),
        text(&row["fling"]["basePower"]),
        if is_crystal { String::new() } else { types.map(text).concat() },
        text(&row["naturalGift"]["basePower"]),
        if is_crystal { String::new() } else { form },
        yes(&json!(is_crystal)),
    ]
}

fn stages(boosts: &Value) -> String {
    let boosts = boosts.as_object().into_iter().flatten();
    boosts.map(|(stat, by)| format!("{stat}:{by}")).collect::<Vec<_>>().join(" ")
}

fn is_set(value: &Value) -> bool {
    !matches!(value, Value::Null | Value::Bool(false)) && value != ""
}

fn yes(value: &Value) -> String {
    if is_set(value) { "true" } else { "" }.into()
}

fn text(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Number(number) => number.to_string(),
        Value::Array(values) => values.iter().map(text).collect::<Vec<_>>().join(" "),
        _ => String::new(),
    }
}

fn save(table: &str, header: &str, rows: impl Iterator<Item = Vec<String>>) -> Result<()> {
    let mut file = csv::Writer::from_path(format!("data/gen9/{table}.csv"))?;
    file.write_record(header.split(','))?;
    for row in rows {
        file.write_record(row)?;
    }
    Ok(file.flush()?)
}
