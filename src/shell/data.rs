//! Backups, the CSV file, and deleting results.

use std::io;
use std::sync::Arc;

use super::current;
use super::notices::NoticesView;
use crate::platform::{Export, ExportTarget, ImportSource};
use crate::session::Session;
use crate::store::backup::{self, Backup, Stakes};
use crate::store::{Added, Counts, Disk, Edit, Edited, Import, Omissions, solves};
use crate::view::ui::{Data, Dialog};
use crate::view::{Context, Event, Request, View, Worker, bind, cause, forward};

pub struct DataView {
    disk: Arc<dyn Disk>,
    worker: Worker,
    /// The import that left out what was deleted here, while the player may bring that back.
    offered: Option<Box<Import>>,
}

impl View for DataView {
    fn hear(&mut self, event: &Event, _: &mut Context) {
        self.offered.take_if(|_| matches!(event, Event::Left(_)));
    }
}

impl DataView {
    pub fn new(cx: &Context, disk: Arc<dyn Disk>) -> Self {
        let shown = cx.global::<Data>();
        shown.on_export_backup(forward!(cx, => Self::pick_target(cx, Export::Backup)));
        shown.on_export_csv(forward!(cx, => Self::pick_target(cx, Export::Csv)));
        let pick = forward!(cx, => cx.platform.pick_backup(cx.mail.reply(Self::restore)));
        shown.on_import_backup(pick);
        shown.on_reset(bind!(cx, |view| view.edit(cx, || Ok(Edit::Reset))));
        shown.on_bring_back(bind!(cx, |view| view.offered.take().map(|mut import| {
            import.brings_back = true;
            view.edit(cx, || Ok(Edit::Merge(import)));
        })));
        Self { disk, worker: Worker::default(), offered: None }
    }

    pub fn restore(&mut self, cx: &mut Context, source: ImportSource) {
        let (ImportSource::File(fetch), games) = (source, cx.games) else {
            return cx.toast(cx.words().invoke_no_file_dialog());
        };
        let now = cx.now().date;
        self.edit(cx, move || {
            let backup = Backup::read(games, (*fetch()?).as_ref()).map_err(io::Error::other)?;
            Ok(Edit::Merge(Box::new(Import { backup, brings_back: false, now })))
        });
    }

    pub fn export(&mut self, cx: &mut Context, what: Export, target: ExportTarget) {
        let ExportTarget::File(deliver) = target else {
            return cx.toast(cx.words().invoke_no_file_dialog());
        };
        let (games, disk, archive) = (cx.games, self.disk.clone(), cx.session().archive());
        let job = move |unsaved| {
            let mut omissions = Omissions::default();
            let delivered = deliver(&mut |path, replaces| {
                omissions = match what {
                    Export::Backup => {
                        backup::export(games, disk.clone(), path, Stakes { replaces, unsaved })?
                    }
                    Export::Csv => solves::export(games, disk.clone(), path)?,
                };
                Ok(())
            });
            if omissions.damaged_history {
                archive.mend();
            }
            delivered.map(|()| (omissions, unsaved))
        };
        self.run(cx, job, |_, cx, outcome| match outcome {
            Ok((omissions, unsaved)) => {
                cx.call(move |view: &mut NoticesView, cx| view.exported(cx, omissions, unsaved))
            }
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
        let job = move |_| prepare().map(|edit| archive.edit(edit));
        self.run(cx, job, |view, cx, outcome| match outcome {
            Ok(Ok(Edited { saved, edit, outcome })) => {
                cx.change_unseen(|session, _| session.adopt(saved));
                cx.tell(Event::Reloaded);
                match (edit, outcome) {
                    (Edit::Merge(import), Ok(added)) => view.announce(cx, import, added),
                    (_, Ok(_)) => {}
                    (_, Err(error)) => cx.toast(cx.words().invoke_edit_failed(cause(cx, &error))),
                }
            }
            Ok(Err(error)) => cx.toast(cx.words().invoke_edit_failed(cause(cx, &error))),
            Err(error) => cx.toast(cx.words().invoke_import_failed(cause(cx, &error))),
        });
    }

    /// Says what an import has added, and offers what it has left out.
    fn announce(&mut self, cx: &Context, import: Box<Import>, added: Added) {
        let numbers =
            |Counts { results, games, photos }| [results, games, photos].map(|count| count as i32);
        let [results, games, photos] = numbers(added.new);
        let merged = cx.words().invoke_merged(results, games, photos, added.set_aside as i32);
        if added.left_out == Counts::default() {
            return cx.toast(merged);
        }
        let [results, games, photos] = numbers(added.left_out);
        cx.global::<Data>()
            .set_subject(merged + "\n" + &cx.words().invoke_left_out(results, games, photos));
        cx.call(|view: &mut Self, cx| {
            view.offered = Some(import);
            current::suspend(cx);
            cx.ask(Request::Dialog(Dialog::BringBack));
        });
    }

    fn pick_target(cx: &Context, what: Export) {
        let name = format!("huarong-{}.{}", cx.now().date.date_naive(), what.extension());
        let reply = cx.mail.reply(move |view: &mut Self, cx, target| view.export(cx, what, target));
        cx.platform.pick_export_target(what, &name, reply);
    }

    /// Does `job` once all is on disk, and tells it if some could not be saved. Meanwhile the player
    /// can change nothing.
    fn run<T: Send + 'static>(
        &self,
        cx: &mut Context,
        job: impl FnOnce(bool) -> T + Send + 'static,
        finish: fn(&mut Self, &mut Context, T),
    ) {
        if cx.session().is_waiting() {
            return;
        }
        cx.close_dialog();
        current::suspend(cx);
        cx.change_unseen(Session::begin_file_job);
        cx.global::<Data>().set_busy(true);
        let archive = cx.session().archive();
        let job = move |(): &mut ()| job(archive.flush().is_err());
        let finish = move |view: &mut Self, cx: &mut Context, outcome| {
            view.release(cx);
            finish(view, cx, outcome);
        };
        self.worker.run_or(cx, job, finish, Self::release);
    }

    fn release(&mut self, cx: &mut Context) {
        cx.change_unseen(|session, _| session.end_file_job());
        cx.global::<Data>().set_busy(cx.session().has_file_job());
        cx.ask(Request::Refresh);
    }
}
