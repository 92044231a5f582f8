//! The keys of a scenario, pasted sets, and what is said to be left out.

use mindreader::game::Game;
use mindreader::gen9::battle::{Battle, Team};
use mindreader::gen9::data::{Ability, Gender, Item, Stat, Type};
use mindreader::gen9::describe;
use mindreader::prediction::{Caveat, Place, Target};

use super::read;

const PLAYER: &str = "player = { species = 'Mew', level = 50, ability = 'Synchronize' }";

fn against_mew(text: &str) -> Result<Battle, String> {
    read(&format!("{PLAYER}\n{text}"))
}

fn enemy(keys: &str) -> String {
    format!("enemy = {{ species = 'Venusaur', level = 50, {keys} }}")
}

fn caveats(text: &str) -> Vec<Caveat> {
    describe::battle(Game::Utopia, &against_mew(text).unwrap()).caveats
}

const TEAM: &str = "=== [gen9] Rain ===

Chompy (the 2nd) (Garchomp) (F) @ Choice Scarf  
Ability: Rough Skin  
Level: 78
Shiny: Yes
Tera Type: Steel
EVs: 74 HP / 190 Atk / 91 Def / 48 SpA / 84 SpD / 23 Spe
Adamant Nature
IVs: 24 HP / 12 Atk / 30 Def / 16 SpA / 23 SpD / 5 Spe
- Earthquake
- U-turn

mr. mime-galar
- Hidden Power [Ice]
";

#[test]
fn a_pasted_team_is_read_whatever_its_line_endings() {
    for team in [TEAM.to_owned(), TEAM.replace('\n', "\r\n")] {
        let party = against_mew(&format!("enemy.team = '''\n{team}'''")).unwrap().enemy.party;
        let [first, second] = &party[..] else { panic!("{party:?}") };
        assert_eq!(first.stats.0, [289, 278, 193, 135, 171, 171]);
        assert_eq!((first.ability, first.item), (Ability::RoughSkin, Item::ChoiceScarf));
        assert_eq!((first.gender, first.tera_type), (Some(Gender::Female), Some(Type::Steel)));
        assert_eq!((&*second.species.name, second.level), ("Mr. Mime-Galar", 100));
        assert_eq!(second.moves[0].kind, Type::Ice);
    }
}

#[test]
fn keys_are_laid_over_a_pasted_team() {
    let text = format!(
        "[enemy]\nteam = '''{TEAM}'''\nactive = 2\nhp = '50%'\nlevel = 50\n\
         party = [{{ slot = 2, hp = 1, status = 'burn' }}, {{ species = 'Ditto', level = 5 }}]\nfainted = 1"
    );
    let party = against_mew(&text).unwrap().enemy.party;
    assert_eq!(Vec::from_iter(party.iter().map(|member| member.hp)), [0, 63, 21]);
    assert!(party[1].status.is_some());
}

#[test]
fn the_player_can_paste_a_set_and_list_a_bench() {
    let text = format!(
        "{}\n[player]\nset = '''Pikachu @ Light Ball\nLevel: 30\n- Spark'''\nstats.speed = 77\n\
         active = [1, 2]\nparty = [{{ species = 'Eevee', level = 5 }}]",
        enemy("moves = 'Tackle'")
    );
    let battle = read(&text).unwrap();
    let names: Vec<_> = battle
        .fighters(Team::Player)
        .map(|one| (one.species.name.to_string(), one.level))
        .collect();
    assert_eq!(names, [("Pikachu".into(), 30), ("Eevee".into(), 5)]);
    assert!(battle.doubles && battle.player.party[0].stats[Stat::Speed] == 77);
}

