//! Deleting a photo, and what becomes of the puzzles that use it.

use crate::picture::PictureId;
use crate::view::show::game_key;
use crate::view::ui::{Dialog, Screen, Setup};
use crate::view::{Context, Event, Request, View, Worker, bind, cause};

/// The question names this many puzzles, and counts the rest.
const NAMED: usize = 4;

#[derive(Default)]
pub struct DeletionView {
    /// The photo that the player is being asked about.
    doomed: Option<PictureId>,
    deleter: Worker,
}

impl View for DeletionView {}

impl DeletionView {
    pub fn new(cx: &Context) -> Self {
        cx.global::<Setup>()
            .on_delete(bind!(cx, |view, keeps_puzzles| view.delete(cx, keeps_puzzles)));
        Self::default()
    }

    pub fn ask(&mut self, cx: &mut Context, id: PictureId) {
        let users = cx.change_unseen(|session, _| session.users_of(&id));
        let begun = users.iter().filter(|(_, is_begun)| *is_begun);
        let mut lines: Vec<_> =
            begun.map(|(at, _)| cx.words().invoke_puzzle(game_key(&at.key))).collect();
        if lines.len() > NAMED + 1 {
            let more = cx.words().invoke_more_puzzles((lines.len() - NAMED) as i32);
            lines.splice(NAMED.., [more]);
        }
        cx.global::<Setup>().set_puzzles(
            lines.iter().map(|line| line.as_str()).collect::<Vec<_>>().join("\n").into(),
        );
        self.doomed = Some(id);
        cx.ask(Request::Dialog(Dialog::DeletePhoto));
    }

    fn delete(&mut self, cx: &mut Context, keeps_puzzles: bool) {
        let Some(id) = self.doomed.take() else { return };
        let (library, photo) = (cx.library.clone(), id.clone());
        cx.close_dialog();
        let delete = move |(): &mut ()| {
            if keeps_puzzles { library.hide(&photo) } else { library.delete(&photo) }
        };
        self.deleter.run(cx, delete, move |_: &mut Self, cx, deleted| match deleted {
            Ok(()) => {
                cx.change(|session, now| {
                    let users = session.users_of(&id).into_iter();
                    let doomed = users.filter(|(_, is_begun)| !(keeps_puzzles && *is_begun));
                    session
                        .give_up_at(&doomed.map(|(address, _)| address).collect::<Vec<_>>(), now);
                });
                cx.tell(Event::PhotosChanged);
                cx.ask(Request::Close(Screen::Picture));
            }
            Err(error) => cx.toast(cx.words().invoke_delete_failed(cause(cx, &error))),
        });
    }
}
