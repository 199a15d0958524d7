//! The colours, landmarks and strokes that its parts share.

use super::super::kit::{Colour, Shape, Sheet, hex};

pub const SUNLIGHT: Colour = hex(0xfff3c4);
pub const GOLD: Colour = hex(0xffc95e);
pub const CORAL: Colour = hex(0xf58562);
pub const ROSE: Colour = hex(0xc9628c);
pub const VIOLET: Colour = hex(0x6a5aa6);
pub const DUSK: Colour = hex(0x2c3a78);
pub const MIST: Colour = hex(0xf6b9a4);
pub const SHADOW: Colour = hex(0x10262e);
pub const BANK: Colour = hex(0x1b4a3e);
pub const GRASS: Colour = hex(0x4f8a3a);
pub const SHOOT: Colour = hex(0xb5c94a);
pub const THATCH: Colour = hex(0xd99a4a);
pub const TIMBER: Colour = hex(0x5c2f2a);
pub const PLUMAGE: Colour = hex(0xfffaf0);

pub fn wading_egret(sheet: &mut Sheet, opacity: f32) {
    sheet.stroke(&Shape::svg("M0 0L2-20L0-38M10 0L11-20L5-38"), 1.6, SHADOW.alpha(opacity));
    let body = Shape::svg(
        "M32-28Q20-62-6-60Q-14-66-6-78Q2-96-14-96L-22-90Q-8-90-12-80Q-26-58-12-46Q2-32 32-28Z",
    );
    sheet.stroke(&body, 1.6, DUSK.alpha(0.6 * opacity));
    sheet.fill(&body, PLUMAGE.alpha(opacity));
    sheet.fill(&Shape::svg("M-4-52Q6-38 30-31Q12-44-4-52Z"), VIOLET.alpha(0.4 * opacity));
    sheet.fill(&Shape::svg("M-17-95L-37-88L-18-89Z"), THATCH.alpha(opacity));
    sheet.dot((-14.0, -93.0), 1.0, SHADOW.alpha(opacity));
}
