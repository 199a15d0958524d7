use huarong_core::dice::Dice;
use huarong_core::testing::seeded;
use image::Rgb;
use proptest::prelude::*;

use super::*;
use crate::jigsaw::rules::{Grid, Put, Spot, Table};

const BLUE: Colours = Colours { outside: [0, 0, 90], table: [0, 0, 170], frame: [0, 0, 255] };

fn deal(count: u16, scale: f32) -> (Pieces, TableLook) {
    let table = Table::deal(Grid::fit(count, 1.2), true, &mut Dice::seeded(3));
    let picture = RgbImage::from_fn(240, 200, |x, y| Rgb([x as u8, y as u8, (x * y) as u8]));
    let pieces = Pieces::new(picture, table.cut().clone());
    (pieces, TableLook::at_rest(table, scale, true, BLUE))
}

fn held(pieces: &[u16], turn: u8) -> [(Vec<u16>, Pose); 1] {
    [(pieces.to_vec(), Pose { turn, ..Pose::HOME })]
}

fn lay(look: &mut TableLook, piece: u16, pose: Pose) {
    look.table.play(Put { piece, to: Spot::Table(pose) }).unwrap();
}

/// 24 pieces: some placed, some joined, and the rest strewn over them at every turn.
fn under_way(scale: f32) -> (Pieces, TableLook) {
    let (pieces, mut look) = deal(24, scale);
    for piece in 0..24 {
        let centre = [i32::from(piece) * 1371 % 7000 - 900, i32::from(piece) * 2113 % 5000 - 500];
        let pose = match piece {
            0..8 => Pose::HOME,
            8..12 => Pose { x: 4000, y: -1500, turn: 1 },
            _ => look.table.pose_at(piece, piece as u8 % 4, centre),
        };
        lay(&mut look, piece, pose);
    }
    (pieces, look)
}

fn paint(pieces: &mut Pieces, look: &TableLook, area: [i32; 4]) -> Pixmap {
    let layout = pieces.lay_out(look);
    pieces.paint(&layout, area)
}

#[test]
fn no_background_shows_through_joined_pieces() {
    for (count, scale) in [(500, 0.0083), (500, 0.0317), (100, 0.05), (24, 0.1234), (4, 0.7001)] {
        let (mut pieces, mut look) = deal(count, scale);
        let all: Vec<u16> = (0..look.table.grid().count()).collect();
        all.iter().for_each(|&piece| lay(&mut look, piece, Pose::HOME));
        let [width, height] = look.table.grid().extent().map(|side| (side as f32 * scale) as i32);
        let [dark, light] = [[0; 3], [255; 3]].map(|all| {
            look.colours = Colours { outside: all, table: all, frame: all };
            paint(&mut pieces, &look, [0, 0, width, height])
        });
        assert!(dark == light, "{count} at {scale}");
        let turned = pieces.lifted(&held(&all, 1), scale, [-height, 0, height, width]).pixels;
        assert!(turned.pixels().iter().all(|pixel| pixel.is_opaque()), "{count} at {scale}");
    }
}

#[test]
fn patches_equal_their_part_of_a_large_painting() {
    for scale in [0.009, 0.0731, 0.61] {
        let (mut pieces, look) = under_way(scale);
        let large = paint(&mut pieces, &look, [-100, -90, 700, 600]);
        assert!(large.pixels().iter().all(|pixel| pixel.is_opaque()));
        let (mut pieces, mut patched) = (under_way(scale).0, Pixmap::new(700, 600).unwrap());
        for Area { left, top, .. } in Area::clamped([-100, -90, 700, 600]).blocks(97) {
            let pixels = paint(&mut pieces, &look, [left, top, 97, 97]);
            Layer { left, top, pixels }.lay_on(&mut patched, -100, -90);
        }
        assert!(large == patched, "at {scale}");
    }
}

