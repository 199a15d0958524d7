//! The context of one controller, through which its callbacks, timers and jobs find their way back to it.

use std::cell::RefCell;
use std::ops::{Deref, DerefMut};
use std::rc::{Rc, Weak};

use crate::platform::Reply;
use crate::{Context, Dispatcher, Receiver};

/// Keeps a controller alive. Once the owner is dropped, the controller's callbacks do nothing.
pub struct Owner<C>(Rc<RefCell<C>>);

/// A [`Context`] that knows which controller it was given to.
pub struct Scope<'a, C> {
    cx: &'a mut Context,
    this: Weak<RefCell<C>>,
}

/// A weak reference to a controller, through which to call it later.
pub struct Handle<C> {
    this: Weak<RefCell<C>>,
    dispatcher: Weak<Dispatcher>,
}

type Method<C> = Box<dyn FnOnce(&mut C, &mut Scope<C>)>;

impl<C> Owner<C> {
    pub fn new(cx: &mut Context, build: impl FnOnce(&mut Scope<C>) -> C) -> Self {
        Self(Rc::new_cyclic(|this| build(&mut Scope { cx, this: this.clone() }).into()))
    }

    pub fn call<T>(&self, cx: &mut Context, method: impl FnOnce(&mut C, &mut Scope<C>) -> T) -> T {
        method(&mut self.0.borrow_mut(), &mut Scope { cx, this: Rc::downgrade(&self.0) })
    }
}

impl<C: 'static> Scope<'_, C> {
    pub fn handle(&self) -> Handle<C> {
        Handle { this: self.this.clone(), dispatcher: self.dispatcher.clone() }
    }

    /// Calls `take` with each value that comes to `receiver`.
    pub fn listen<T: 'static>(&self, receiver: Receiver<T>, take: fn(&mut C, &mut Scope<C>, T)) {
        let handle = self.handle();
        self.mail.listen(receiver, move |cx, value| {
            _ = handle.call(cx, |this, cx| take(this, cx, value))
        });
    }

    /// Makes a reply with which the system can answer this controller, later and from any thread.
    pub fn reply<T: Send + 'static>(
        &self,
        take: impl FnOnce(&mut C, &mut Scope<C>, T) + 'static,
    ) -> Reply<T> {
        let handle = self.handle();
        self.mail.reply(move |cx, answer| _ = handle.call(cx, |this, cx| take(this, cx, answer)))
    }
}

impl<C: 'static> Handle<C> {
    /// Calls the controller from outside any other call, as a callback or a timer does.
    pub fn post(&self, method: Method<C>) {
        let handle = self.clone();
        Dispatcher::post_to(&self.dispatcher, Box::new(move |cx| _ = handle.call(cx, method)));
    }

    /// Calls the controller now, and returns its answer. Only the event loop may do this, because no other
    /// call may be in progress.
    pub fn ask<T>(&self, method: impl FnOnce(&mut C, &mut Scope<C>) -> T) -> Option<T> {
        self.dispatcher.upgrade()?.with(|cx| self.call(cx, method))
    }

    /// Calls the controller from inside another call, unless the controller has been dropped.
    pub fn call<T>(
        &self,
        cx: &mut Context,
        method: impl FnOnce(&mut C, &mut Scope<C>) -> T,
    ) -> Option<T> {
        self.this.upgrade().map(|this| Owner(this).call(cx, method))
    }
}

impl<C> Clone for Owner<C> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<C> Clone for Handle<C> {
    fn clone(&self) -> Self {
        Self { this: self.this.clone(), dispatcher: self.dispatcher.clone() }
    }
}

impl<C> Deref for Scope<'_, C> {
    type Target = Context;

    fn deref(&self) -> &Context {
        self.cx
    }
}

impl<C> DerefMut for Scope<'_, C> {
    fn deref_mut(&mut self) -> &mut Context {
        self.cx
    }
}

/// A Slint callback that runs `$body` with the controller of `$cx`, and with that controller's scope.
#[macro_export]
macro_rules! bind {
    ($cx:ident, |$this:pat_param $(, $argument:ident)*| $body:expr) => {{
        let handle = $cx.handle();
        move |$($argument),*| {
            #[allow(unused_variables)]
            handle.post(Box::new(move |$this, $cx| {
                $body;
            }));
        }
    }};
}

/// As [`bind`], for a callback that needs only the [`Context`].
#[macro_export]
macro_rules! forward {
    ($cx:ident, $($argument:ident),* => $body:expr) => {{
        let dispatcher = $cx.dispatcher.clone();
        move |$($argument),*| {
            $crate::Dispatcher::post_to(&dispatcher, Box::new(move |$cx| {
                $body;
            }))
        }
    }};
}
