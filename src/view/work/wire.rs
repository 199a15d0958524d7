//! Jobs as bytes, for another instance of the same WebAssembly module. A function has the same
//! address in both instances.

#![allow(unsafe_code, reason = "a function's address is turned back into the function")]

use std::any::Any;
use std::mem::transmute;

use huarong_core::lang::{ENGLISH, Language};
use huarong_core::play::Games;
use huarong_core::store::format::with_games;

use super::{Plain, Toolbox, Tools};

/// What the other instance holds between its jobs.
pub struct Helper {
    pub toolbox: Toolbox,
    pub news: fn(Vec<u8>),
    pub kept: Box<dyn Any>,
}

type Entry = unsafe fn(&mut Helper, usize, &'static Language, &[u8]) -> Vec<u8>;

pub(super) fn encode(value: &impl Plain) -> Vec<u8> {
    postcard::to_stdvec(value).expect("plain data")
}

pub(super) fn decode<T: Plain>(games: Games, bytes: &[u8]) -> T {
    with_games(games, || postcard::from_bytes(bytes)).expect("what this module encoded")
}

/// In a debug build, encodes and decodes `value` as if it were sent to a Web Worker. The tests thereby prove that every
/// job's data can be sent. A file that a system hands over cannot be encoded, and never has to be.
pub(super) fn rehearse<T: Plain>(games: Games, value: T) -> T {
    if !cfg!(debug_assertions) {
        return value;
    }
    match postcard::to_stdvec(&value) {
        Err(postcard::Error::SerdeSerCustom) => value,
        bytes => decode(games, &bytes.expect("plain data")),
    }
}

pub(super) fn request<S: Default + 'static, I: Plain, O: Plain>(
    work: fn(&mut Tools<S>, I) -> O,
    input: &I,
    language: &Language,
) -> Vec<u8> {
    let entry: Entry = enter::<S, I, O>;
    [encode(&(entry as usize, work as usize, language.id.to_owned())), encode(input)].concat()
}

/// Does the job in `request`, and returns its answer.
///
/// # Safety
///
/// `request` must come from an instance of this very module.
pub unsafe fn carry_out(helper: &mut Helper, request: &[u8]) -> Vec<u8> {
    let ((entry, work, language), input): ((usize, usize, &str), _) =
        postcard::take_from_bytes(request).expect("a request");
    let language = Language::with_id(language).unwrap_or(&ENGLISH);
    // SAFETY: `request` wrote an `Entry` here, and beside it the function that this entry expects.
    unsafe { transmute::<usize, Entry>(entry)(helper, work, language, input) }
}

/// # Safety
///
/// `work` must be the address of a `fn(&mut Tools<S>, I) -> O`.
unsafe fn enter<S: Default + 'static, I: Plain, O: Plain>(
    Helper { toolbox, news, kept }: &mut Helper,
    work: usize,
    language: &'static Language,
    input: &[u8],
) -> Vec<u8> {
    // SAFETY: the caller's promise.
    let work = unsafe { transmute::<usize, fn(&mut Tools<S>, I) -> O>(work) };
    if !kept.is::<S>() {
        *kept = Box::new(S::default());
    }
    let kept = kept.downcast_mut().expect("just seen to");
    // `stop` is never true here, because the host kills an instance whose job is no longer wanted.
    let mut tools = Tools { kept, stop: &|| false, toolbox, news, language };
    let input = decode(tools.kinds, input);
    encode(&work(&mut tools, input))
}
