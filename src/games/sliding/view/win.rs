//! What a win has earned, and where it leads.

use super::figures;
use crate::games::sliding::rules::stars::three_star_moves;
use crate::games::sliding::rules::{Course, KIND, Level};
use crate::picture::{Framing, PictureId, art};
use crate::view::ui::Win;
use crate::view::{Context, Event, View, Worker, actions, bind};

#[derive(Default)]
pub struct WinView {
    lister: Worker,
}

impl View for WinView {
    fn show_game(&mut self, cx: &Context) {
        let (session, game, shown) = (cx.session(), cx.session().game(), cx.global::<Win>());
        let solved = figures::key(session).filter(|_| game.is_won()).and_then(Level::of);
        let level = solved.filter(|_| !game.assisted);
        shown.set_withheld(solved.is_some_and(|level| level.solves(session.summary()) == 0));
        shown.set_level(level.map_or(0, Level::side) as i32);
        shown.set_painting(level.map_or("", Level::painting).into());
        shown.set_first_pass(level.is_some_and(|level| level.solves(session.summary()) == 1));
        if let (Some(course), Some(par)) = (game.position::<Course>(), game.terms.par) {
            shown.set_three_star_moves(three_star_moves(course.size(), par) as i32);
        }
    }

    fn hear(&mut self, event: &Event, cx: &mut Context) {
        match event {
            // The result shows the ladder, the streak or the chapter as the game has left them.
            Event::Moved if cx.plays(&KIND) && cx.session().game().is_over() => cx.show_records(),
            Event::LetGo => self.lister.cancel(),
            _ => {}
        }
    }
}

impl WinView {
    pub fn new(cx: &Context) -> Self {
        cx.global::<Win>().on_next_picture(bind!(cx, |view| view.next_picture(cx)));
        Self::default()
    }

    /// A photo is followed by the player's other photos, and those by the built-in pictures.
    fn next_picture(&self, cx: &Context) {
        let Some(Framing { id, .. }) = cx.session().game().terms.picture.clone() else { return };
        let library = cx.library.clone();
        let list = move |(): &mut ()| {
            let photos = if art::find(&id).is_some() { Vec::new() } else { library.list() };
            let mut all: Vec<PictureId> = photos.into_iter().chain(art::ids()).collect();
            let after = all.iter().position(|it| *it == id).map_or(0, |index| index + 1);
            all.rotate_left(after);
            all.retain(|it| *it != id);
            all
        };
        self.lister.run(cx, list, |_: &mut Self, cx, others| {
            let (finished, key) = (&cx.session().summary().pictures, cx.session().key().clone());
            let fresh = others.iter().find(|&id| !finished.contains_key(&(KIND.name, id.clone())));
            if let Some(framing) = fresh.or(others.first()).cloned().map(Framing::centred) {
                actions::switch(cx, |session, now| session.open_picture(key, framing, 1.0, now));
            }
        });
    }
}