#[test]
fn overrides_change_and_add_moves_and_species() {
    let battle = against_mew(
        "[overrides]\nmoves.Tackle = { power = 90, type = 'Dark', priority = 1, hits = [2, 3], flags = 'sound' }\n\
         moves.'Star Fall' = { type = 'Rock', category = 'special', power = 70, target = 'foes' }\n\
         species.Mew = { types = ['Fairy'], base_stats.hp = 200 }\n\
         species.Newmon = { types = 'Ice', base_stats = 80, ability = 'Guts' }\n\
         [enemy]\nset = '''Newmon\n- Tackle\n- Star Fall'''",
    )
    .unwrap();
    let (mew, newmon) = (&battle.player.party[0], &battle.enemy.party[0]);
    assert_eq!((mew.max_hp(), &mew.types[..]), (275, &[Type::Fairy][..]));
    assert_eq!((newmon.max_hp(), newmon.ability), (301, Ability::Guts));
    let [tackle, new] = &newmon.moves[..] else { panic!() };
    assert_eq!(
        (tackle.power, tackle.kind, tackle.priority, tackle.hits),
        (90, Type::Dark, 1, [2, 3])
    );
    assert!(new.aim.is_spread() && new.power == 70);
}

#[test]
fn a_figure_given_outright_replaces_the_calculation() {
    let figures = "damage = { Tackle = [10, 25], Cut = [{ amount = 7 }, { amount = 8, critical = 30, target = 1 }] }";
    let battle = against_mew(&enemy(&format!("moves = ['Tackle', 'Cut'], {figures}"))).unwrap();
    let damage = describe::battle(Game::Utopia, &battle).damage.unwrap().enemy;
    let found: Vec<_> =
        damage.iter().map(|it| [it.min, it.max, it.crit_min, it.crit_max]).collect();
    assert_eq!(found, [[10, 25, 15, 37], [8, 8, 30, 30]]);
}

#[test]
fn in_doubles_each_attack_is_listed_for_each_target() {
    let two = "active = [1, 2], party = { species = 'Ditto', level = 5, moves = 'Cut' }";
    let battle = against_mew(&enemy(&format!("moves = 'Growl', {two}"))).unwrap();
    let damage = describe::battle(Game::Utopia, &battle).damage.unwrap();
    let places = Vec::from_iter(damage.enemy.iter().map(|attack| attack.place));
    assert_eq!(places, [Some(Place { position: 2, target: Some(Target::Player(1)) })]);
}

#[test]
fn mega_takes_the_form_and_its_ability() {
    let battle = against_mew(&enemy("moves = 'Cut', item = 'Venusaurite', mega = true")).unwrap();
    let mega = &battle.enemy.party[0];
    assert_eq!((&*mega.species.name, mega.ability), ("Venusaur-Mega", Ability::ThickFat));
}

#[test]
fn what_is_not_modelled_is_named() {
    let own = "overrides = { abilities = 'Star Power', items = 'Odd Rock' }\n";
    for (keys, name) in [
        ("moves = 'Cut', ability = 'star power'", "Star Power"),
        ("moves = 'Cut', item = 'Odd Rock'", "Odd Rock"),
        ("moves = 'Cut', item = 'Grassium Z'", "Grassium Z"),
        ("moves = 'Cut', item = 'Venusaurite'", "Venusaur-Mega"),
        ("moves = 'Cut', ability = 'Trace'", "Trace"),
        ("moves = 'Cut', ability = 'Rivalry'", "Rivalry"),
        ("moves = 'Counter'", "Counter"),
        ("moves = 'Magnitude'", "Magnitude"),
        ("moves = 'Cut', party = { species = 'Aegislash', level = 5 }", "Stance Change"),
    ] {
        let found = caveats(&format!("{own}{}", enemy(keys)));
        assert!(matches!(&found[0], Caveat::Unmodelled(text) if text.contains(name)), "{found:?}");
    }
    let harmless =
        "moves = 'Counter', damage.Counter = 50, ability = 'Regenerator', item = 'Leftovers'";
    assert_eq!(caveats(&enemy(harmless)), []);
}

