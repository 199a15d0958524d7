//! Backups, the CSV file, and deleting results.

use std::io;
use std::path::{Path, PathBuf};

use super::current;
use super::notices::NoticesView;
use crate::platform::{Export, ExportTarget, ImportSource};
use crate::session::Session;
use crate::store::backup::{self, Backup};
use crate::store::{Added, Edit, Edited, Omissions, solves};
use crate::view::ui::Data;
use crate::view::{Context, Event, Request, View, Worker, bind, cause, forward};

pub struct DataView {
    folder: PathBuf,
    worker: Worker,
}

impl View for DataView {}

impl DataView {
    pub fn new(cx: &Context, folder: &Path) -> Self {
        let shown = cx.global::<Data>();
        shown.on_export_backup(forward!(cx, => Self::pick_target(cx, Export::Backup)));
        shown.on_export_csv(forward!(cx, => Self::pick_target(cx, Export::Csv)));
        let pick = forward!(cx, => cx.platform.pick_backup(cx.mail.reply(Self::restore)));
        shown.on_import_backup(pick);
        shown.on_reset(bind!(cx, |view| view.edit(cx, || Ok(Edit::Reset))));
        Self { folder: folder.to_owned(), worker: Worker::default() }
    }

    pub fn restore(&mut self, cx: &mut Context, source: ImportSource) {
        let (ImportSource::File(fetch), games) = (source, cx.games) else {
            return cx.toast(cx.words().invoke_no_file_dialog());
        };
        self.edit(cx, move || {
            let backup = Backup::read(games, (*fetch()?).as_ref()).map_err(io::Error::other)?;
            Ok(Edit::Merge(Box::new(backup)))
        });
    }

    pub fn export(&mut self, cx: &mut Context, what: Export, target: ExportTarget) {
        let ExportTarget::File(deliver) = target else {
            return cx.toast(cx.words().invoke_no_file_dialog());
        };
        let (games, folder, archive) = (cx.games, self.folder.clone(), cx.session().archive());
        let write = if what == Export::Backup { backup::export } else { solves::export };
        let job = move || {
            let mut omissions = Omissions::default();
            deliver(&mut |path| write(games, &folder, path).map(|lacking| omissions = lacking))?;
            if omissions.damaged_history {
                archive.mend();
            }
            Ok(omissions)
        };
        self.run(cx, job, |cx, outcome: io::Result<Omissions>| match outcome {
            Ok(omissions) => cx.call(|view: &mut NoticesView, cx| view.exported(cx, omissions)),
            Err(error) => cx.toast(cx.words().invoke_export_failed(cause(cx, &error))),
        });
    }

    /// Makes the edit that `prepare` comes up with, and takes over the folder as that leaves it.
    pub fn edit(
        &mut self,
        cx: &mut Context,
        prepare: impl FnOnce() -> io::Result<Edit> + Send + 'static,
    ) {
        let archive = cx.session().archive();
        let job =
            move || prepare().map(|edit| (matches!(edit, Edit::Merge(_)), archive.edit(edit)));
        self.run(cx, job, |cx, outcome| match outcome {
            Ok((merging, Ok(Edited { saved, added }))) => {
                cx.change_unseen(|session, _| session.adopt(saved));
                cx.tell(Event::Reloaded);
                if merging {
                    let Added { results, games, photos, passed_over } = added;
                    let [results, games, photos, left] =
                        [results, games, photos, passed_over].map(|count| count as i32);
                    cx.toast(cx.words().invoke_merged(results, games, photos, left));
                }
            }
            Ok((_, Err(error))) => cx.toast(cx.words().invoke_edit_failed(cause(cx, &error))),
            Err(error) => cx.toast(cx.words().invoke_import_failed(cause(cx, &error))),
        });
    }

    fn pick_target(cx: &Context, what: Export) {
        let name = format!("huarong-{}.{}", cx.now().date.date_naive(), what.extension());
        let reply = cx.mail.reply(move |view: &mut Self, cx, target| view.export(cx, what, target));
        cx.platform.pick_export_target(what, &name, reply);
    }

    /// Does `job` once everything is on disk. Until it is done the player can change nothing.
    fn run<T: Send + 'static>(
        &self,
        cx: &mut Context,
        job: impl FnOnce() -> T + Send + 'static,
        finish: fn(&mut Context, T),
    ) {
        cx.close_dialog();
        current::suspend(cx);
        cx.change_unseen(Session::begin_file_job);
        cx.global::<Data>().set_busy(true);
        let archive = cx.session().archive();
        let job = move |(): &mut ()| {
            archive.flush().ok();
            job()
        };
        let finish = move |view: &mut Self, cx: &mut Context, outcome| {
            view.release(cx);
            finish(cx, outcome);
        };
        self.worker.run_or(cx, job, finish, Self::release);
    }

    fn release(&mut self, cx: &mut Context) {
        cx.change_unseen(|session, _| session.end_file_job());
        cx.global::<Data>().set_busy(cx.session().has_file_job());
        cx.ask(Request::Refresh);
    }
}
