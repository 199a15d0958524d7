//! Telling the player that the last run met a fault, and offering its report.

use std::sync::Arc;

use huarong_core::fault_report;
use huarong_core::store::Disk;
use huarong_view::ui::{Notices, WarningKind};
use huarong_view::{Worker, bind, clipboard};

use super::Cx;
use super::notices::NoticeBoard;

pub struct PastFault {
    report: Option<String>,
    disk: Arc<dyn Disk>,
    remover: Worker,
}

impl PastFault {
    pub fn new(cx: &Cx, disk: Arc<dyn Disk>, notices: &NoticeBoard) -> Self {
        let report = fault_report::read(&*disk);
        if report.is_some() {
            notices.warn(WarningKind::PastFault, "", "");
        }
        cx.global::<Notices>().on_send_report(bind!(cx, |shell| shell.past_fault.send(cx)));
        Self { report, disk, remover: Worker::default() }
    }

    /// The player has seen to the report, so later launches do not offer it.
    pub fn discard(&self, cx: &Cx) {
        let (disk, report) = (self.disk.clone(), self.report.clone().unwrap_or_default());
        self.remover.run(cx, move |()| fault_report::discard(&*disk, &report), |_, _, ()| ());
    }

    fn send(&self, cx: &Cx) {
        let Some(report) = &self.report else { return };
        if !cx.platform.share(report) {
            clipboard::put(cx, report.clone(), cx.words().invoke_report_copied());
        }
        self.discard(cx);
    }
}
