//! Layouts and results to and from the clipboard.

use slint::SharedString;

use crate::games::klotski::rules::Layout;
use crate::games::klotski::rules::notation::ParseError;
use crate::play::{Game, Transcript};
use crate::view::ui::KlotskiMessages;
use crate::view::{Context, clipboard};

/// How a copied result begins.
const HEADING: &str = "Huarong Klotski";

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
    let text =
        format!("{HEADING}: {steps} steps in {time}, par {fewest}{notes}\n{start}\n{solution}");
    clipboard::put(cx, text, cx.global::<KlotskiMessages>().invoke_result_copied());
    Some(())
}

/// A layout or a copied result, or else why it is neither.
pub fn read(cx: &Context, text: &str) -> Result<Layout, SharedString> {
    let text = text.strip_prefix(HEADING).and_then(|result| result.lines().nth(1)).unwrap_or(text);
    let words = cx.global::<KlotskiMessages>();
    let cause = |error| match error {
        ParseError::Empty => words.invoke_empty(),
        ParseError::TooLong => words.invoke_too_long(),
        ParseError::NotALetter(it) => {
            words.invoke_not_a_letter(it.escape_debug().to_string().into())
        }
        ParseError::Rows(found) => words.invoke_rows(found as i32),
        ParseError::Cells { row, found } => words.invoke_cells(row as i32, found as i32),
        ParseError::Bent(letter) => words.invoke_bent(letter.into()),
        ParseError::TooLarge(letter) => words.invoke_too_large(letter.into()),
        ParseError::Split(letter) => words.invoke_split(letter.into()),
        ParseError::NoSquare => words.invoke_no_square(),
        ParseError::TwoSquares(one, other) => words.invoke_two_squares(one.into(), other.into()),
    };
    text.parse().map_err(|error| words.invoke_not_a_layout(cause(error)))
}
