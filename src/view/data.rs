//! Backups, the CSV file, and deleting results.

use std::cell::{Cell, RefCell};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use slint::ComponentHandle;

use super::ui::{Asking, Data, Nav, ToastKind};
use super::work::Worker;
use super::{App, bind, nav, notices, pictures, settings, sliding};
use crate::platform::{Export, Offer, Outlet};
use crate::play::GameId;
use crate::store::backup::{self, Backup};
use crate::store::{Edit, Edited, Omissions, solves};

pub struct State {
    folder: PathBuf,
    worker: Worker,
    jobs: Cell<usize>,
    /// The result that the player is being asked about.
    doomed: Cell<Option<GameId>>,
}

impl State {
    pub fn new(folder: &Path) -> Self {
        Self {
            folder: folder.to_owned(),
            worker: Worker::default(),
            jobs: Cell::new(0),
            doomed: Cell::default(),
        }
    }
}

pub fn connect(app: &Rc<App>) {
    let data = app.ui.global::<Data>();
    data.on_export_backup(bind!(app, || pick_outlet(app, Export::Backup)));
    data.on_export_csv(bind!(app, || pick_outlet(app, Export::Csv)));
    data.on_import_backup(bind!(app, || app.platform.pick_backup(app.mail.reply(restore))));
    data.on_confirm(bind!(app, || {
        let chosen = match app.ui.global::<Data>().get_asking() {
            Asking::Reset => Some(Edit::Reset),
            Asking::Delete => app.data.doomed.take().map(Edit::Delete),
            Asking::Close | Asking::Nothing => None,
        };
        if let Some(chosen) = chosen {
            edit(app, || Ok(chosen));
        }
    }));
}

pub fn ask_to_delete(app: &App, id: GameId) {
    app.data.doomed.set(Some(id));
    app.ui.global::<Data>().set_asking(Asking::Delete);
    app.ui.global::<Nav>().set_menu_open(true);
}

pub fn restore(app: &Rc<App>, offer: Offer) {
    let Offer::File(fetch) = offer else { return notices::toast(app, ToastKind::NoFileDialog, "") };
    edit(app, || {
        let backup = Backup::read((*fetch()?).as_ref()).map_err(|cause| cause.to_string())?;
        Ok(Edit::Merge(Box::new(backup)))
    });
}

pub fn export(app: &Rc<App>, what: Export, outlet: Outlet) {
    let Outlet::File(deliver) = outlet else {
        return notices::toast(app, ToastKind::NoFileDialog, "");
    };
    let (folder, archive) = (app.data.folder.clone(), app.session.borrow().archive());
    let job = move || {
        let omissions = RefCell::new(Omissions::default());
        deliver(&|path| {
            let written = match what {
                Export::Backup => backup::export(&folder, path),
                Export::Csv => solves::export(&folder, path),
            };
            written.map(|lacking| _ = omissions.replace(lacking)).map_err(|it| it.to_string())
        })?;
        if omissions.borrow().damaged_history {
            archive.mend();
        }
        Ok(omissions.into_inner())
    };
    busy(app, job, |app, outcome: Result<Omissions, String>| {
        nav::arrive(app);
        match outcome.map(|omissions| notices::list_omissions(app, omissions)) {
            Ok(()) if notices::is_unsaved(app) => {
                notices::toast(app, ToastKind::ExportedInPart, "")
            }
            Ok(()) => notices::toast(app, ToastKind::Exported, ""),
            Err(cause) => notices::toast(app, ToastKind::ExportFailed, &cause),
        }
    });
}

fn pick_outlet(app: &App, what: Export) {
    let extension = if what == Export::Backup { "zip" } else { "csv" };
    let name = format!("huarong-{}.{extension}", app.now().date.date_naive());
    app.platform.pick_outlet(
        what,
        &name,
        app.mail.reply(move |app, outlet| export(app, what, outlet)),
    );
}

/// Makes the edit that `prepare` comes up with, and takes over the folder as that leaves it.
fn edit(app: &Rc<App>, prepare: impl FnOnce() -> Result<Edit, String> + Send + 'static) {
    let archive = app.session.borrow().archive();
    let job = move || {
        let edit = prepare().map_err(|cause| (ToastKind::ImportFailed, cause))?;
        let merging = matches!(edit, Edit::Merge(_));
        let edited =
            archive.edit(edit).map_err(|cause| (ToastKind::EditFailed, cause.to_string()))?;
        Ok((edited, merging))
    };
    busy(app, job, |app, outcome| match outcome {
        Ok((Edited { saved, added }, merging)) => {
            app.change(|session, _| session.adopt(saved));
            settings::show(app);
            pictures::board::forget(app);
            sliding::par::catch_up(app);
            nav::arrive(app);
            if merging {
                let data = app.ui.global::<Data>();
                data.set_results(added.results as i32);
                data.set_games(added.games as i32);
                data.set_passed_over(added.passed_over as i32);
                data.set_photos(added.photos as i32);
                notices::toast(app, ToastKind::Restored, "");
            }
        }
        Err((kind, cause)) => {
            nav::arrive(app);
            notices::toast(app, kind, &cause);
        }
    });
}

/// Does `job` once everything is on disk. Until it is done the player can change nothing.
fn busy<T: Send + 'static>(
    app: &Rc<App>,
    job: impl FnOnce() -> T + Send + 'static,
    finish: impl FnOnce(&Rc<App>, T) + Send + 'static,
) {
    nav::close_menu(app);
    app.suspend();
    app.save();
    app.data.jobs.update(|jobs| jobs + 1);
    app.ui.global::<Data>().set_busy(true);
    let archive = app.session.borrow().archive();
    let job = move |(): &mut ()| {
        archive.flush().ok();
        job()
    };
    let finish = |app: &Rc<App>, outcome| {
        release(app);
        finish(app, outcome);
    };
    app.data.worker.run_or(app, job, finish, |app| {
        release(app);
        nav::arrive(app);
    });
}

fn release(app: &App) {
    app.data.jobs.update(|jobs| jobs - 1);
    app.ui.global::<Data>().set_busy(app.data.jobs.get() > 0);
}
