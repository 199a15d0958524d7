//! How other threads reach the UI thread.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::sync::mpsc;

use crate::Context;
use crate::platform::{Reply, Waker};

type Listener = Box<dyn FnMut(&mut Context)>;

/// Tells the UI thread of a channel, by the channel's number.
pub enum Notice {
    Sent(u64),
    Closed(u64),
}

/// Carries values between threads. The closure that takes a value stays on the UI thread, and so can hold a controller.
pub struct Mail {
    notices: mpsc::Sender<Notice>,
    wake: Waker,
    channels: Cell<u64>,
    listeners: RefCell<HashMap<u64, Listener>>,
}

pub struct Sender<T> {
    number: u64,
    values: mpsc::Sender<T>,
    notices: mpsc::Sender<Notice>,
    wake: Waker,
}

pub struct Receiver<T>(u64, mpsc::Receiver<T>);

impl Mail {
    /// Also returns the notices, which the UI thread must [deliver](Self::deliver) when it is woken.
    pub fn new(wake: Waker) -> (Self, mpsc::Receiver<Notice>) {
        let (notices, receiver) = mpsc::channel();
        (Self { notices, wake, channels: Cell::new(0), listeners: RefCell::default() }, receiver)
    }

    pub fn channel<T>(&self) -> (Sender<T>, Receiver<T>) {
        let (number, (values, receiver)) =
            (self.channels.replace(self.channels.get() + 1), mpsc::channel());
        let sender =
            Sender { number, values, notices: self.notices.clone(), wake: self.wake.clone() };
        (sender, Receiver(number, receiver))
    }

    pub fn listen<T: 'static>(
        &self,
        receiver: Receiver<T>,
        mut take: impl FnMut(&mut Context, T) + 'static,
    ) {
        let Receiver(number, values) = receiver;
        let listener =
            move |cx: &mut Context| values.try_recv().into_iter().for_each(|it| take(cx, it));
        self.listeners.borrow_mut().insert(number, Box::new(listener));
    }

    /// Makes a reply that calls `take` on the UI thread with the answer, if the answer comes before the app closes.
    pub fn reply<T: Send + 'static>(
        &self,
        take: impl FnOnce(&mut Context, T) + 'static,
    ) -> Reply<T> {
        let ((sender, receiver), mut take) = (self.channel(), Some(take));
        self.listen(receiver, move |cx, answer| {
            if let Some(take) = take.take() {
                take(cx, answer);
            }
        });
        Box::new(move |answer| sender.send(answer))
    }

    pub fn deliver(cx: &mut Context, notice: Notice) {
        let (Notice::Sent(number) | Notice::Closed(number)) = notice;
        let listener = cx.mail.listeners.get_mut().remove(&number);
        if let (Some(mut listener), Notice::Sent(_)) = (listener, notice) {
            listener(cx);
            cx.mail.listeners.get_mut().insert(number, listener);
        }
    }
}

impl<T> Sender<T> {
    pub fn send(&self, value: T) {
        if self.values.send(value).is_ok() && self.notices.send(Notice::Sent(self.number)).is_ok() {
            (self.wake)();
        }
    }
}

impl<T> Drop for Sender<T> {
    /// Does not wake the UI thread. The listener can be removed when something else wakes it.
    fn drop(&mut self) {
        self.notices.send(Notice::Closed(self.number)).ok();
    }
}
