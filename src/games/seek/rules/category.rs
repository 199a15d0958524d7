//! Groups of kinds that a prompt can ask for.

use serde::{Deserialize, Serialize};

use super::Name;

/// A group narrow enough to need searching for. Saves hold these names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Category {
    Ball,
    Bird,
    Boat,
    Building,
    Drink,
    Flower,
    Footwear,
    Fruit,
    Insect,
    Instrument,
    Sea,
    Sweet,
    Vegetable,
    Wheels,
}

impl Category {
    /// Every category.
    pub const ALL: [Self; 14] = [
        Self::Ball,
        Self::Bird,
        Self::Boat,
        Self::Building,
        Self::Drink,
        Self::Flower,
        Self::Footwear,
        Self::Fruit,
        Self::Insect,
        Self::Instrument,
        Self::Sea,
        Self::Sweet,
        Self::Vegetable,
        Self::Wheels,
    ];

    /// In the plural, since a prompt always asks for at least two of a category.
    pub fn name(self) -> Name {
        let (english, chinese) = match self {
            Self::Ball => ("balls", "球"),
            Self::Bird => ("birds", "鸟类"),
            Self::Boat => ("boats", "船"),
            Self::Building => ("buildings", "建筑"),
            Self::Drink => ("drinks", "饮品"),
            Self::Flower => ("flowers", "花"),
            Self::Footwear => ("shoes or boots", "鞋靴"),
            Self::Fruit => ("fruits", "水果"),
            Self::Insect => ("insects", "昆虫"),
            Self::Instrument => ("musical instruments", "乐器"),
            Self::Sea => ("sea creatures", "海洋动物"),
            Self::Sweet => ("sweets or desserts", "糖果甜点"),
            Self::Vegetable => ("vegetables", "蔬菜"),
            Self::Wheels => ("things with wheels", "有轮子的东西"),
        };
        Name { english, chinese }
    }
}
