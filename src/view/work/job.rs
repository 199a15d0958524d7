//! A slow job, as a function and its input.

use huarong_core::picture::PictureId;
use huarong_core::store::{Library, format};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Tools, wire};
use crate::{Scope, Sender};

/// Data that can be copied to a Web Worker and back. It must not skip or flatten a field when it is serialised.
pub trait Plain: Serialize + DeserializeOwned + Send + 'static {}
impl<T: Serialize + DeserializeOwned + Send + 'static> Plain for T {}

/// What a job reads of the data folder. A Web Worker is lent those files and no others.
#[derive(PartialEq)]
pub enum Reads {
    Nothing,
    /// The files whose names begin with one of these.
    Files(Vec<String>),
    /// Every file, but only the names of the photos.
    Folder,
    Everything,
}

/// A job with the input `I` and the output `O`. Its worker keeps an `S` from one job to the next.
pub struct Job<S, I, O> {
    pub(super) input: I,
    pub(super) work: fn(&mut Tools<S>, I) -> O,
    pub(super) reads: Reads,
    pub(super) news: Option<Sender<Vec<u8>>>,
}

impl<S, I: Plain, O: Plain> Job<S, I, O> {
    pub fn new(input: I, work: fn(&mut Tools<S>, I) -> O) -> Self {
        Self { input, work, reads: Reads::Nothing, news: None }
    }

    pub fn reading(self, reads: Reads) -> Self {
        Self { reads, ..self }
    }

    pub fn reading_history(self) -> Self {
        self.reading(Reads::Files(vec![format::HISTORY.into()]))
    }

    /// Declares that the job opens `picture`, which may be a photo.
    pub fn opening(self, picture: &PictureId) -> Self {
        self.reading(Reads::Files(Library::files_of(picture)))
    }

    /// Calls `take` with whatever the job [tells](Tools::tell) while it runs.
    pub fn telling<C: 'static, N: Plain>(
        self,
        cx: &Scope<C>,
        take: fn(&mut C, &mut Scope<C>, N),
    ) -> Self {
        let ((sender, receiver), handle) = (cx.mail.channel(), cx.handle());
        cx.mail.listen(receiver, move |cx, bytes: Vec<u8>| {
            let news = wire::decode(cx.toolbox.kinds, &bytes);
            handle.call(cx, |this, cx| take(this, cx, news));
        });
        Self { news: Some(sender), ..self }
    }
}
