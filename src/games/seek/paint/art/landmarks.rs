//! The island's six places, which the map shows by day and the ending by night.
//! Each stands on the origin, and is about 210 wide and 160 high.

use huarong_core::picture::art::kit::{Colour, Point, Shape, Sheet, hex};

use super::brush::{Area, Brush, SHADOW, arch, every, inset};
use super::motifs::{bars, cogwheel, foliage, swept_roof};

const CREAM: Colour = hex(0xfff3d8);
const RED: Colour = hex(0xe0452f);
const GOLD: Colour = hex(0xffc43c);
const TEAL: Colour = hex(0x23908c);
const SLATE: Colour = hex(0x4a5a9c);
const BRICK: Colour = hex(0xcf6a48);
const TIMBER: Colour = hex(0x80502f);
const LAMP: Colour = hex(0xffe98c);

pub type Landmark = fn(&mut Sheet, Light);

#[derive(Clone, Copy, PartialEq)]
pub enum Light {
    Day,
    Night,
}

impl Light {
    /// How `colour` looks in this light.
    pub fn on(self, colour: Colour) -> Colour {
        if self == Self::Day { colour } else { colour.mix(hex(0x701c48), 0.24) }
    }

    fn glass(self) -> Colour {
        if self == Self::Day { hex(0x7cc8e8) } else { LAMP }
    }
}

fn window(sheet: &mut Sheet, area: Area, light: Light) {
    sheet.block(inset(area, -2.0), light.on(TIMBER));
    sheet.block(area, light.glass());
    bars(sheet, area, (2, 2), 2.0, light.on(TIMBER));
}

fn smoke(sheet: &mut Sheet, (x, y): Point, light: Light) {
    let opacity = if light == Light::Day { 0.92 } else { 0.25 };
    let plume = "M0 0C-10-6-6-18 3-18C0-34 20-40 27-30C34-48 62-44 60-26C74-20 66-2 52-7\
                 C44 2 30 0 26-8C20-2 12-4 10-6Q8 2 0 0Z";
    sheet.at((x, y), 1.0, |sheet| sheet.form(plume, CREAM.shade(0.7).alpha(opacity)));
}

pub fn cottage(sheet: &mut Sheet, light: Light) {
    let thatch = light.on(hex(0xeeac44));
    sheet.block([34.0, -132.0, 22.0, 50.0], light.on(BRICK));
    sheet.slab([30.0, -136.0, 30.0, 9.0], 3.0, light.on(BRICK.shade(-0.2)));
    smoke(sheet, (45.0, -138.0), light);
    sheet.block([-76.0, -66.0, 152.0, 66.0], light.on(CREAM));
    sheet.block([-76.0, -66.0, 152.0, 18.0], SHADOW.alpha(0.2));
    sheet.trace("M-75-60V-2H75V-60", 4.0, light.on(TIMBER));
    let roof = "M-92-58C-88-92-72-116-52-118H52C72-116 88-92 92-58Q60-48 26-56Q0-76-26-56\
                Q-60-48-92-58Z";
    sheet.form(roof, thatch);
    let straw = "M-62-96L-72-66M-44-96L-50-64M44-96L50-64M62-96L72-66M-26-96L-29-72M26-96L29-72";
    sheet.trace(straw, 2.5, thatch.shade(-0.14));
    let ridge = "M-72-104Q-64-120-52-120H52Q64-120 72-104Q60-94 48-104Q36-94 24-104Q12-94 0-104\
                 Q-12-94-24-104Q-36-94-48-104Q-60-94-72-104Z";
    sheet.form(ridge, thatch.mix(BRICK, 0.55));
    sheet.fill(&arch([-9.0, -92.0, 18.0, 18.0]), light.glass());
    sheet.fill(&arch([-15.0, -48.0, 30.0, 48.0]), light.on(RED));
    sheet.dot((8.0, -22.0), 2.5, GOLD);
    for x in [-46.0, 46.0] {
        sheet.block([x - 22.0, -42.0, 44.0, 26.0], light.on(TEAL));
        window(sheet, [x - 11.0, -40.0, 22.0, 22.0], light);
        foliage(sheet, (x, -6.0), (22.0, 10.0), light.on(hex(0xe85c8c)));
    }
}

