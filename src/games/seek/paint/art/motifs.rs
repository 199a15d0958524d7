//! Pieces of building and landscape that more than one picture uses.

use std::f32::consts::TAU;

use huarong_core::picture::art::kit::{Chance, Colour, Point, Shape, Sheet, hex, lerp, polar};

use super::brush::{Area, BOTTOM, Brush, LEFT, RIGHT, SHADOW, WIDTH, every, inset};

const SUNLIGHT: Colour = hex(0xfffbd4);

/// Bars that divide `area` into columns and rows.
pub fn bars(sheet: &mut Sheet, area: Area, (columns, rows): (u32, u32), bar: f32, colour: Colour) {
    let [x, y, width, height] = area;
    for n in 1..columns {
        sheet.block([x + width * n as f32 / columns as f32 - bar / 2.0, y, bar, height], colour);
    }
    for n in 1..rows {
        sheet.block([x, y + height * n as f32 / rows as f32 - bar / 2.0, width, bar], colour);
    }
}

/// A sunken panel in woodwork of the colour `paint`.
pub fn panel(sheet: &mut Sheet, area: Area, paint: Colour) {
    sheet.block(area, paint.mix(SHADOW, 0.11));
    let [x, y, width, height] = area;
    sheet.block([x + 4.0, y + 5.0, width - 4.0, height - 5.0], paint.shade(0.2));
    sheet.block(inset(area, 7.0), paint.shade(0.06));
}

/// A wall, with only some of its bricks picked out so that it stays calm.
pub fn bricks(sheet: &mut Sheet, area: Area, (long, high): Point, clay: Colour) {
    let [x, y, width, height] = area;
    let chance = &mut Chance::seeded(4);
    sheet.block(area, clay);
    for (row, top) in every(y, y + height - high / 2.0, high).enumerate() {
        for left in every(x + (row % 2) as f32 * long / 2.0, x + width - long + 1.0, long) {
            if chance.happens(0.45) {
                let tint = clay.shade(chance.pick(&[-0.04, 0.1, 0.16]));
                sheet.block([left + 2.0, top + 2.0, long - 4.0, high - 4.0], tint);
            }
        }
    }
}

/// A chequered floor in perspective, from `top` to the foot of a backdrop.
pub fn paving(sheet: &mut Sheet, top: f32, tile: f32, rows: u32, colours: [Colour; 2]) {
    let corner = |x: f32, row: u32| {
        let near = row as f32 / rows as f32;
        lerp((x, top), (x + (x - WIDTH / 2.0) * 0.22, BOTTOM), near * (0.6 + 0.4 * near))
    };
    sheet.band(top, BOTTOM, colours[0]);
    for row in 0..rows {
        for x in every(LEFT - (row % 2) as f32 * tile, RIGHT, tile * 2.0) {
            let corners = [(x, row), (x + tile, row), (x + tile, row + 1), (x, row + 1)];
            sheet.facet(&corners.map(|(x, row)| corner(x, row)), colours[1]);
        }
    }
}

/// A striped cloth with a scalloped hem.
pub fn awning(sheet: &mut Sheet, [x, y, width, height]: Area, stripes: u32, cloth: [Colour; 2]) {
    let stripe = width / stripes as f32;
    sheet.block([x + 4.0, y, width - 8.0, height + stripe * 0.9], SHADOW.alpha(0.1));
    for n in 0..stripes {
        let (left, colour) = (x + n as f32 * stripe, cloth[n as usize % 2]);
        sheet.dot((left + stripe / 2.0, y + height), stripe / 2.0, colour);
        sheet.block([left, y, stripe + 0.5, height], colour);
    }
}

/// A long bank of cloud, 520 wide, resting on `foot`.
pub fn cloud(sheet: &mut Sheet, foot: Point, scale: f32, colour: Colour) {
    let bank = "M-260 0C-240-18-205-22-180-18C-172-50-128-60-104-42C-92-100-8-112 18-60\
                C44-82 92-72 100-38C126-52 162-42 170-20C205-24 240-16 260 0Z";
    sheet.at(foot, scale, |sheet| sheet.form(bank, colour));
}

