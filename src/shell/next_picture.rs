//! Going on from a finished picture to another.

use std::vec::IntoIter;

use huarong_core::picture::{Framing, PictureId, art};
use huarong_core::play::AnyMode;
use huarong_view::ui::Current;
use huarong_view::{Job, Worker, actions, bind};

use super::Cx;

pub struct NextPicture {
    finder: Worker,
}

impl NextPicture {
    pub fn new(cx: &Cx) -> Self {
        cx.global::<Current>().on_next_picture(bind!(cx, |shell| shell.next_picture.go_on(cx)));
        Self { finder: Worker::default() }
    }

    pub fn cancel(&self) {
        self.finder.cancel();
    }

    /// Opens the next picture. After a photo come the player's other photos, and then the built-in pictures. Pictures
    /// that were never finished come first.
    fn go_on(&self, cx: &Cx) {
        let (session, library) = (cx.session(), cx.toolbox.library.clone());
        let Some(Framing { id, .. }) = session.game().options.picture.clone() else { return };
        let (mode, kind) = (session.mode().clone(), session.mode().kind());
        let finished: Vec<PictureId> =
            session.summary().pictures_of(kind).map(|(id, _)| id.clone()).collect();
        let line_up = move || {
            let photos = if art::find(&id).is_some() { Vec::new() } else { library.list() };
            let mut all: Vec<PictureId> = photos.into_iter().chain(art::ids()).collect();
            let after = all.iter().position(|it| *it == id).map_or(0, |index| index + 1);
            all.rotate_left(after);
            all.retain(|it| *it != id);
            all.sort_by_key(|it| finished.contains(it));
            all.into_iter()
        };
        self.finder.ask(cx, line_up, |shell, cx, all| shell.next_picture.open(cx, mode, all));
    }

    /// Opens the first of the `pictures` that can be read.
    fn open(&self, cx: &mut Cx, mode: AnyMode, mut pictures: IntoIter<PictureId>) {
        let Some(id) = pictures.next() else { return };
        let measure =
            Job::new((id.clone(), mode.kind().takes_its_shape()), |tools, (id, shaped)| {
                Some(if shaped { tools.library.open_kept(&id)?.aspect() } else { 1.0 })
            });
        self.finder.run(cx, measure.opening(&id), |shell, cx, aspect| match aspect {
            Some(aspect) => actions::switch(cx, |session, now| {
                session.open_picture(mode, Framing::centred(id), aspect, now)
            }),
            None => shell.next_picture.open(cx, mode, pictures),
        });
    }
}