pub fn lighthouse(sheet: &mut Sheet, light: Light) {
    sheet.block([14.0, -38.0, 62.0, 36.0], light.on(CREAM));
    sheet.form("M12-36V-60H68L84-36Z", light.on(SLATE));
    window(sheet, [46.0, -28.0, 16.0, 16.0], light);
    sheet.form("M-31 0L-19-112H19L31 0Q0 8-31 0Z", light.on(CREAM.shade(0.5)));
    sheet.form("M-28.4-24L-26-46H26L28.4-24ZM-23.7-68L-21.3-90H21.3L23.7-68Z", light.on(RED));
    sheet.form("M8-112H19L31 0 14 3Z", SHADOW.alpha(0.17));
    sheet.fill(&arch([-7.0, -18.0, 14.0, 21.0]), light.on(SLATE));
    sheet.glow((0.0, -130.0), 52.0, LAMP);
    let lamp = [-14.0, -142.0, 28.0, 26.0];
    sheet.block(lamp, LAMP);
    bars(sheet, lamp, (3, 1), 2.0, light.on(SLATE));
    sheet.slab([-28.0, -119.0, 56.0, 9.0], 3.0, light.on(SLATE));
    sheet.form("M-21-141Q-16-158-2-160L0-170 2-160Q16-158 21-141Z", light.on(RED));
}

pub fn walled_garden(sheet: &mut Sheet, light: Light) {
    let (brick, coping) = (light.on(BRICK.shade(0.15)), light.on(CREAM));
    sheet.form("M-88-112H88L108-16H-108Z", light.on(hex(0xb4e070)));
    sheet.block([-88.0, -122.0, 176.0, 22.0], brick.shade(-0.12));
    sheet.form("M-7-100H7L12-16H-12ZM-96-68H96L98-56H-98Z", light.on(hex(0xf8e4b0)));
    sheet.trace("M-106-26L-88-122H88L106-26", 7.0, coping);
    for (x, y, bloom) in [
        (-48.0, -82.0, 0xffd23c),
        (48.0, -82.0, 0xa868e0),
        (-56.0, -42.0, 0xf0508c),
        (56.0, -42.0, 0xff8a38),
    ] {
        sheet.slab([x - 33.0, y - 11.0, 66.0, 22.0], 10.0, light.on(hex(0x2f8c4c)));
        for (n, along) in every(-24.0, 25.0, 12.0).enumerate() {
            let at = (x + along, y - 4.0 + (n % 2) as f32 * 6.0);
            sheet.dot(at, 6.5, hex(bloom));
            sheet.dot(at, 2.2, CREAM);
        }
    }
    let glasshouse = [-27.0, -156.0, 54.0, 62.0];
    sheet.fill(&arch(glasshouse), light.glass().shade(0.3));
    sheet.stroke(&arch(glasshouse), 3.5, coping);
    sheet.trace("M-27-126H27M-10-94V-126Q-9-146 0-156Q9-146 10-126V-94", 2.5, coping);
    foliage(sheet, (-72.0, -132.0), (34.0, 30.0), light.on(hex(0xf07ca8)));
    foliage(sheet, (72.0, -130.0), (30.0, 27.0), light.on(hex(0x389c50)));
    sheet.block([-108.0, -24.0, 216.0, 24.0], brick);
    bars(sheet, [-108.0, -24.0, 216.0, 24.0], (12, 2), 1.5, brick.shade(0.3));
    sheet.slab([-111.0, -29.0, 222.0, 7.0], 3.0, coping);
    sheet.fill(&arch([-25.0, -54.0, 50.0, 54.0]), coping);
    let gate = [-17.0, -46.0, 34.0, 46.0];
    sheet.fill(&arch(gate), light.on(TEAL));
    bars(sheet, gate, (4, 1), 1.5, coping);
}

pub fn town(sheet: &mut Sheet, light: Light) {
    for (x, y, high, wall, roof) in [
        (-70.0, -26.0, 66.0, 0xb890dc, SLATE),
        (68.0, -26.0, 70.0, 0xfff0d0, RED),
        (-92.0, -2.0, 48.0, 0xffcc58, RED),
        (92.0, -2.0, 50.0, 0xf890a0, SLATE),
        (-46.0, 2.0, 58.0, 0x70b8e8, BRICK),
        (46.0, 2.0, 56.0, 0xffa858, TEAL),
    ] {
        sheet.at((x, y), 1.0, |sheet| town_house(sheet, high, [hex(wall), roof], light));
    }
    let stone = light.on(hex(0xf6dcb0));
    sheet.block([-22.0, -84.0, 44.0, 88.0], stone);
    sheet.block([12.0, -84.0, 10.0, 88.0], SHADOW.alpha(0.15));
    sheet.slab([-27.0, -124.0, 54.0, 52.0], 3.0, stone.shade(-0.1));
    sheet.form("M-33-122Q-10-136 0-168Q10-136 33-122Z", light.on(TEAL));
    sheet.dot((0.0, -98.0), 21.0, light.on(TIMBER));
    sheet.dot((0.0, -98.0), 17.5, CREAM);
    sheet.trace("M0-111V-98L9-93", 3.5, SLATE.shade(-0.4));
    sheet.fill(&arch([-6.0, -62.0, 12.0, 20.0]), light.glass());
    sheet.fill(&arch([-11.0, -28.0, 22.0, 32.0]), light.on(TIMBER));
}

