//! The colours, landmarks and strokes that its parts share.

use super::super::kit::{Colour, Ink, Point, Shape, Sheet, hex};

pub const NIGHT: Colour = hex(0x0f1038);
pub const INDIGO: Colour = hex(0x2b2470);
pub const PLUM: Colour = hex(0x86337f);
pub const ROSE: Colour = hex(0xff6f91);
pub const RED: Colour = hex(0xdc3440);
pub const ORANGE: Colour = hex(0xff8a30);
pub const AMBER: Colour = hex(0xffc556);
pub const CREAM: Colour = hex(0xfff3cf);
pub const TEAL: Colour = hex(0x169c9c);
pub const ICE: Colour = hex(0x7fe6f5);
pub const LIME: Colour = hex(0xa4cc45);
pub const WOOD: Colour = hex(0x6b3226);
pub const SHORE: f32 = 560.0;

/// Where something `across` the quay stands, when it is far enough off to be drawn at `size`.
pub fn receding(across: f32, size: f32) -> Point {
    (555.0 + across * size, 530.0 + 365.0 * size)
}

/// The line round something of this colour, which parts it from its neighbours in the crowd.
pub fn edge(colour: Colour) -> Colour {
    colour.mix(WOOD.mix(NIGHT, 0.5), 0.6)
}

pub fn outlined(sheet: &mut Sheet, shape: &Shape, colour: Colour) {
    sheet.fill(shape, colour);
    sheet.stroke(shape, 0.55, edge(colour));
}

pub fn lantern(sheet: &mut Sheet, at: Point, radius: f32, colour: Colour) {
    sheet.glow(at, radius * 2.8, colour.alpha(0.7));
    sheet.stroke(
        &Shape::line(&[(at.0, at.1 - radius * 1.1), (at.0, at.1 + radius * 1.6)]),
        radius * 0.2,
        AMBER,
    );
    sheet.dot(at, radius, Ink::radial(at, radius, &[(0.0, CREAM), (0.4, AMBER), (1.0, colour)]));
    for rib in [0.35, 0.72] {
        sheet.stroke(&Shape::ellipse(at, radius * rib, radius), radius * 0.05, RED.alpha(0.6));
    }
}

/// A basket heaped with round fruit.
pub fn fruit(sheet: &mut Sheet, (x, y): Point, colour: Colour) {
    for row in (0..4).rev() {
        for place in 0..5 - row {
            let at =
                (x - 22.0 + place as f32 * 11.0 + row as f32 * 5.5, y - 3.0 - row as f32 * 8.5);
            let ripe = colour.mix(ORANGE, ((row * 3 + place * 2) % 5) as f32 * 0.08);
            let stops = [(0.0, ripe.shade(0.6)), (0.4, ripe), (1.0, ripe.mix(NIGHT, 0.55))];
            sheet.dot(at, 6.4, Ink::radial((at.0 - 2.0, at.1 - 3.0), 10.0, &stops));
        }
    }
    sheet.fill(&Shape::svg(&format!("M{x} {y}h30l-6 14h-48l-6 -14")), WOOD.mix(AMBER, 0.35));
    sheet.stroke(&Shape::svg(&format!("M{x} {y}m-27 5h54m-2 5h-50")), 1.3, WOOD);
}

pub fn steam(sheet: &mut Sheet, at: Point, size: f32) {
    let wisps =
        Shape::svg("M-6 0C-16-14 2-20-8-38C8-22-10-14-6 0ZM4-2C-4-20 16-28 4-52C24-28 2-20 4-2Z");
    sheet.placed(at, 0.0, (size, size), |sheet| sheet.fill(&wisps, CREAM.alpha(0.65)));
}
