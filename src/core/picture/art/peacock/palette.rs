//! The colours, landmarks and strokes that its parts share.

use super::super::kit::{Colour, hex};

pub const PALE_GOLD: Colour = hex(0xf6dc8e);
pub const GOLD: Colour = hex(0xdcab48);
pub const BRONZE: Colour = hex(0x9c6524);
pub const IVORY: Colour = hex(0xfffaec);
pub const BARK: Colour = hex(0x35231f);
pub const MIDNIGHT: Colour = hex(0x101a4c);
pub const LAPIS: Colour = hex(0x1744b4);
pub const TURQUOISE: Colour = hex(0x1fbcc8);
pub const FOREST: Colour = hex(0x0a3634);
pub const EMERALD: Colour = hex(0x14805c);
pub const LIME: Colour = hex(0xa6c84a);
pub const COPPER: Colour = hex(0xc8742e);
pub const CRIMSON: Colour = hex(0x9c1234);
pub const SCARLET: Colour = hex(0xe43c3c);
pub const ROSE: Colour = hex(0xe4678f);
pub const BLUSH: Colour = hex(0xfbcfd2);
