//! Why each Pokémon is, or isn't, sent in.

use crate::gen3::ai::{Ground, Hit, Weighed, Weighing};
use crate::gen3::data::{Move, Tables};
use crate::prediction::Words;

pub const DEPENDS_ON_THE_MOVE: &str = "it depends on the last move used";

pub fn for_pick(tables: &Tables, weighing: &Weighing) -> Words {
    let name = |id| &tables.move_data(id).name;
    let Some((slot, ground)) = weighing.pick else { return "".into() };
    match (ground, weighing.bench.iter().find(|one| one.slot == slot)) {
        (Ground::Score, Some(&Weighed { super_effective: Some(id), .. })) => {
            format!("top score with a super-effective move, {}", name(id)).into()
        }
        (Ground::Damage, Some(&Weighed { hit: Some(hit), .. })) => {
            format!("its {} wins the damage estimate", name(hit.id)).into()
        }
        (Ground::Next, _) => "the Battle Arena sends the next in the party".into(),
        _ => "no move counts as doing damage, and it is first on the bench".into(),
    }
}

pub fn for_candidate(
    tables: &Tables,
    weighing: &Weighing,
    one: &Weighed,
    last_move: Option<Move>,
) -> Words {
    let name = |id| &*tables.move_data(id).name;
    let Some((picked, ground)) = weighing.pick.filter(|&(_, ground)| ground != Ground::Next) else {
        return "its place in the party is all that counts".into();
    };
    let top = weighing.bench.iter().find(|other| other.slot == picked).map(|top| top.score);
    let by_score = match one.super_effective.map(name) {
        None => "no super-effective move".to_owned(),
        Some(name) if one.score == 0 => format!("{name} is super effective, but 0 is never sent"),
        Some(name) if one.slot == picked => format!("{name} is super effective: sent in"),
        Some(name) if top == Some(one.score) => {
            format!("{name} is super effective, but it ties with an earlier slot")
        }
        Some(name) => format!("{name} is super effective, but it is outscored"),
    };
    let by_damage = match one.hit {
        _ if ground == Ground::Score => return by_score.into(),
        None => "none of its moves is estimated".to_owned(),
        Some(Hit { id, damage, led }) => {
            let kept = (led && damage > 255).then(|| format!(", kept as {}", damage % 256));
            let after = last_move.map_or("no move", name);
            format!("after {after}, {} counts as {damage}{}", name(id), kept.unwrap_or_default())
        }
    };
    format!("{by_score}; {by_damage}{}", if one.slot == picked { ": sent in" } else { "" }).into()
}
