use std::time::Duration;

use huarong_core::input::Phase::{Cancel, Down, Move, Up};
use huarong_core::input::Point;
use huarong_core::testing::seeded;
use proptest::prelude::*;

use super::*;
use crate::sliding::rules::notation::write_slides;
use crate::sliding::rules::{Cell, Direction, Gap, Size, Slide};

/// A 5×5 board of 100 px cells at the origin, with the gap in the middle.
struct Table {
    recogniser: Recogniser,
    layout: Layout,
    intents: Vec<Intent>,
    time: Duration,
}

impl Table {
    fn new() -> Self {
        let gap = Gap { size: Size::new(5, 5).unwrap(), cell: Cell { column: 2, row: 2 } };
        let layout = Layout { window: None, origin: Point::default(), pitch: 100.0, gap };
        Self { recogniser: Recogniser::default(), layout, intents: vec![], time: Duration::ZERO }
    }

    fn send(&mut self, finger: u64, phase: Phase, (x, y): (f32, f32), after_ms: u64) -> &mut Self {
        self.time += Duration::from_millis(after_ms);
        let sample = Sample { finger, phase, at: Point { x, y }, time: self.time };
        for intent in self.recogniser.feed(sample, self.layout) {
            if let Intent::Slide(slide) = intent {
                self.layout.gap = self.layout.gap.after(slide).expect("a legal slide");
            }
            self.intents.push(intent);
        }
        self
    }

    /// Presses at the first point and goes through the rest in `parts` samples each.
    fn trace(&mut self, path: &[(f32, f32)], parts: u16, ms: u64) -> &mut Self {
        self.send(0, Down, path[0], 0);
        for leg in path.windows(2) {
            for part in 1..=parts {
                let mix = |a: f32, b: f32| a + (b - a) * f32::from(part) / f32::from(parts);
                self.send(0, Move, (mix(leg[0].0, leg[1].0), mix(leg[0].1, leg[1].1)), ms);
            }
        }
        self
    }

    fn slides(&self) -> String {
        write_slides(self.intents.iter().filter_map(|intent| match intent {
            Intent::Slide(slide) => Some(*slide),
            _ => None,
        }))
    }
}

fn stroke(path: &[(f32, f32)], ms_a_sample: u64) -> String {
    Table::new()
        .trace(path, 10, ms_a_sample)
        .send(0, Up, path[path.len() - 1], ms_a_sample)
        .slides()
}

const SLOW: u64 = 60;
const FAST: u64 = 4;

#[test]
fn a_held_run_follows_the_finger() {
    let mut table = Table::new();
    table.trace(&[(50.0, 250.0), (75.0, 253.0)], 5, SLOW);
    let slide = Slide { direction: Direction::Right, tiles: 2 };
    assert_eq!(table.recogniser.drag(), Some(Drag { slide, progress: 0.25 }));
}

#[test]
fn a_drag_commits_past_a_third_or_on_a_flick() {
    assert_eq!(stroke(&[(50.0, 250.0), (80.0, 250.0)], SLOW), "");
    assert_eq!(stroke(&[(50.0, 250.0), (86.0, 250.0)], SLOW), "R2");
    assert_eq!(stroke(&[(50.0, 250.0), (70.0, 250.0)], FAST), "R2");
    assert_eq!(stroke(&[(50.0, 250.0), (130.0, 250.0), (60.0, 250.0)], SLOW), "");
}

#[test]
fn any_other_swipe_moves_the_gaps_neighbour_once() {
    assert_eq!(stroke(&[(50.0, 50.0), (50.0, 100.0)], SLOW), "D");
    assert_eq!(stroke(&[(150.0, 250.0), (100.0, 250.0)], SLOW), "L");
    assert_eq!(stroke(&[(20.0, 700.0), (480.0, 700.0)], FAST), "R");
    assert_eq!(stroke(&[(20.0, 700.0), (220.0, 899.0)], FAST), "R");
}

#[test]
fn an_arc_with_a_hook_at_its_end_is_one_move() {
    let arc = [(20.0, 700.0), (120.0, 690.0), (200.0, 720.0), (250.0, 770.0), (252.0, 788.0)];
    assert_eq!(stroke(&arc, FAST), "R");
}

#[test]
fn a_landed_tile_can_be_dragged_back() {
    assert_eq!(stroke(&[(150.0, 250.0), (255.0, 250.0), (150.0, 250.0)], SLOW), "RL");
}

#[test]
fn a_thumb_that_rolls_is_still_a_tap() {
    assert_eq!(stroke(&[(50.0, 250.0), (50.0, 262.0)], FAST), "R2");
}

