//! The six shapes that things take up on the grid.

/// A block of cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Footprint {
    /// 2×2.
    Big,
    /// 3×1.
    Long,
    /// 1×3.
    Pole,
    /// 2×1.
    Wide,
    /// 1×2.
    Tall,
    /// 1×1.
    Small,
}

/// Footprints that take the same pictures, turned or scaled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Square,
    Oblong,
    Stick,
}

impl Shape {
    pub const ALL: [Self; 3] = [Self::Square, Self::Oblong, Self::Stick];
}

impl Footprint {
    /// Largest first, in the order of declaration.
    pub const ALL: [Self; 6] =
        [Self::Big, Self::Long, Self::Pole, Self::Wide, Self::Tall, Self::Small];

    /// Its width and height in cells.
    pub fn size(self) -> (u16, u16) {
        match self {
            Self::Big => (2, 2),
            Self::Long => (3, 1),
            Self::Pole => (1, 3),
            Self::Wide => (2, 1),
            Self::Tall => (1, 2),
            Self::Small => (1, 1),
        }
    }

    pub fn shape(self) -> Shape {
        match self {
            Self::Big | Self::Small => Shape::Square,
            Self::Wide | Self::Tall => Shape::Oblong,
            Self::Long | Self::Pole => Shape::Stick,
        }
    }

    /// Whether one of the two stands and the other lies.
    pub fn crosses(self, other: Self) -> bool {
        let lean = |it: Self| i32::from(it.size().0) - i32::from(it.size().1);
        lean(self) * lean(other) < 0
    }

    /// How many degrees a thing may turn either way. A long one shrinks as it tilts, since it has
    /// to stay within its cells.
    pub fn sway(self) -> i16 {
        match self {
            Self::Big | Self::Small => 180,
            Self::Wide | Self::Tall => 9,
            Self::Long | Self::Pole => 5,
        }
    }
}
