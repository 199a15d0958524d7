//! Calls that take turns at some state, so that it is never borrowed twice.

use std::cell::RefCell;
use std::collections::VecDeque;

type Call<S> = Box<dyn FnOnce(&mut S)>;

pub struct Inbox<S> {
    state: RefCell<S>,
    waiting: RefCell<VecDeque<Call<S>>>,
}

impl<S> Inbox<S> {
    pub fn new(state: S) -> Self {
        Self { state: state.into(), waiting: RefCell::default() }
    }

    /// Makes `call` now or, if this comes from inside another call, as soon as that has returned.
    pub fn post(&self, call: Call<S>) {
        self.waiting.borrow_mut().push_back(call);
        if let Ok(mut state) = self.state.try_borrow_mut() {
            self.work_off(&mut state);
        }
    }

    /// Makes `call` now, for its answer. Only the event loop may: it is inside no other call.
    pub fn with<T>(&self, call: impl FnOnce(&mut S) -> T) -> T {
        let mut state = self.state.borrow_mut();
        let answer = call(&mut state);
        self.work_off(&mut state);
        answer
    }

    fn work_off(&self, state: &mut S) {
        let next = || self.waiting.borrow_mut().pop_front();
        std::iter::from_fn(next).for_each(|call| call(state));
    }
}
