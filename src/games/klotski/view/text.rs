//! Layouts and results to and from the clipboard.

use slint::SharedString;

use crate::games::klotski::rules::Layout;
use crate::games::klotski::rules::notation::{self, ParseError};
use crate::play::text::Excerpt;
use crate::play::{Game, Transcript};
use crate::view::ui::KlotskiMessages;
use crate::view::{Context, clipboard};

pub fn copy(cx: &Context, layout: &Layout) {
    let done = cx.global::<KlotskiMessages>().invoke_copied();
    clipboard::put(cx, layout.relettered().to_string(), done);
}

/// The layout in view. Once the game is over, its start is the one worth passing on.
pub fn copy_current(cx: &Context) {
    cx.close_dialog();
    match cx.session().game().log::<Layout>() {
        _ if cx.session().is_paused() => cx.toast(cx.global::<KlotskiMessages>().invoke_hidden()),
        Some(log) => copy(cx, if log.position.is_won() { &log.start } else { &log.position }),
        None => {}
    }
}

/// The result, the layout and the steps, a line each.
pub fn copy_result(cx: &Context, game: &Game) -> Option<()> {
    let (Transcript { start, solution }, fewest) = (game.transcript()?, game.terms.par?);
    let (steps, time) = (game.moves(), cx.session().time_text(game.time()));
    let notes = [(game.assisted, ", assisted"), (!game.is_won(), ", not solved")];
    let notes: String = notes.iter().filter(|it| it.0).map(|it| it.1).collect();
    let text = format!(
        "Huarong Klotski: {steps} steps in {time}, par {fewest}{notes}\n{start}\n{solution}"
    );
    clipboard::put(cx, text, cx.global::<KlotskiMessages>().invoke_result_copied());
    Some(())
}

/// A layout or a copied result, or else why it is neither.
pub fn read(cx: &Context, text: &str) -> Result<Layout, SharedString> {
    let words = cx.global::<KlotskiMessages>();
    let name = |mark: Excerpt| SharedString::from(mark.to_string());
    let cause = |error| match error {
        ParseError::Empty => words.invoke_empty(),
        ParseError::TooLong => words.invoke_too_long(),
        ParseError::Several(layouts) => words.invoke_several(layouts as i32),
        ParseError::Code => words.invoke_code(),
        ParseError::Rows(found) => words.invoke_rows(found as i32),
        ParseError::Cells { row, found } => words.invoke_cells(row as i32, found as i32),
        ParseError::NotAMark(mark) => words.invoke_not_a_mark(name(mark)),
        ParseError::NoEmptyCell => words.invoke_no_empty_cell(),
        ParseError::TwoEmptyMarks(one, other) => {
            words.invoke_two_empty_marks(name(one), name(other))
        }
        ParseError::ShapeCode(one, other) => words.invoke_shape_code(name(one), name(other)),
        ParseError::Bent(mark) => words.invoke_bent(name(mark)),
        ParseError::TooLarge(mark) => words.invoke_too_large(name(mark)),
        ParseError::Split(mark) => words.invoke_split(name(mark)),
        ParseError::NoSquare => words.invoke_no_square(),
        ParseError::TwoSquares(one, other) => words.invoke_two_squares(name(one), name(other)),
    };
    notation::read_one(text).map_err(|error| words.invoke_not_a_layout(cause(error)))
}
