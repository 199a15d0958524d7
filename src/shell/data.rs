//! Backups, the CSV file, and deleting results.

use std::io;
use std::sync::Arc;

use huarong_core::lang::cause;
use huarong_core::session::Session;
use huarong_core::store::backup::{self, Backup, Stakes};
use huarong_core::store::{Added, Counts, Disk, Edit, Edited, Import, Omissions, solves};
use huarong_games::kinds;
use huarong_view::platform::{Export, ExportTarget, ImportSource};
use huarong_view::ui::{Data, Dialog};
use huarong_view::{Effect, Worker, bind};

use super::{Cx, Shell};

pub struct FileJobs {
    disk: Arc<dyn Disk>,
    worker: Worker,
    /// The import that left out what was deleted here, while the player may bring that back.
    offered: Option<Box<Import>>,
}

impl FileJobs {
    pub fn new(cx: &Cx, disk: Arc<dyn Disk>) -> Self {
        let shown = cx.global::<Data>();
        shown.on_export_backup(bind!(cx, |_| pick_target(cx, Export::Backup)));
        shown.on_export_csv(bind!(cx, |_| pick_target(cx, Export::Csv)));
        shown.on_import_backup(bind!(cx, |_| cx.platform.pick_backup(cx.reply(Shell::restore))));
        shown.on_reset(bind!(cx, |shell| shell.edit(cx, || Ok(Edit::Reset))));
        shown.on_bring_back(bind!(cx, |shell| shell.bring_back(cx)));
        Self { disk, worker: Worker::default(), offered: None }
    }

    pub fn withdraw_offer(&mut self) {
        self.offered = None;
    }
}

impl Shell {
    pub fn restore(&mut self, cx: &mut Cx, source: ImportSource) {
        let (ImportSource::File(fetch), games) = (source, kinds()) else {
            return cx.toast(cx.words().invoke_no_file_dialog());
        };
        let now = cx.now().date;
        self.edit(cx, move || {
            let backup = Backup::read(games, (*fetch()?).as_ref()).map_err(io::Error::other)?;
            Ok(Edit::Merge(Box::new(Import { backup, brings_back: false, now })))
        });
    }

    pub fn export(&mut self, cx: &mut Cx, what: Export, target: ExportTarget) {
        let ExportTarget::File(deliver) = target else {
            return cx.toast(cx.words().invoke_no_file_dialog());
        };
        let (games, disk, archive) = (kinds(), self.data.disk.clone(), cx.session().archive());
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
        self.run_file_job(cx, job, |shell, cx, outcome| match outcome {
            Ok((omissions, unsaved)) => shell.notices.exported(cx, omissions, unsaved),
            Err(error) => cx.toast(cx.words().invoke_export_failed(cause(&error).into())),
        });
    }

    /// Makes the edit that `prepare` comes up with, and takes over the folder as that leaves it.
    pub fn edit(
        &mut self,
        cx: &mut Cx,
        prepare: impl FnOnce() -> io::Result<Edit> + Send + 'static,
    ) {
        let archive = cx.session().archive();
        let job = move |_| prepare().map(|edit| archive.edit(edit));
        self.run_file_job(cx, job, |shell, cx, outcome| match outcome {
            Ok(Ok(Edited { saved, edit, outcome })) => {
                cx.change_unseen(|session, _| session.adopt(saved));
                shell.reloaded(cx);
                match (edit, outcome) {
                    (Edit::Merge(import), Ok(added)) => shell.announce_import(cx, import, added),
                    (_, Ok(_)) => {}
                    (_, Err(error)) => {
                        cx.toast(cx.words().invoke_edit_failed(cause(&error).into()))
                    }
                }
            }
            Ok(Err(error)) => cx.toast(cx.words().invoke_edit_failed(cause(&error).into())),
            Err(error) => cx.toast(cx.words().invoke_import_failed(cause(&error).into())),
        });
    }

    /// Imports the last backup again, with what was deleted here.
    fn bring_back(&mut self, cx: &mut Cx) {
        if let Some(mut import) = self.data.offered.take() {
            import.brings_back = true;
            self.edit(cx, || Ok(Edit::Merge(import)));
        }
    }

    /// Says what an import has added, and offers what it has left out.
    fn announce_import(&mut self, cx: &Cx, import: Box<Import>, added: Added) {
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
        self.data.offered = Some(import);
        cx.emit(Effect::Suspend);
        cx.emit(Effect::Dialog(Dialog::BringBack));
    }

    /// Does `job` once all is on disk, and tells it if some could not be saved. Meanwhile the player
    /// can change nothing.
    fn run_file_job<T: Send + 'static>(
        &mut self,
        cx: &mut Cx,
        job: impl FnOnce(bool) -> T + Send + 'static,
        finish: fn(&mut Self, &mut Cx, T),
    ) {
        if cx.session().is_waiting() {
            return;
        }
        cx.close_dialog();
        self.suspend(cx);
        cx.change_unseen(Session::begin_file_job);
        cx.global::<Data>().set_busy(true);
        let archive = cx.session().archive();
        let job = move |(): &mut ()| job(archive.flush().is_err());
        let finish = move |shell: &mut Self, cx: &mut Cx, outcome| {
            shell.end_file_job(cx);
            finish(shell, cx, outcome);
        };
        self.data.worker.run_or(cx, job, finish, Self::end_file_job);
    }

    fn end_file_job(&mut self, cx: &mut Cx) {
        cx.change_unseen(|session, _| session.end_file_job());
        cx.global::<Data>().set_busy(cx.session().has_file_job());
        cx.emit(Effect::Refresh);
    }
}

fn pick_target(cx: &Cx, what: Export) {
    let name = format!("huarong-{}.{}", cx.now().date.date_naive(), what.extension());
    let reply = cx.reply(move |shell, cx, target| shell.export(cx, what, target));
    cx.platform.pick_export_target(what, &name, reply);
}