/// The head of a tree or bush, lit from the upper left.
pub fn foliage(sheet: &mut Sheet, centre: Point, (across, down): Point, shaded: Colour) {
    let head = Shape::svg(
        "M-80 40C-112 30-108-18-80-24C-88-62-52-82-30-72C-14-106 36-102 46-68\
         C78-76 98-44 84-18C112-4 106 40 78 44C70 76 32 82 14 68C-8 86-38 80-46 64\
         C-66 70-82 58-80 40Z",
    );
    let layers = [
        ((0.0, 0.0), 1.0, shaded),
        ((-0.09, -0.15), 0.83, shaded.mix(SUNLIGHT, 0.18)),
        ((-0.24, -0.38), 0.48, shaded.mix(SUNLIGHT, 0.38)),
    ];
    for ((right, lower), size, colour) in layers {
        let at = (centre.0 + right * across, centre.1 + lower * down);
        let scale = (across * size / 100.0, down * size / 100.0);
        sheet.placed(at, 0.0, scale, |sheet| sheet.fill(&head, colour));
    }
}

/// A tiled roof with upturned corners, whose eaves are centred on `eaves`.
pub fn swept_roof(sheet: &mut Sheet, eaves: Point, (half, high): Point, [tile, trim]: [Colour; 2]) {
    let ridge = half - (high * 1.05).min(half * 0.8);
    let eave = |across: f32| {
        let from_tip = (1.0 - across.abs()) * half / high.min(half);
        (across * half, -high * 0.36 * (1.0 - from_tip).max(0.0).powi(3))
    };
    let hem: Vec<Point> = every(-1.0, 1.01, 0.05).map(eave).collect();
    let hip = |side: f32| {
        every(0.0, 1.01, 0.125).map(move |down| {
            let drop = 0.64 * (1.0 - (1.0 - down).powi(2)) + 0.3 * down * (1.0 - down);
            (side * (ridge + (half - ridge) * down), high * (drop - 1.0))
        })
    };
    let mut crest: Vec<Point> = hip(1.0).collect();
    crest.reverse();
    crest.extend(hip(-1.0));
    sheet.at(eaves, 1.0, |sheet| {
        sheet.facet(&[hem.as_slice(), &crest].concat(), tile);
        let (ribs, rib) = ((half / high * 4.0).round(), high * 0.03);
        for across in every(-1.0, 1.01, 1.0 / ribs) {
            let (top, (x, y)) = (across * ridge, eave(across * (ridge + half) / 2.0 / half));
            let corners = [(top - rib, -high), (top + rib, -high), (x + rib, y), (x - rib, y)];
            sheet.facet(&corners, tile.mix(SHADOW, 0.1));
        }
        sheet.stroke(&Shape::line(&[hem, crest].concat()), (high * 0.1).max(1.5), trim);
    });
}

/// A craggy mountain, 400 wide and 300 high, standing on `foot`.
pub fn peak(sheet: &mut Sheet, foot: Point, scale: f32, rock: Colour) {
    const SUNNY_SIDE: &str = "M-200 0L-146-84-124-164-98-182-72-160-46-236-22-252-4-300";
    sheet.at(foot, scale, |sheet| {
        sheet
            .form(&format!("{SUNNY_SIDE}L26-284 52-206 78-190 98-122 128-132 156-60 200 0Z"), rock);
        sheet.form(&format!("{SUNNY_SIDE}L6-230-16-180 8-120-34-66-20 0Z"), rock.shade(0.18));
        sheet.form("M-98-182L-72-160-54-90-84-40-76 0H-104L-108-70-90-120Z", rock.shade(0.04));
    });
}

pub fn cogwheel(hub: Point, radius: f32, teeth: u32) -> Shape {
    let tooth = |n: u32| {
        [(0.0, 0.8), (0.12, 1.0), (0.48, 1.0), (0.6, 0.8)]
            .map(|(along, out)| polar(hub, (n as f32 + along) * TAU / teeth as f32, radius * out))
    };
    Shape::polygon(&(0..teeth).flat_map(tooth).collect::<Vec<_>>())
}

/// A sailing boat about 70 long, afloat on the origin.
pub fn boat(sheet: &mut Sheet, hull: Colour, [mainsail, jib]: [Colour; 2]) {
    sheet.form("M2-72Q30-46 32-16H2Z", mainsail);
    sheet.form("M-3-62Q-14-36-30-16H-3Z", jib);
    sheet.form("M-1.5-76H1.5V-12H38Q32 2 22 2H-22Q-32 2-38-12H-1.5Z", hull);
}