fn town_house(sheet: &mut Sheet, high: f32, [wall, roof]: [Colour; 2], light: Light) {
    sheet.block([-22.0, -high, 44.0, high], light.on(wall));
    sheet.block([-22.0, -high, 44.0, 6.0], SHADOW.alpha(0.2));
    sheet.facet(&[(-27.0, 1.0 - high), (0.0, -high - 30.0), (27.0, 1.0 - high)], light.on(roof));
    let glass = if light == Light::Day { SLATE } else { LAMP };
    for y in every(10.0 - high, -14.0, 21.0) {
        for x in [-14.0, 4.0] {
            sheet.block([x, y, 10.0, 13.0], glass);
        }
    }
}

pub fn workshop(sheet: &mut Sheet, light: Light) {
    sheet.form("M58-50L62-140H84L88-50Z", light.on(BRICK.shade(-0.12)));
    sheet.form("M61-122H85V-112H61ZM58-146H88V-137H58Z", light.on(CREAM));
    smoke(sheet, (73.0, -148.0), light);
    gear(sheet, (-54.0, -98.0), 52.0, light.on(GOLD));
    gear(sheet, (18.0, -118.0), 27.0, light.on(hex(0x9cb4cc)));
    sheet.form("M-92 0V-62L-32-90V-62L30-90V-62L92-90V0Z", light.on(BRICK));
    sheet.trace("M-95-61L-32-90V-62L30-90V-62L94-91", 8.0, light.on(SLATE));
    sheet.block([-92.0, -9.0, 184.0, 9.0], SHADOW.alpha(0.25));
    for x in [-78.0, 42.0] {
        window(sheet, [x, -48.0, 36.0, 27.0], light);
    }
    sheet.block([-26.0, -50.0, 52.0, 50.0], light.on(TEAL));
    sheet.trace("M-25-1V-49H25V-1ZL25-49M25-1L-25-49", 3.0, light.on(CREAM));
}

fn gear(sheet: &mut Sheet, hub: Point, radius: f32, metal: Colour) {
    sheet.fill(&cogwheel(hub, radius, 10), metal);
    sheet.stroke(&Shape::circle(hub, radius * 0.52), radius * 0.14, metal.shade(-0.18));
    sheet.dot(hub, radius * 0.2, metal.shade(-0.5));
}

pub fn temple(sheet: &mut Sheet, light: Light) {
    let (red, glaze) = (light.on(RED), [light.on(hex(0xf8ac24)), GOLD.shade(0.4)]);
    sheet.slab([-98.0, -9.0, 196.0, 13.0], 3.0, light.on(CREAM));
    sheet.block([-76.0, -70.0, 152.0, 62.0], red.shade(-0.3));
    sheet.fill(&arch([-19.0, -54.0, 38.0, 46.0]), LAMP);
    for x in [-73.0, -29.0, 29.0, 73.0] {
        sheet.block([x - 5.5, -70.0, 11.0, 62.0], red);
    }
    sheet.block([-46.0, -122.0, 92.0, 34.0], red);
    sheet.slab([-17.0, -113.0, 34.0, 12.0], 2.0, light.on(TEAL));
    sheet.block([-80.0, -70.0, 160.0, 11.0], light.on(TEAL));
    swept_roof(sheet, (0.0, -68.0), (112.0, 28.0), glaze);
    swept_roof(sheet, (0.0, -118.0), (78.0, 32.0), glaze);
    for (x, y) in [(-102.0, -52.0), (-51.0, -40.0), (51.0, -40.0), (102.0, -52.0)] {
        sheet.at((x, y), 1.0, lantern);
    }
}

fn lantern(sheet: &mut Sheet) {
    sheet.glow((0.0, 0.0), 26.0, LAMP.alpha(0.7));
    sheet.trace("M0-20V21", 2.5, GOLD);
    sheet.block([-5.0, -13.0, 10.0, 26.0], GOLD);
    sheet.oval((0.0, 0.0), 13.0, 10.5, hex(0xf83828));
    sheet.oval((0.0, 0.0), 5.5, 10.0, hex(0xff8048));
}
