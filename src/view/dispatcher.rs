//! Runs one call at a time, so that nothing is ever borrowed twice.

use std::cell::{OnceCell, RefCell};
use std::collections::VecDeque;
use std::rc::{Rc, Weak};

use crate::Context;

/// Boxed, because otherwise the dispatcher would be compiled again for every callback.
pub type Call = Box<dyn FnOnce(&mut Context)>;
type Settle = Box<dyn Fn(&mut Context)>;

pub struct Dispatcher {
    cx: RefCell<Context>,
    /// Callbacks that Slint has fired from inside another call, such as when the focus moves.
    waiting: RefCell<VecDeque<Call>>,
    settle: OnceCell<Settle>,
}

impl Dispatcher {
    pub fn new(context: impl FnOnce(Weak<Self>) -> Context) -> Rc<Self> {
        let (waiting, settle) = Default::default();
        Rc::new_cyclic(|this| Self { cx: context(this.clone()).into(), waiting, settle })
    }

    /// From now on, runs `settle` after every call, to carry out that call's effects.
    pub fn settle_with(&self, settle: impl Fn(&mut Context) + 'static) {
        self.settle.get_or_init(|| Box::new(settle));
    }

    /// Runs `call` now. If another call is in progress, `call` runs as soon as that has returned.
    pub fn post(&self, call: Call) {
        self.waiting.borrow_mut().push_back(call);
        if let Ok(mut cx) = self.cx.try_borrow_mut() {
            self.finish(&mut cx);
        }
    }

    /// As [`Self::post`], but does nothing if the app has closed.
    pub fn post_to(this: &Weak<Self>, call: Call) {
        if let Some(this) = this.upgrade() {
            this.post(call);
        }
    }

    /// Runs `call` now, and returns its answer. Only the event loop may do this, because no other
    /// call may be in progress.
    pub fn with<T>(&self, call: impl FnOnce(&mut Context) -> T) -> T {
        let mut cx = self.cx.borrow_mut();
        let answer = call(&mut cx);
        self.settle.get().inspect(|settle| settle(&mut cx));
        self.finish(&mut cx);
        answer
    }

    fn finish(&self, cx: &mut Context) {
        for call in std::iter::from_fn(|| self.waiting.borrow_mut().pop_front()) {
            call(cx);
            self.settle.get().inspect(|settle| settle(cx));
        }
    }
}
