//! Moves: `U D L R` name the way the tile travels, and `R3` is three tiles in one slide.

use huarong_core::play::text::{Excerpt, number, words};

use super::ParseError;
use crate::sliding::rules::{Direction, Slide};

fn letter(direction: Direction) -> char {
    match direction {
        Direction::Up => 'U',
        Direction::Down => 'D',
        Direction::Left => 'L',
        Direction::Right => 'R',
    }
}

/// The moves in `lines`, spaced or not, in letters of either case or in arrows.
pub(super) fn spelt<'a>(
    lines: impl IntoIterator<Item = &'a str>,
) -> Result<Vec<Slide>, ParseError> {
    let signs = lines.into_iter().flat_map(words).flat_map(str::chars);
    parse_slides(&signs.map(usual_sign).collect::<String>())
}

/// An arrow or a small letter as the capital that [`parse_slides`] reads.
fn usual_sign(sign: char) -> char {
    match sign {
        '↑' | '￪' => 'U',
        '↓' | '￬' => 'D',
        '←' | '￩' => 'L',
        '→' | '￫' => 'R',
        _ => sign.to_ascii_uppercase(),
    }
}

/// Writes one letter a slide, so that `RR` (two slides) stays distinct from `R2` (one).
pub fn write_slides(slides: impl IntoIterator<Item = Slide>) -> String {
    let mut text = String::new();
    for slide in slides {
        text.push(letter(slide.direction));
        if slide.tiles > 1 {
            text += &slide.tiles.to_string();
        }
    }
    text
}

/// Writes single moves, joining those that go the same way into one slide.
pub fn write_moves(moves: &[Direction]) -> String {
    let runs = moves.chunk_by(|a, b| a == b);
    write_slides(runs.map(|run| Slide { direction: run[0], tiles: run.len() as u8 }))
}

/// Reads what [`write_slides`] writes.
pub fn parse_slides(mut text: &str) -> Result<Vec<Slide>, ParseError> {
    let mut slides = Vec::new();
    while !text.is_empty() {
        let refuse = || ParseError::NotAMove(Excerpt::of(text));
        let named = |&way: &Direction| text.starts_with(letter(way));
        let direction = Direction::ALL.into_iter().find(named).ok_or_else(refuse)?;
        let end = 1 + text[1..].bytes().take_while(u8::is_ascii_digit).count();
        let tiles = if end == 1 { 1 } else { number(&text[1..end]).ok_or_else(refuse)? };
        slides.push(Slide { direction, tiles });
        text = &text[end..];
    }
    Ok(slides)
}

#[cfg(test)]
mod tests {
    use huarong_core::testing::seeded;
    use proptest::prelude::*;

    use super::*;
    use crate::sliding::rules::{Board, Size};

    #[test]
    fn letters_name_the_way_the_tile_travels() {
        let mut board = Board::solved(Size::new(4, 4).unwrap());
        assert!(parse_slides("R3D2").unwrap().into_iter().all(|slide| board.slide(slide)));
        assert_eq!(board.to_string(), "1 2 3 4/0 6 7 8/5 10 11 12/9 13 14 15");
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn slides_round_trip(picks in prop::collection::vec((0..4_usize, 1..20_u8), 0..40)) {
            let slide = |(way, tiles): (usize, u8)| Slide { direction: Direction::ALL[way], tiles };
            let slides: Vec<Slide> = picks.into_iter().map(slide).collect();
            prop_assert_eq!(parse_slides(&write_slides(slides.clone())), Ok(slides));
        }

        #[test]
        fn a_stray_character_is_refused(text in "[UDLR][UDLR0-9]{0,6}[^UDLR0-9].{0,4}") {
            prop_assert!(parse_slides(&text).is_err());
        }
    }
}
