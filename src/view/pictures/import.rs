//! Bringing a player's photo in, and deleting one.

use std::cell::Cell;
use std::rc::Rc;

use slint::ComponentHandle;

use super::{board, setup};
use crate::picture::PictureId;
use crate::platform::Offer;
use crate::view::ui::{Gallery, Screen, ToastKind};
use crate::view::work::Worker;
use crate::view::{App, bind, nav, notices};

#[derive(Default)]
pub struct State {
    worker: Worker,
    under_way: Cell<usize>,
}

pub fn connect(app: &Rc<App>) {
    app.ui
        .global::<Gallery>()
        .on_add(bind!(app, || app.platform.pick_picture(app.mail.reply(take))));
}

/// Imports what the system offers. The game is not disturbed unless that succeeds.
pub fn take(app: &Rc<App>, offer: Offer) {
    let state = &app.pictures.import;
    let (library, system, post) =
        (app.pictures.library.clone(), app.platform.decoder(), app.mail.sender());
    let fetch = match offer {
        Offer::File(fetch) => fetch,
        Offer::NoDialog => return notices::toast(app, ToastKind::NoDialog, ""),
    };
    state.under_way.update(|count| count + 1);
    show_progress(app, 0.05);
    // Decoding needs the memory that the last photo holds.
    app.pictures.painter.run(app, |opened| opened.0 = None, |_, ()| ());
    let import = move |(): &mut ()| {
        let progress = |share| post.send(move |app| show_progress(app, share));
        let file = fetch()?;
        progress(0.2);
        library
            .import((*file).as_ref(), system.as_ref(), progress)
            .map_err(|reason| reason.to_string())
    };
    let finish = |app: &Rc<App>, imported: Result<PictureId, String>| {
        end(app);
        match imported {
            Ok(id) => {
                board::forget(app);
                app.ui.global::<Gallery>().set_own(true);
                setup::open(app, id);
            }
            Err(reason) => notices::toast(app, ToastKind::ImportFailed, &reason),
        }
    };
    state.worker.run_or(app, import, finish, end);
}

fn end(app: &Rc<App>) {
    app.pictures.import.under_way.update(|count| count - 1);
    show_progress(app, 0.05);
}

fn show_progress(app: &App, share: f32) {
    let gallery = app.ui.global::<Gallery>();
    gallery.set_importing(app.pictures.import.under_way.get() > 0);
    gallery.set_progress(share);
}

pub fn delete(app: &Rc<App>, id: PictureId) {
    let library = app.pictures.library.clone();
    nav::close_menu(app);
    app.pictures.import.worker.run(
        app,
        move |()| library.delete(&id),
        |app, deleted| match deleted {
            Ok(()) => {
                board::forget(app);
                nav::leave(app, Screen::Picture);
            }
            Err(cause) => notices::toast(app, ToastKind::DeleteFailed, &cause.to_string()),
        },
    );
}