#[test]
fn refusals_say_what_was_tried() {
    let mut table = Table::new();
    table.send(0, Down, (50.0, 50.0), 0).send(0, Up, (50.0, 50.0), 30);
    table.layout.gap.cell.column = 0;
    table.trace(&[(250.0, 50.0), (450.0, 50.0)], 9, FAST).send(0, Up, (450.0, 50.0), 0);
    let stuck = Intent::Stuck(Cell { column: 0, row: 0 });
    assert_eq!(table.intents, [stuck, Intent::Blocked(Direction::Right)]);
}

#[test]
fn overlapping_taps_count_in_the_order_they_came_down() {
    let taps = [(150.0, 250.0), (150.0, 50.0)];
    for lifts in [[0, 1], [1, 0]] {
        for roll in [0.0, 11.0] {
            let mut table = Table::new();
            let rolled = |finger: usize| (taps[finger].0, taps[finger].1 + roll);
            table.send(0, Down, taps[0], 0).send(1, Down, taps[1], 20).send(0, Move, rolled(0), 5);
            for finger in lifts {
                table.send(finger as u64, Up, rolled(finger), 20);
            }
            assert_eq!(table.slides(), "RD2", "{lifts:?} {roll}");
        }
    }
}

#[test]
fn a_resting_finger_does_not_tap_when_another_does() {
    let mut table = Table::new();
    table.send(0, Down, (150.0, 250.0), 0).send(1, Down, (250.0, 50.0), 900);
    assert_eq!(table.send(1, Up, (250.0, 50.0), 30).send(0, Up, (150.0, 250.0), 30).slides(), "D2");
}

#[test]
fn a_second_finger_during_a_drag_is_ignored() {
    let mut table = Table::new();
    table.trace(&[(150.0, 250.0), (200.0, 250.0)], 5, SLOW).send(1, Down, (250.0, 50.0), 5);
    table.send(1, Move, (250.0, 150.0), 5).send(0, Up, (200.0, 250.0), 5);
    assert_eq!(table.send(1, Up, (250.0, 150.0), 5).slides(), "R");
}

#[test]
fn a_cancelled_stroke_revokes_what_it_made() {
    let mut table = Table::new();
    table.trace(&[(150.0, 250.0), (230.0, 250.0)], 5, FAST).send(0, Cancel, (0.0, 0.0), 0);
    assert_eq!((table.intents.len(), table.recogniser.drag()), (0, None));
    table.trace(&[(150.0, 250.0), (260.0, 250.0)], 5, FAST).send(0, Cancel, (0.0, 0.0), 0);
    assert_eq!(table.intents.last(), Some(&Intent::Revoke(1)));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn each_leg_of_a_winding_stroke_is_one_move(
        legs in prop::collection::vec((any::<bool>(), 40.0..300_f32, -0.2..0.2_f32), 1..12),
        parts in 1..30_u16, pitch in 14.0..250_f32, ms in 0..20_u64,
    ) {
        let mut table = Table::new();
        table.layout.pitch = pitch;
        let mut gap = table.layout.gap;
        let (mut path, mut expected) = (vec![(-900.0, -900.0)], Vec::new());
        for (index, (flip, length, drift)) in legs.into_iter().enumerate() {
            let mut slide = Slide::one(Direction::ALL[index % 2 * 2 + usize::from(flip)]);
            if gap.after(slide).is_none() {
                slide = slide.reversed();
            }
            gap = gap.after(slide).unwrap();
            let ((across, down), (x, y)) = (slide.direction.step(), path[index]);
            let (across, down) = (across as f32 * length, down as f32 * length);
            path.push((x + across + down * drift, y + down + across * drift));
            expected.push(slide);
        }
        table.trace(&path, parts, ms).send(0, Up, path[path.len() - 1], ms);
        prop_assert_eq!(table.slides(), write_slides(expected));
    }

    #[test]
    fn any_jumble_of_fingers_makes_only_legal_slides_and_leaves_nothing_held(
        samples in prop::collection::vec((0..3_u64, 0..6_usize, -50.0..550_f32, -50.0..550_f32), 0..60),
    ) {
        let mut table = Table::new();
        for (finger, phase, x, y) in samples {
            table.send(finger, [Down, Move, Move, Move, Up, Cancel][phase], (x, y), 9);
        }
        for finger in 0..3 {
            table.send(finger, Cancel, (0.0, 0.0), 0);
        }
        prop_assert!(table.recogniser.stroke.is_none() && table.recogniser.presses.is_empty());
    }
}
