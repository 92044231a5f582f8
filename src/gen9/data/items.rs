//! What is known of each item, and the families that items come in.

use std::sync::LazyLock;

use strum::VariantArray;

use super::{Item, Type, optional, rows};

#[derive(Clone, Copy, Default)]
struct Row {
    name: &'static str,
    fling: Option<u16>,
    kind: Option<Type>,
    gift_power: Option<u16>,
    form: &'static str,
    is_z_crystal: bool,
}

static ROWS: LazyLock<Vec<Row>> = LazyLock::new(|| {
    let row = |[name, fling, kind, gift_power, form, z_crystal]: [&'static str; 6]| Row {
        name,
        fling: optional(fling),
        kind: optional(kind),
        gift_power: optional(gift_power),
        form,
        is_z_crystal: !z_crystal.is_empty(),
    };
    rows(include_str!("../../../data/gen9/items.csv")).map(row).collect()
});

impl Item {
    /// Each item, with its name.
    pub fn all() -> impl Iterator<Item = (&'static str, Self)> + Clone {
        ROWS.iter().map(|row| row.name).zip(Self::VARIANTS.iter().copied())
    }

    fn row(self) -> Row {
        ROWS.get(self as usize).copied().unwrap_or_default()
    }

    /// Its name, which is empty for [`Self::Other`] and [`Self::None`].
    pub fn name(self) -> &'static str {
        self.row().name
    }

    /// Fling's power with it, if it can be flung.
    pub fn fling_power(self) -> Option<u16> {
        self.row().fling
    }

    /// Natural Gift's type and power with it, if it is a Berry.
    pub fn natural_gift(self) -> Option<(Type, u16)> {
        self.row().kind.zip(self.row().gift_power)
    }

    /// Its type, if it is a `family`: "Plate", "Drive" or "Memory".
    pub fn type_as(self, family: &str) -> Option<Type> {
        self.row().kind.filter(|_| self.name().ends_with(family))
    }

    /// The form that it gives a Pokémon of this family, from which it can't be taken.
    pub fn form_of(self, family: &str) -> Option<&'static str> {
        let form = self.row().form;
        form.strip_prefix(family).is_some_and(|rest| rest.starts_with('-')).then_some(form)
    }

    /// Whether it is a Z-Crystal.
    pub fn is_z_crystal(self) -> bool {
        self.row().is_z_crystal
    }

    /// Whether it is for training EVs, which halves Speed even with Klutz.
    pub fn is_for_training(self) -> bool {
        matches!(
            self,
            Self::MachoBrace
                | Self::PowerAnklet
                | Self::PowerBand
                | Self::PowerBelt
                | Self::PowerBracer
                | Self::PowerLens
                | Self::PowerWeight
        )
    }

    /// Its type, if it is a Gem.
    pub fn gem_type(self) -> Option<Type> {
        self.name().strip_suffix(" Gem")?.parse().ok()
    }

    /// The type that it strengthens by a fifth, whoever holds it.
    pub fn boosted_type(self) -> Option<Type> {
        Some(match self {
            Self::SilkScarf => Type::Normal,
            Self::BlackBelt => Type::Fighting,
            Self::SharpBeak => Type::Flying,
            Self::PoisonBarb => Type::Poison,
            Self::SoftSand => Type::Ground,
            Self::HardStone | Self::RockIncense => Type::Rock,
            Self::SilverPowder => Type::Bug,
            Self::SpellTag => Type::Ghost,
            Self::MetalCoat => Type::Steel,
            Self::Charcoal => Type::Fire,
            Self::MysticWater | Self::SeaIncense | Self::WaveIncense => Type::Water,
            Self::MiracleSeed | Self::RoseIncense => Type::Grass,
            Self::Magnet => Type::Electric,
            Self::TwistedSpoon | Self::OddIncense => Type::Psychic,
            Self::NeverMeltIce => Type::Ice,
            Self::DragonFang => Type::Dragon,
            Self::BlackGlasses => Type::Dark,
            Self::FairyFeather => Type::Fairy,
            _ => return self.type_as("Plate"),
        })
    }

    /// The type whose damage it halves, if it is that kind of Berry.
    pub fn resisted_type(self) -> Option<Type> {
        #[rustfmt::skip]
        const BY_TYPE: [Item; 18] = [
            Item::ChilanBerry, Item::ChopleBerry, Item::CobaBerry, Item::KebiaBerry,
            Item::ShucaBerry, Item::ChartiBerry, Item::TangaBerry, Item::KasibBerry,
            Item::BabiriBerry, Item::OccaBerry, Item::PasshoBerry, Item::RindoBerry,
            Item::WacanBerry, Item::PayapaBerry, Item::YacheBerry, Item::HabanBerry,
            Item::ColburBerry, Item::RoseliBerry,
        ];
        BY_TYPE.iter().position(|&berry| berry == self).map(|index| Type::VARIANTS[index])
    }
}
