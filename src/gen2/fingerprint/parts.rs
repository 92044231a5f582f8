//! The routines and lists of the game that the model copies, by pokecrystal's names.

/// How a part is laid out.
#[derive(Clone, Copy)]
pub enum Shape {
    /// A routine, with all that it calls in its own bank.
    Routine,
    /// A routine, without what it calls.
    RoutineAlone,
    /// Pairs of a byte and a routine, up to $FF.
    Dispatch,
    /// The sixteen pointers to the layers, which are in `AI_Basic`'s bank.
    Layers,
    /// Bytes, up to $FF.
    List,
}

/// Everything that the model copies from the game's code.
pub const PARTS: [(&str, Shape); 38] = [
    ("AIChooseMove", Shape::Routine),
    ("AIScoringPointers", Shape::Layers),
    ("AI_Smart_EffectHandlers", Shape::Dispatch),
    ("AI_Redundant", Shape::Routine),
    ("AI_Redundant.Moves", Shape::Dispatch),
    ("AI_SwitchOrTryItem", Shape::Routine),
    ("AI_TryItem.callback", Shape::Routine),
    ("AI_Items", Shape::Dispatch),
    ("CheckAbleToSwitch", Shape::Routine),
    ("CheckEnemyLockedIn", Shape::Routine),
    ("TryEnemyFlee", Shape::Routine),
    ("FindMonInOTPartyToSwitchIntoBattle", Shape::Routine),
    ("ParseEnemyAction", Shape::RoutineAlone),
    ("EnemyAttackDamage", Shape::Routine),
    ("BattleCommand_DamageCalc", Shape::Routine),
    ("BattleCommand_Stab", Shape::Routine),
    ("BattleCommand_ConstantDamage", Shape::RoutineAlone),
    ("DoWeatherModifiers", Shape::Routine),
    ("HiddenPowerDamage", Shape::Routine),
    ("CheckOppositeGender", Shape::Routine),
    ("GetGender", Shape::Routine),
    ("StatusOnlyEffects", Shape::List),
    ("UsefulMoves", Shape::List),
    ("EncoreMoves", Shape::List),
    ("RainDanceMoves", Shape::List),
    ("SunnyDayMoves", Shape::List),
    ("StallMoves", Shape::List),
    ("RecklessMoves", Shape::List),
    ("ConstantDamageEffects", Shape::List),
    ("ResidualMoves", Shape::List),
    ("RiskyEffects", Shape::List),
    ("SometimesFleeMons", Shape::List),
    ("OftenFleeMons", Shape::List),
    ("AlwaysFleeMons", Shape::List),
    ("TypeBoostItems", Shape::List),
    ("WeatherTypeModifiers", Shape::List),
    ("WeatherMoveModifiers", Shape::List),
    ("AI_Smart_Sandstorm.SandstormImmuneTypes", Shape::List),
];

/// The parts that switches, items, flight and replacements rest on. Trials measure none of those.
pub const AFTER_THE_PICK: [&str; 10] = [
    "AI_SwitchOrTryItem",
    "AI_TryItem.callback",
    "AI_Items",
    "CheckAbleToSwitch",
    "CheckEnemyLockedIn",
    "TryEnemyFlee",
    "FindMonInOTPartyToSwitchIntoBattle",
    "SometimesFleeMons",
    "OftenFleeMons",
    "AlwaysFleeMons",
];

/// Each table, and a part that points into it. If it doesn't, the table is not where the symbols say.
pub const TABLES: [(&str, &str); 5] = [
    ("Moves", "AIScoringPointers"),
    ("BaseData", "GetGender"),
    ("TypeMatchups", "BattleCommand_Stab"),
    ("ItemAttributes", "BattleCommand_DamageCalc"),
    ("TrainerClassAttributes", "AIChooseMove"),
];
