//! Sticks, most of them drawn on the diagonal. The names are model-labelled.

use twemoji_assets::svg::codes::*;

use super::entry::{Entry, entry};

/// The 3×1 things.
pub static LONG: &[Entry] = &[
    entry(&U_1F346, -40, "aubergine"),
    entry(&U_1F953, -45, "bacon"),
    entry(&U_1F956, 45, "baguette"),
    entry(&U_1F97F, 0, "ballet flat"),
    entry(&U_1F9B4, -45, "bone"),
    entry(&U_1F955, 45, "carrot"),
    entry(&U_1F41B, -50, "caterpillar"),
    entry(&U_1F361, -45, "dessert skewer"),
    entry(&U_1FA88, 45, "flute"),
    entry(&U_1F453, 0, "glasses"),
    entry(&U_1F32D, -45, "hot dog"),
    entry(&U_1FAA2, 45, "knot"),
    entry(&U_1F45E, -35, "leather shoe"),
    entry(&U_1F5DE, 45, "newspaper"),
    entry(&U_1F529, -45, "nut and bolt"),
    entry(&U_1FADB, 50, "pea pod"),
    entry(&U_270F, -45, "pencil"),
    entry(&U_1F4CF, -45, "ruler"),
    entry(&U_1F9F7, 45, "safety pin"),
    entry(&U_1FA9A, -35, "saw"),
    entry(&U_1FA9B, -45, "screwdriver"),
    entry(&U_1F6F9, 45, "skateboard"),
    entry(&U_1F527, -45, "spanner"),
    entry(&U_1F576, 0, "sunglasses"),
    entry(&U_1F360, 55, "sweet potato"),
    entry(&U_1F489, 45, "syringe"),
    entry(&U_1FAA5, -45, "toothbrush"),
    entry(&U_1F526, -45, "torch"),
];

/// The 1×3 things.
pub static POLE: &[Entry] = &[
    entry(&U_1F9F9, -45, "broom"),
    entry(&U_1F962, -45, "chopsticks"),
    entry(&U_2604, -35, "comet"),
    entry(&U_1F58D, -45, "crayon"),
    entry(&U_1F3CF, 45, "cricket bat"),
    entry(&U_1FA7C, -40, "crutch"),
    entry(&U_1F952, -45, "cucumber"),
    entry(&U_1F9EC, -45, "DNA"),
    entry(&U_1FAB6, -45, "feather"),
    entry(&U_1F9E8, -45, "firecracker"),
    entry(&U_1F3B8, -45, "guitar"),
    entry(&U_1F52A, 40, "kitchen knife"),
    entry(&U_1F9A6, 45, "otter"),
    entry(&U_1F58C, -45, "paintbrush"),
    entry(&U_1F4CE, 45, "paper clip"),
    entry(&U_1F95C, -45, "peanut"),
    entry(&U_1F58A, -40, "pen"),
    entry(&U_1F58B, -45, "pen"),
    entry(&U_1F4DE, 45, "phone receiver"),
    entry(&U_1FA79, -45, "plaster"),
    entry(&U_1F50C, 35, "plug"),
    entry(&U_1FAA0, -40, "plunger"),
    entry(&U_1FA8F, -45, "shovel"),
    entry(&U_1F944, 0, "spoon"),
    entry(&U_1F5E1, 135, "sword"),
    entry(&U_1F9EA, -45, "test tube"),
    entry(&U_1F321, -45, "thermometer"),
    entry(&U_1F3BB, -45, "violin"),
];
