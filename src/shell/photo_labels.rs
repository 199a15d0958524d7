//! What each photo is called. The labels are read when the markup first asks for one.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use huarong_core::picture::PictureId;
use huarong_core::store::Label;
use huarong_view::show::{date, text};
use huarong_view::ui::{Gallery, PhotoLabel};
use huarong_view::{Worker, bind};

use super::Cx;

#[derive(Default)]
pub struct PhotoLabels {
    reader: Worker,
    /// The label of every photo that exists or was asked for, by the photo's ID. Shared with the markup's callback,
    /// which has to answer at once.
    labels: Rc<RefCell<HashMap<String, PhotoLabel>>>,
    times_read: i32,
}

impl PhotoLabels {
    pub fn new(cx: &Cx) -> Self {
        let this = Self::default();
        let (labels, read) = (this.labels.clone(), bind!(cx, |shell| shell.photo_labels.read(cx)));
        cx.global::<Gallery>().on_label(move |id, _| {
            let known = labels.borrow().get(id.as_str()).cloned();
            known.unwrap_or_else(|| {
                labels.borrow_mut().insert(id.into(), PhotoLabel::default());
                read();
                PhotoLabel::default()
            })
        });
        this
    }

    /// Reads every label again, unless none has been asked for.
    pub fn read(&self, cx: &Cx) {
        let library = cx.toolbox.library.clone();
        self.reader.cancel();
        if !self.labels.borrow().is_empty() {
            self.reader.ask(
                cx,
                move || library.labels(),
                |shell, cx, found| shell.photo_labels.take(cx, found),
            );
        }
    }

    fn take(&mut self, cx: &Cx, found: Vec<(PictureId, Label)>) {
        let (mut labels, mut counts) = (self.labels.borrow_mut(), HashMap::new());
        labels
            .values_mut()
            .for_each(|label| *label = PhotoLabel { known: true, ..PhotoLabel::default() });
        for (id, label) in found {
            let (name, day) =
                (label.name().filter(|name| cx.platform.can_show(name)), label.added.date_naive());
            let number = counts.entry(name.clone().ok_or(day)).or_insert(0);
            *number += 1;
            labels.insert(
                id.0,
                PhotoLabel { known: true, name: text(name), added: date(day), number: *number },
            );
        }
        drop(labels);
        self.times_read += 1;
        cx.global::<Gallery>().set_labels_read(self.times_read);
    }
}
