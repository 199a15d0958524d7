//! Backups, the CSV file, and deleting results.

use huarong_core::session::Session;
use huarong_core::store::{Added, Counts};
use huarong_view::platform::{Export, ExportTarget, ImportSource};
use huarong_view::ui::{Data, Dialog, WarningKind};
use huarong_view::work::{Plain, Reads};
use huarong_view::{Effect, Job, Worker, bind};

use super::file_work::{self, Offered, Outcome, Wish};
use super::{Cx, Shell};

pub struct FileJobs {
    worker: Worker<Offered>,
    /// The worker keeps an import, from which the player may bring back what was deleted here.
    has_offer: bool,
}

impl FileJobs {
    pub fn new(cx: &Cx) -> Self {
        let shown = cx.global::<Data>();
        shown.on_export_backup(bind!(cx, |_| pick_target(cx, Export::Backup)));
        shown.on_export_csv(bind!(cx, |_| pick_target(cx, Export::Csv)));
        shown.on_import_backup(bind!(cx, |_| cx.platform.pick_backup(cx.reply(Shell::restore))));
        shown.on_reset(bind!(cx, |shell| shell.edit(cx, Wish::Reset)));
        shown.on_bring_back(bind!(cx, |shell| if shell.data.has_offer {
            shell.edit(cx, Wish::BringBack);
        }));
        Self { worker: Worker::default(), has_offer: false }
    }

    /// Withdraws the offer, and frees the import that the worker keeps, unless that would cancel a file job.
    pub fn withdraw_offer(&mut self, cx: &Cx) {
        self.has_offer = false;
        if !cx.session().has_file_job() {
            self.worker.clear();
        }
    }
}

impl Shell {
    pub fn restore(&mut self, cx: &mut Cx, source: ImportSource) {
        match source {
            ImportSource::NoDialog => cx.toast(cx.words().invoke_no_file_dialog()),
            _ => self.edit(cx, Wish::Merge(source, cx.now().date)),
        }
    }

    pub fn export(&mut self, cx: &mut Cx, what: Export, target: ExportTarget) {
        if let ExportTarget::NoDialog = target {
            return cx.toast(cx.words().invoke_no_file_dialog());
        }
        let reads = if what == Export::Backup { Reads::Everything } else { Reads::Folder };
        let job = Job::new((what, target), file_work::export).reading(reads);
        self.run_file_job(cx, job, |shell, cx, outcome| {
            shell.end_file_job(cx);
            match outcome {
                Ok((omissions, unsaved)) => shell.notices.exported(cx, omissions, unsaved),
                Err(cause) => cx.toast(cx.words().invoke_export_failed(cause.into())),
            }
        });
    }

    /// Makes the edit, and then reloads the session from the folder.
    pub fn edit(&mut self, cx: &mut Cx, wish: Wish) {
        let job = Job::new(wish, file_work::edit).reading(Reads::Folder);
        self.run_file_job(cx, job, |shell, cx, outcome| {
            let archive = cx.session().archive();
            let has_begun = !matches!(outcome, Outcome::Refused(_) | Outcome::BadBackup(_));
            let reload = move || has_begun.then(|| archive.reload()).flatten();
            let adopt = |shell: &mut Self, cx: &mut Cx, saved| {
                shell.end_file_job(cx);
                if let Some(saved) = saved {
                    cx.change_unseen(|session, _| session.adopt(saved));
                    shell.reloaded(cx);
                }
                shell.announce(cx, outcome);
            };
            shell.data.worker.ask_or(cx, reload, adopt, Self::end_file_job);
        });
    }

    fn announce(&mut self, cx: &Cx, outcome: Outcome) {
        match outcome {
            Outcome::Done => {}
            Outcome::Merged(added) => self.announce_import(cx, added),
            Outcome::Failed(cause) | Outcome::Refused(cause) => {
                cx.toast(cx.words().invoke_edit_failed(cause.into()));
            }
            Outcome::BadBackup(cause) => cx.toast(cx.words().invoke_import_failed(cause.into())),
        }
    }

    /// Tells the player what an import has added, and offers to bring back what it has left out.
    fn announce_import(&mut self, cx: &Cx, added: Added) {
        self.notices.withdraw(WarningKind::CarryOver);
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
        self.data.has_offer = true;
        cx.emit(Effect::Suspend);
        cx.emit(Effect::Dialog(Dialog::BringBack));
    }

    /// Saves, and runs `job`. The player can change nothing until `finish` has ended the file job.
    fn run_file_job<I: Plain, O: Plain>(
        &mut self,
        cx: &mut Cx,
        job: Job<Offered, I, O>,
        finish: fn(&mut Self, &mut Cx, O),
    ) {
        if cx.session().is_waiting() {
            return;
        }
        self.data.has_offer = false;
        cx.close_dialog();
        self.suspend(cx);
        cx.change_unseen(Session::begin_file_job);
        cx.global::<Data>().set_busy(true);
        self.data.worker.run_or(cx, job, finish, Self::end_file_job);
    }

    fn end_file_job(&mut self, cx: &mut Cx) {
        cx.change_unseen(|session, _| session.end_file_job());
        cx.global::<Data>().set_busy(cx.session().has_file_job());
        cx.emit(Effect::Refresh);
        self.follow_waiting_link(cx);
    }
}

fn pick_target(cx: &Cx, what: Export) {
    let name = format!("huarong-{}.{}", cx.now().date.date_naive(), what.extension());
    let reply = cx.reply(move |shell, cx, target| shell.export(cx, what, target));
    cx.platform.pick_export_target(what, &name, reply);
}
