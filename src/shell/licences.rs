//! The list of licences, and the text of each.

use huarong_view::show::model;
use huarong_view::ui::{LicenceRow, Licences, Screen};
use huarong_view::{Context, Effect, forward};

use crate::licences::notices;

pub fn connect(cx: &Context) {
    let shown = cx.global::<Licences>();
    shown.on_list(forward!(cx, => list(cx)));
    shown.on_read(forward!(cx, index => read(cx, index as usize)));
}

fn list(cx: &Context) {
    let rows = notices().map(|notice| {
        let mut names = notice.subject.split(", ");
        let subject = names.next().unwrap_or_default().into();
        LicenceRow { subject, others: names.count() as i32, licence: notice.licence.into() }
    });
    cx.global::<Licences>().set_rows(model(rows));
    cx.emit(Effect::Go(Screen::Licences));
}

fn read(cx: &Context, index: usize) {
    let Some(notice) = notices().nth(index) else { return };
    let shown = cx.global::<Licences>();
    shown.set_title(notice.licence.into());
    shown.set_paragraphs(model(
        [notice.subject.into()].into_iter().chain(notice.paragraphs().into_iter().map(Into::into)),
    ));
    cx.emit(Effect::Go(Screen::Licence));
}
