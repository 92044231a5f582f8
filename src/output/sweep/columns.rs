//! The columns of the table, each with a cell for every value.

use super::Row;
use crate::output::wording;
use crate::prediction::{Action, Attack, Choice, Figure, Prediction, Risk};

pub struct Column {
    pub title: String,
    pub cells: Vec<String>,
}

impl Column {
    fn of(title: String, rows: &[Row], cell: impl Fn(&Prediction) -> String) -> Self {
        Self { title, cells: rows.iter().map(|(_, prediction)| cell(prediction)).collect() }
    }
}

/// Odds and damage as people are shown them.
pub fn worded(rows: &[Row]) -> Vec<Column> {
    let odds = actions(rows).into_iter().map(|action| {
        Column::of(wording::action(action), rows, |one| wording::figure(figure(one, action)))
    });
    let damage = attacks(rows).map(|(whose, slot, name)| {
        Column::of(format!("{} {name}", whose.name()), rows, |one| {
            let Some(attack) = whose.attack(one, slot) else { return String::new() };
            let [hit, _] = wording::damage_ranges(attack);
            wording::knockout(attack).map_or(hit.clone(), |knockout| format!("{hit}, {knockout}"))
        })
    });
    odds.chain(damage)
        .chain([speed_column(rows)])
        .chain(advice_columns(rows, wording::percent))
        .collect()
}

/// The value, and then every figure in full.
pub fn numeric(path: &str, rows: &[Row]) -> Vec<Column> {
    let mut columns = vec![Column {
        title: path.to_owned(),
        cells: rows.iter().map(|row| row.0.to_string()).collect(),
    }];
    for action in actions(rows) {
        let title = format!("odds of {}", wording::action(action));
        columns.push(Column::of(title, rows, |one| figure(one, action).bounds()[0].to_string()));
    }
    for (whose, slot, name) in attacks(rows) {
        const FIGURES: [&str; 8] =
            ["min", "max", "crit_min", "crit_max", "ko1", "ko2", "ko3", "ko4"];
        let figure = |attack: &Attack, index: usize| {
            let ranges = [attack.min, attack.max, attack.crit_min, attack.crit_max].map(f64::from);
            ranges.into_iter().chain(attack.ko.into_iter().flatten()).nth(index)
        };
        columns.extend(FIGURES.iter().enumerate().map(|(index, title)| {
            Column::of(format!("{} {name} {title}", whose.name()), rows, |one| {
                let figure = whose.attack(one, slot).and_then(|attack| figure(attack, index));
                figure.map(|figure| figure.to_string()).unwrap_or_default()
            })
        }));
    }
    columns.push(speed_column(rows));
    columns.push(Column::of("enemy".into(), rows, |one| one.enemy.name.clone()));
    columns.extend(advice_columns(rows, |odds| odds.to_string()));
    columns
}

/// The chance to faint after each of the player's choices, and the chances to win.
fn advice_columns(rows: &[Row], show: impl Fn(f64) -> String) -> Vec<Column> {
    type Reading = fn(&Risk) -> Option<f64>;
    const FIGURES: [(&str, Reading); 2] = [
        ("you faint after", |risk| Some(risk.player_faints)),
        ("least win after", |risk| Some(risk.win?.low)),
    ];
    let column = |title, figure: &dyn Fn(&Prediction) -> Option<f64>| {
        Column::of(title, rows, |one| figure(one).map(&show).unwrap_or_default())
    };
    let mut choices = Vec::new();
    for name in rows.iter().flat_map(|(_, one)| &one.risks).map(wording::risk) {
        if !choices.contains(&name) {
            choices.push(name);
        }
    }
    let mut columns = vec![column("plan wins".into(), &|one| Some(one.plan.as_ref()?.win))];
    for (title, figure) in FIGURES {
        columns.extend(choices.iter().map(|name| {
            column(format!("{title} {name}"), &|one| {
                figure(one.risks.iter().find(|risk| wording::risk(risk) == *name)?)
            })
        }));
    }
    columns.retain(|column| column.cells.iter().any(|cell| !cell.is_empty()));
    columns
}

fn speed_column(rows: &[Row]) -> Column {
    Column::of("faster".into(), rows, |one| {
        one.damage.as_ref().map(|damage| <&str>::from(damage.faster).to_owned()).unwrap_or_default()
    })
}

/// Every action that any row has.
fn actions(rows: &[Row]) -> Vec<&Action> {
    let mut all = Vec::new();
    for Choice { action, .. } in rows.iter().flat_map(|(_, prediction)| prediction.choices()) {
        if !all.contains(&action) {
            all.push(action);
        }
    }
    all
}

fn figure(prediction: &Prediction, action: &Action) -> Figure {
    let choice = prediction.choices().iter().find(|choice| choice.action == *action);
    choice.map_or(Figure::textbook(0.0), |choice| choice.figure)
}

#[derive(Clone, Copy)]
enum Whose {
    Enemy,
    Player,
}

impl Whose {
    fn name(self) -> &'static str {
        match self {
            Self::Enemy => "its",
            Self::Player => "your",
        }
    }

    fn attacks(self, prediction: &Prediction) -> &[Attack] {
        prediction.damage.as_ref().map_or(&[], |damage| match self {
            Self::Enemy => &damage.enemy,
            Self::Player => &damage.player,
        })
    }

    fn attack(self, prediction: &Prediction, slot: u8) -> Option<&Attack> {
        self.attacks(prediction).iter().find(|attack| attack.slot == slot)
    }
}

fn attacks(rows: &[Row]) -> impl Iterator<Item = (Whose, u8, &str)> {
    [Whose::Enemy, Whose::Player].into_iter().flat_map(|whose| {
        let attacks = rows.first().map_or(&[][..], |(_, first)| whose.attacks(first));
        attacks.iter().map(move |attack| (whose, attack.slot, &*attack.name))
    })
}