#[test]
fn what_is_assumed_is_said() {
    let said = |top: &str, keys: &str| format!("{:?}", caveats(&format!("{top}\n{}", enemy(keys))));
    assert!(said("", "moves = 'Cut'").contains("Venusaur has Overgrow"));
    let drizzle = "moves = 'Cut', ability = 'Drizzle'";
    assert!(said("", drizzle).contains("Drizzle has done nothing"));
    for top in ["weather = 'rain'", "entry_effects = true", "entry_effects = false", "turn = 2"] {
        assert_eq!(said(top, drizzle), "[]");
    }
}

#[test]
fn a_fault_is_refused_with_its_cause() {
    for (keys, cause) in [
        ("moves = 'Tackel'", r#""Tackel": did you mean "Tackle"?"#),
        ("moves = 'Cut', ability = 'Star Power'", "overrides.abilities"),
        ("moves = 'Cut', nautre = 'Bold'", r#"did you mean "nature""#),
        ("moves = 'Cut', hp = 999", "from 0 to 155"),
        ("moves = 'Cut', hp = '101%'", "0% to 100%"),
        ("moves = 'Cut', ivs.speed = 32", "from 0 to 31"),
        ("moves = 'Cut', terastallized = true", "tera_type"),
        ("moves = 'Cut', mega = true", "Mega Stone"),
        ("moves = 'Cut', damage.Surf = 5", r#"doesn't know "Surf""#),
        ("moves = 'Cut', damage.Cut = [9, 5]", "the least and the most"),
        ("moves = 'Cut', damage.Cut = { amount = 5, target = 2 }", "no one is in that slot"),
        ("moves = 'Cut', active = [1, 1]", "slot 1 is given twice"),
        ("moves = 'Cut', active = 2", "from 1 to 1"),
        ("moves = 'Cut', types = []", "one or two types"),
        ("moves = 'Cut', conditions = 'encore'", "last_move"),
        ("moves = 'Cut', conditions = 'encore', last_move = 'none'", "last_move"),
        ("moves = 'Cut', field = ['spikes', 'spikes', 'spikes', 'spikes']", "3 layers"),
        ("moves = 'Cut', trainer = 'Brock'", "no list of trainers"),
        ("moves = []", "no moves"),
        (r#"set = "Mew\nLevel: 0""#, "on its line 2, expected a number from 1 to 100"),
        (r#"set = "Mew\nEVs: 4 Luck""#, r#""Luck""#),
        (r#"set = "Mew\nColour: pink""#, "no part of a set"),
        (r#"set = "Mew\n- Cut\n- Cut\n- Cut\n- Cut\n- Cut""#, "fifth move"),
        (r#"set = "Mew\n\nMew""#, "several go in team"),
    ] {
        let error = against_mew(&enemy(keys)).unwrap_err();
        assert!(error.contains(cause), "{keys}: {error}");
    }
    let misspelt = against_mew("overrides.moves.Tackel.power = 5").unwrap_err();
    assert!(misspelt.contains(r#"did you mean "Tackle""#), "{misspelt}");
}

#[test]
fn the_top_levels_last_move_goes_to_whoever_knows_it() {
    let last_moves = |last: &str, player: &str| {
        let battle = read(&format!(
            "last_move = '{last}'\nplayer = {{ species = 'Mew', level = 5, {player} }}\n{}",
            enemy("moves = ['Protect', 'Pound']")
        ))?;
        Ok::<_, String>(
            [battle.player, battle.enemy].map(|side| side.party[0].history.last_move.is_some()),
        )
    };
    assert_eq!(last_moves("Pound", "moves = 'Pound'"), Ok([true, false]));
    assert_eq!(last_moves("Protect", "moves = 'Pound'"), Ok([false, true]));
    assert_eq!(last_moves("Protect", "last_move = 'Pound'"), Ok([true, true]));
    assert!(last_moves("Surf", "last_move = 'Pound'").unwrap_err().contains("disagrees"));
    assert!(last_moves("Zzzz", "last_move = 'Pound'").unwrap_err().contains("no move"));
}

#[test]
fn a_choice_item_needs_a_last_move_of_its_own() {
    let banded = |keys| {
        enemy(&format!("ability = 'Overgrow', item = 'Choice Band', moves = 'Pound', {keys}"))
    };
    assert!(
        against_mew(&banded("last_move = 'Ember'")).unwrap_err().contains("doesn't know Ember")
    );
    assert_eq!(caveats(&banded("first_turn = false")).len(), 1);
    assert_eq!(caveats(&banded("last_move = 'Pound'")), []);
}

#[test]
fn the_players_fainted_pokemon_are_not_sent_out() {
    let party = "[{ species = 'Abra', level = 5, hp = 0 }, { species = 'Onix', level = 5 }]";
    let player = format!("player = {{ species = 'Mew', level = 5, party = {party} }}");
    let battle = read(&format!("doubles = true\n{player}\n{}", enemy("moves = 'Pound'"))).unwrap();
    assert_eq!(battle.player.active[..], [0, 2]);
}

#[test]
fn another_species_does_not_inherit_a_sets_moves() {
    let error = against_mew(&format!("enemy.team = '''{TEAM}'''\nenemy.species = 'Abra'"));
    assert!(error.unwrap_err().contains("this is Garchomp"));
}

#[test]
fn forms_can_be_named_as_the_games_name_them() {
    for (typed, name) in [
        ("Mega Charizard X", "Charizard-Mega-X"),
        ("Palafin-Zero", "Palafin"),
        ("alolan raichu", "Raichu-Alola"),
        ("Galarian Mr. Mime", "Mr. Mime-Galar"),
    ] {
        let text = format!("enemy = {{ species = '{typed}', level = 5, moves = 'Pound' }}");
        assert_eq!(&*against_mew(&text).unwrap().enemy.party[0].species.name, name);
    }
}

#[test]
fn a_bare_species_finds_a_form_and_only_a_new_species_or_a_mega_changes_the_ability() {
    let team = "enemy.team = '''Ninetales-Alola\nAbility: Snow Cloak\n- Cut\n\nGengar\nAbility: Levitate\n- Lick'''";
    let out = |keys: &str| {
        let battle = against_mew(&format!("{team}\n{keys}")).unwrap();
        let out = battle.fighters(Team::Enemy).next().unwrap();
        (out.species.name.to_string(), out.ability)
    };
    assert_eq!(out("enemy.species = 'ninetales'"), ("Ninetales-Alola".into(), Ability::SnowCloak));
    assert_eq!(out("enemy.species = 'Mega Gengar'"), ("Gengar-Mega".into(), Ability::ShadowTag));
    let another = "enemy.species = 'Abra'\nenemy.moves = 'Cut'";
    assert_eq!(out(another), ("Abra".into(), Ability::Synchronize));
}

#[test]
fn the_keys_that_every_game_shares_are_taken() {
    let with_bag = |bag: &str| {
        let player = format!("player = {{ species = 'Mew', level = 5, bag = {bag} }}");
        let enemy = enemy("moves = ['Pound', 'none']");
        read(&format!("badges = ['Stone']\nlast_move = 'none'\n{player}\n{enemy}"))
    };
    for bag in ["{ Potion = 3 }", "['Potion', 'Full Heal']"] {
        let lead = &with_bag(bag).unwrap().enemy.party[0];
        assert_eq!((lead.moves.len(), lead.last_move()), (1, None));
    }
    assert!(with_bag("{ Potion = 'lots' }").unwrap_err().contains("whole number"));
}

#[test]
fn mycelium_might_is_named_where_it_would_get_past_an_ability() {
    let against = |ability: &str| {
        let player = format!("player = {{ species = 'Mew', level = 5, ability = '{ability}' }}");
        let enemy = enemy("moves = 'Spore', ability = 'Mycelium Might'");
        describe::battle(Game::Utopia, &read(&format!("{player}\n{enemy}")).unwrap()).caveats.len()
    };
    assert_eq!(["Insomnia", "Run Away"].map(against), [1, 0]);
}
