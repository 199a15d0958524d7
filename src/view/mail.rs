//! How other threads reach the app.

use std::rc::Rc;
use std::sync::mpsc;

use super::App;
use crate::platform::{Reply, Waker};

type Letter = Box<dyn FnOnce(&Rc<App>) + Send>;

pub struct Mailbox {
    sender: Sender,
    letters: mpsc::Receiver<Letter>,
}

#[derive(Clone)]
pub struct Sender {
    letters: mpsc::Sender<Letter>,
    wake: Waker,
}

impl Mailbox {
    pub fn new(wake: Waker) -> Self {
        let (sender, letters) = mpsc::channel();
        Self { sender: Sender { letters: sender, wake }, letters }
    }

    pub fn sender(&self) -> Sender {
        self.sender.clone()
    }

    /// A reply that runs `handle` on the UI thread.
    pub fn reply<T: Send + 'static>(
        &self,
        handle: impl FnOnce(&Rc<App>, T) + Send + 'static,
    ) -> Reply<T> {
        let sender = self.sender();
        Box::new(move |answer| sender.send(move |app| handle(app, answer)))
    }

    pub fn deliver(&self, app: &Rc<App>) {
        self.letters.try_iter().for_each(|letter| letter(app));
    }
}

impl Sender {
    /// Runs `letter` on the UI thread, unless the app has closed.
    pub fn send(&self, letter: impl FnOnce(&Rc<App>) + Send + 'static) {
        if self.letters.send(Box::new(letter)).is_ok() {
            (self.wake)();
        }
    }
}
