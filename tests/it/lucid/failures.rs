//! Moves that the AI knows would fail, or do no good.

use super::{check, predict};

#[test]
fn each_is_avoided_for_its_cause_alone() {
    let couple = "COUPLE; player.gender = 'M'";
    // The move, a battle in which it is sound, and the change that spoils it.
    let rows = [
        ("Thunder Wave", "", "player.types = ['Ground']"),
        ("Thunder Wave", "", "player.types = ['Electric']"),
        ("Thunder Wave", "", "player.ability = 'Volt Absorb'"),
        ("Thunder Wave", "", "player.status = 'burn'"),
        ("Thunder Wave", "", "player.field = ['Safeguard']"),
        ("Thunder Wave", "", "terrain = 'misty'"),
        ("Thunder Wave", "", "player.conditions = ['substitute']"),
        ("Thunder Wave", "enemy.ability = 'Prankster'", "player.types = ['Dark']"),
        ("Thunder Wave", "enemy.ability = 'Prankster'", "terrain = 'psychic'"),
        ("Toxic", "enemy.ability = 'Corrosion'", "player.types = ['Steel']"),
        ("Toxic", "player.ability = 'Corrosion'", "player.types = ['Poison']"),
        ("Toxic", "player.ability = 'Infiltrator'", "player.field = ['Safeguard']"),
        ("Toxic", "", "player.ability = 'Magic Guard'"),
        ("Will-O-Wisp", "", "player.ability = 'Water Veil'"),
        ("Spore", "", "player.types = ['Grass']"),
        ("Spore", "", "player.item = 'Safety Goggles'"),
        ("Spore", "", "terrain = 'electric'"),
        ("Yawn", "", "player.conditions = ['drowsy']"),
        ("Confuse Ray", "", "player.conditions = ['confused']"),
        ("Confuse Ray", "", "player.conditions = ['substitute']"),
        ("Confuse Ray", "", "player.ability = 'Own Tempo'"),
        ("Confuse Ray", "", "terrain = 'misty'"),
        ("Flatter", "", "ALSO 'Ember']"),
        ("Flatter", "", "terrain = 'misty'"),
        ("Attract", couple, "player.gender = 'F'"),
        ("Attract", couple, "player.ability = 'Oblivious'"),
        ("Attract", couple, "player.conditions = ['infatuated']"),
        ("Leech Seed", "", "player.types = ['Grass']"),
        ("Leech Seed", "", "player.conditions = ['seeded']"),
        ("Curse", "enemy.types = ['Ghost']", "enemy.hp = 50"),
        ("Curse", "enemy.types = ['Ghost']", "player.conditions = ['cursed']"),
        ("Curse", "enemy.types = ['Ghost']", "player.ability = 'Magic Guard'"),
        ("Taunt", "", "player.conditions = ['taunt']"),
        ("Taunt", "", "player.ability = 'Aroma Veil'"),
        ("Torment", "", "player.conditions = ['torment']"),
        ("Torment", "", "player.item = 'Mental Herb'"),
        ("Roar", "LONG", "player.fainted = [2, 3, 4]"),
        ("Knock Off", "", "player.ability = 'Sticky Hold'"),
        ("Transform", "", "player.conditions = ['substitute']"),
        ("Skill Swap", "", "player.item = 'Ability Shield'"),
        ("Future Sight", "", "player.conditions = ['future sight']"),
        ("Baton Pass", "BENCH", "enemy.fainted = [2]"),
        ("Growl", "", "player.ability = 'Defiant'"),
        ("Growl", "", "player.ability = 'Hyper Cutter'"),
        ("Growl", "", "player.stages.attack = -6"),
        ("Growl", "player.ability = 'Flower Veil'", "player.types = ['Grass']"),
        ("Metal Sound", "", "player.stages.sp_defense = -2"),
        ("Metal Sound", "", "player.ability = 'Clear Body'"),
        ("Scary Face", "BENCH", "enemy.fainted = [2]"),
        ("Scary Face", "SLOWER", "player.ability = 'Speed Boost'"),
        ("Reflect", "", "enemy.field = ['Reflect']"),
        ("Aurora Veil", "weather = 'snow'", "weather = 'none'"),
        ("Tailwind", "", "enemy.field = ['Tailwind']"),
        ("Tailwind", "", "trick_room = true"),
        ("Stealth Rock", "", "player.field = ['Stealth Rock']"),
        ("Stealth Rock", "", "player.ability = 'Magic Bounce'"),
        ("Sticky Web", "", "player.field = ['Sticky Web']"),
        ("Spikes", "player.field = ['Spikes']", "player.field = ['Spikes', 'Spikes', 'Spikes']"),
        ("Toxic Spikes", "player.field = ['Toxic Spikes']", "enemy.ability = 'Toxic Debris'"),
        ("Sunny Day", "", "weather = 'heavy rain'"),
        ("Hail", "", "weather = 'snow'"),
        ("Grassy Terrain", "", "terrain = 'grassy'"),
        ("Chilly Reception", "BENCH", "enemy.fainted = [2]"),
        ("Chilly Reception", "BENCH", "weather = 'snow'"),
        ("Chilly Reception", "BENCH", "weather = 'hail'"),
        ("Substitute", "", "enemy.conditions = ['substitute']"),
        ("Substitute", "", "ALSO 'Hyper Voice']"),
        ("Destiny Bond", "", "enemy.last_move = 'Destiny Bond'"),
        ("Endure", "", "enemy.status = 'poison'"),
        ("Focus Energy", "", "enemy.conditions = ['focus energy']"),
        ("Aqua Ring", "", "enemy.conditions = ['aqua ring']"),
        ("Magnet Rise", "", "gravity = true"),
        ("Heal Bell", "enemy.status = 'burn'", "enemy.status = 'none'"),
        ("Sleep Talk", "enemy.status = 'sleep'", "enemy.status = 'none'"),
        ("Swords Dance", "", "enemy.stages.attack = 6"),
        ("Swords Dance", "", "overrides.moves.Pound.category = 'Special'"),
        ("Work Up", "enemy.stages.attack = 6", "enemy.stages.sp_attack = 6"),
        ("Belly Drum", "", "DOOMED"),
        ("Belly Drum", "", "enemy.ability = 'Contrary'"),
        ("Hone Claws", "enemy.ability = 'Contrary'", "enemy.ability = 'Run Away'"),
    ];
    for (name, sound, spoiler) in rows {
        let spoilt = format!("{sound}; {spoiler}");
        check(verdict, &[(name, sound, "sound"), (name, &spoilt, "avoided")]);
    }
    check(
        verdict,
        &[
            ("Splash", "", "avoided"),
            ("Heal Pulse", "", "avoided"),
            ("Follow Me", "", "avoided"),
            ("Rest", "enemy.hp = 9; enemy.ability = 'Insomnia'", "avoided"),
        ],
    );
}

fn verdict(name: &str, changes: &str) -> String {
    let [_, most] = predict(&format!("{name}, Pound 21"), changes).choices()[0].score.unwrap();
    if most < 100 { "avoided" } else { "sound" }.into()
}