#[test]
fn signatures_change_where_pixels_do_and_only_near_there() {
    let (mut pieces, before) = under_way(0.05);
    let changes: [fn(&mut TableLook); 7] = [
        |look| lay(look, 20, Pose::HOME),
        |look| lay(look, 15, look.table.pose(15).unwrap().moved(20, 0)),
        |look| lay(look, 9, Pose { x: 4000, y: 3000, turn: 2 }),
        |look| look.lifted = vec![13],
        |look| look.selected = (vec![14], [255, 200, 0]),
        |look| look.ghost = false,
        |look| look.colours.table = [9; 3],
    ];
    for (index, change) in changes.into_iter().enumerate() {
        let mut after = before.clone();
        change(&mut after);
        let layouts = [&before, &after].map(|look| pieces.lay_out(look));
        let (mut repainted, mut changed) = (Vec::new(), Vec::new());
        for patch in Area::clamped([-160, -160, 640, 560]).blocks(40) {
            let area = [patch.left, patch.top, 40, 40];
            let differs = pieces.paint(&layouts[0], area) != pieces.paint(&layouts[1], area);
            let signed = layouts[0].signature(area) != layouts[1].signature(area);
            assert!(signed || !differs, "change {index} at {area:?}");
            changed.extend(differs.then_some(patch));
            repainted.extend(signed.then_some(patch));
        }
        assert!(!changed.is_empty(), "change {index}");
        let near =
            |patch: &Area| changed.iter().any(|other| other.grown(41).meet(*patch).is_some());
        let moved = after.table != before.table
            || (&after.lifted, &after.selected) != (&before.lifted, &before.selected);
        assert!(!moved || repainted.iter().all(near), "change {index}");
        assert!(after.ghost || repainted.iter().all(|patch| patch.left >= 0 && patch.top >= 0));
    }
    let other = under_way(0.05).0.lay_out(&before);
    assert_ne!(other.signature([0, 0, 9, 9]), pieces.lay_out(&before).signature([0, 0, 9, 9]));
}

#[test]
fn the_picture_turns_with_a_piece_and_the_light_does_not() {
    let (mut pieces, look) = deal(16, 0.1);
    let [x, y] = look.table.centre(5, Pose::HOME).map(|at| at / 10);
    let middles = [[x, y], [-y - 1, x], [-x - 1, -y - 1], [y, -x - 1]];
    let mut grey = Pieces::new(RgbImage::from_pixel(4, 4, Rgb([128; 3])), pieces.cut.clone());
    let upright = pieces.lifted(&held(&[5], 0), 0.1, [x, y, 1, 1]).pixels;
    for (turn, [x, y]) in (0..).zip(middles) {
        assert_eq!(pieces.lifted(&held(&[5], turn), 0.1, [x, y, 1, 1]).pixels, upright);
        let image = grey.single(5, turn, 300);
        let column = (0..300).filter_map(|y| image.pixel(95, y)).filter(|pixel| pixel.is_opaque());
        let reds: Vec<u8> = column.map(|pixel| pixel.red()).collect();
        assert!(reds[2] > 128 && reds[reds.len() - 3] < 128, "turn {turn}");
    }
}

#[test]
fn every_piece_fits_its_box_in_the_tray() {
    let (mut pieces, look) = deal(36, 0.1);
    for (piece, side) in (0..look.table.grid().count()).zip([40, 97, 200].into_iter().cycle()) {
        let image = pieces.single(piece, piece as u8 % 4, side);
        let alpha = |x, y| image.pixel(x, y).unwrap().alpha();
        let rim =
            |at| alpha(at, 0).max(alpha(0, at)).max(alpha(at, side - 1)).max(alpha(side - 1, at));
        assert!((0..side).all(|at| rim(at) < 8) && alpha(side / 2, side / 2) == 255);
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_scale_and_area_can_be_painted(
        scale in prop_oneof![prop::num::f32::ANY, 0.0..9_f32, 0.0..0.01_f32],
        [left, top] in prop::array::uniform2(prop_oneof![any::<i32>(), -50..50, 0..40_000]),
        [width, height] in prop::array::uniform2(-2..40), piece in 0..30_u16, turn: u8,
    ) {
        let (mut pieces, look) = under_way(scale);
        let image = paint(&mut pieces, &look, [left, top, width, height]);
        prop_assert_eq!([image.width() as i32, image.height() as i32], [width.max(1), height.max(1)]);
        pieces.lay_out(&look).signature([left, top, i32::MAX, i32::MIN]);
        pieces.lifted(&held(&[piece], turn), scale, [left, top, width, height]);
        pieces.single(piece, turn, width.unsigned_abs());
        pieces.whole(width.unsigned_abs(), height.unsigned_abs());
    }
}
