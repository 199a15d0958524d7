//! Deleting a photo, and what becomes of the puzzles that use it.

use huarong_core::lang::cause;
use huarong_core::picture::PictureId;
use huarong_view::show::game_mode;
use huarong_view::ui::{Dialog, Screen, Setup};
use huarong_view::{Effect, Input, Worker, bind};

use super::Cx;

/// The confirmation dialog names this many puzzles, and counts the rest.
const NAMED: usize = 4;

#[derive(Default)]
pub struct PhotoDeletion {
    /// The photo that the player is being asked about.
    doomed: Option<PictureId>,
    deleter: Worker,
}

impl PhotoDeletion {
    pub fn new(cx: &Cx) -> Self {
        cx.global::<Setup>()
            .on_delete(bind!(cx, |shell, keeps_puzzles| shell.deletion.delete(cx, keeps_puzzles)));
        Self::default()
    }

    pub fn ask(&mut self, cx: &mut Cx, id: PictureId) {
        let users = cx.change_unseen(|session, _| session.users_of(&id));
        let begun = users.iter().filter(|(_, is_begun)| *is_begun);
        let mut lines: Vec<_> =
            begun.map(|(at, _)| cx.words().invoke_puzzle(game_mode(&at.mode))).collect();
        if lines.len() > NAMED + 1 {
            let more = cx.words().invoke_more_puzzles((lines.len() - NAMED) as i32);
            lines.splice(NAMED.., [more]);
        }
        cx.global::<Setup>().set_puzzles(
            lines.iter().map(|line| line.as_str()).collect::<Vec<_>>().join("\n").into(),
        );
        self.doomed = Some(id);
        cx.emit(Effect::Dialog(Dialog::DeletePhoto));
    }

    fn delete(&mut self, cx: &mut Cx, keeps_puzzles: bool) {
        let Some(id) = self.doomed.take() else { return };
        let (library, photo) = (cx.toolbox.library.clone(), id.clone());
        cx.close_dialog();
        let delete = move || {
            if keeps_puzzles { library.hide(&photo) } else { library.delete(&photo) }
        };
        self.deleter.ask(cx, delete, move |shell, cx, deleted| match deleted {
            Ok(()) => {
                cx.change(|session, now| {
                    let users = session.users_of(&id).into_iter();
                    let doomed = users.filter(|(_, is_begun)| !(keeps_puzzles && *is_begun));
                    session
                        .give_up_at(&doomed.map(|(address, _)| address).collect::<Vec<_>>(), now);
                });
                cx.home_pictures.forget_current(cx);
                shell.photo_labels.read(cx);
                shell.games.controller(cx).input(cx, Input::PhotosChanged);
                cx.emit(Effect::Close(Screen::Picture));
            }
            Err(error) => cx.toast(cx.words().invoke_delete_failed(cause(&error).into())),
        });
    }
}
