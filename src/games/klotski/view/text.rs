//! Layouts and results to and from the clipboard.

use huarong_core::lang::ENGLISH;
use huarong_core::play::{Game, Play, Transcript};
use huarong_view::ui::KlotskiMessages;
use huarong_view::{Context, clipboard};
use slint::SharedString;

use crate::klotski::rules::{KlotskiPuzzle, Layout, notation};

pub fn copy(cx: &Context, layout: &Layout) {
    let done = cx.global::<KlotskiMessages>().invoke_copied();
    clipboard::put(cx, layout.relettered().to_string(), done);
}

/// Has `give` pass on the layout in view. Once the game is over, its start is the one worth passing on.
pub fn pass_on(cx: &Context, play: Play<KlotskiPuzzle>, give: fn(&Context, &Layout)) {
    cx.close_dialog();
    if cx.session().is_paused() {
        return cx.toast(cx.global::<KlotskiMessages>().invoke_hidden());
    }
    give(cx, if play.is_won() { play.start() } else { play.position() });
}

/// The result, the layout and the steps, a line each. Programs read this text, so it is always in English.
pub fn copy_result(cx: &Context, game: &Game) -> Option<()> {
    let (Transcript { start, solution }, fewest) = (game.transcript()?, game.options.par?);
    let (steps, time) = (game.moves(), ENGLISH.speak(|| cx.session().time_text(game.time())));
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
    notation::read_one(text).map_err(|error| words.invoke_not_a_layout(error.to_string().into()))
}
