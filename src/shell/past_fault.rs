//! Telling the player that the last run met a fault, and offering its report.

use huarong_core::fault_report;
use huarong_view::ui::{Notices, WarningKind};
use huarong_view::{Worker, bind, links};

use super::Cx;
use super::notices::NoticeBoard;

pub struct PastFault {
    report: Option<String>,
    remover: Worker,
}

impl PastFault {
    pub fn new(cx: &Cx, notices: &NoticeBoard) -> Self {
        let report = fault_report::read(&*cx.toolbox.disk);
        if report.is_some() {
            notices.warn(WarningKind::PastFault, "", "");
        }
        cx.global::<Notices>().on_send_report(bind!(cx, |shell| shell.past_fault.send(cx)));
        Self { report, remover: Worker::default() }
    }

    /// Removes the report once the player has dealt with it, so that later launches do not offer it.
    pub fn discard(&self, cx: &Cx) {
        let (disk, report) = (cx.toolbox.disk.clone(), self.report.clone().unwrap_or_default());
        self.remover.ask(cx, move || fault_report::discard(&*disk, &report), |_, _, ()| ());
    }

    fn send(&self, cx: &Cx) {
        let Some(report) = &self.report else { return };
        links::share(cx, report.clone(), cx.words().invoke_report_copied());
        self.discard(cx);
    }
}
