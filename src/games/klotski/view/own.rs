//! The list of the player's own layouts.

use std::cmp::Reverse;

use crate::games::klotski::paint::layout_name;
use crate::games::klotski::rules::{KlotskiKey, Layout};
use crate::play::{Address, Key, Slot};
use crate::view::show::model;
use crate::view::ui::{KlotskiLevels, KlotskiMessages, OwnLayout, Screen};
use crate::view::{Context, Request, View, bind};

#[derive(Default)]
pub struct OwnView {
    /// Each row's game.
    addresses: Vec<Address>,
}

impl View for OwnView {
    fn show_records(&mut self, cx: &Context) {
        let given = Key::from(KlotskiKey::Given);
        let mut own: Vec<_> = cx.session().slots().filter(|(at, _)| at.key == given).collect();
        own.sort_by_key(|(at, slot)| (Reverse(slot.played), at.clone()));
        let row = |slot: &Slot| {
            let game = slot.waiting();
            OwnLayout {
                picture: game
                    .log::<Layout>()
                    .map(|log| layout_name(&log.start))
                    .unwrap_or_default()
                    .into(),
                fewest: game.terms.par.unwrap_or(0) as i32,
                steps: if game.is_over() { 0 } else { game.moves() as i32 },
            }
        };
        cx.global::<KlotskiLevels>().set_own(model(own.iter().map(|(_, slot)| row(slot))));
        self.addresses = own.into_iter().map(|(address, _)| address).collect();
    }
}

impl OwnView {
    pub fn new(cx: &Context) -> Self {
        let shown = cx.global::<KlotskiLevels>();
        shown.on_open_own(bind!(cx, |view, index| view.open(cx, index as usize)));
        shown.on_remove_own(bind!(cx, |view, index| view.remove(cx, index as usize)));
        Self::default()
    }

    fn open(&self, cx: &mut Context, index: usize) {
        let Some(address) = self.addresses.get(index).cloned() else { return };
        cx.change(|session, now| session.take_down(address, now));
        cx.ask(Request::Go(Screen::Game));
    }

    fn remove(&self, cx: &mut Context, index: usize) {
        let Some(address) = self.addresses.get(index).cloned() else { return };
        cx.change(|session, now| session.give_up_at(&[address], now));
        cx.ask(Request::Refresh);
        cx.toast(cx.global::<KlotskiMessages>().invoke_removed());
    }
}
