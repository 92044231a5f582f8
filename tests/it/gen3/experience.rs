//! The experience that comes between a KO and its replacement, against real play.

use mindreader::game::RomHash;
use mindreader::gen3::ai::after_ko;
use mindreader::gen3::battle::Battle;
use mindreader::gen3::battle::Position::{EnemyLeft, PlayerLeft};
use mindreader::gen3::data::Tables;
use mindreader::gen3::ram::RamMap;
use mindreader::gen3::release::Release;

use crate::support::advance;

#[test]
fn experience_evs_and_level_ups_are_the_games() {
    let player = |battle: &Battle| {
        let it = battle[PlayerLeft].unwrap();
        (it.level, it.stats, battle.player_party[it.slot.index()].unwrap().growth)
    };
    let (mut awards, mut level_ups) = (0, 0);
    for (rom, steps) in ["firered", "ruby", "emerald"].map(advance::tape) {
        let version = Release::hashed(RomHash(rom)).unwrap().version;
        let battles: Vec<_> =
            steps.iter().filter_map(|ram| RamMap::of(version).battle(ram).ok()).collect();
        let runs = battles.chunk_by(|one, next| one.is_down(EnemyLeft) == next.is_down(EnemyLeft));
        for run in runs.filter(|run| run[0].is_down(EnemyLeft)) {
            // The game takes the ability once it has given the experience.
            let given = run.iter().find(|battle| battle[EnemyLeft].unwrap().ability.is_none());
            let Some(real) = given.filter(|battle| !battle.is_down(PlayerLeft)) else { continue };
            assert_eq!(player(&after_ko(Tables::of(version), &run[0], EnemyLeft)), player(real));
            awards += 1;
            level_ups += player(real).0 - player(&run[0]).0;
        }
    }
    assert!(awards >= 5 && level_ups > 0, "{awards} {level_ups}");
}
