//! The list of the player's own layouts.

use std::cmp::Reverse;

use huarong_core::play::Address;
use huarong_view::show::model;
use huarong_view::ui::{KlotskiLevels, KlotskiMessages, OwnLayout, Screen};
use huarong_view::{Context, Effect, bind};

use super::PagesCx;
use crate::klotski::paint::layout_name;
use crate::klotski::rules::{KlotskiMode, KlotskiPuzzle};

#[derive(Default)]
pub struct OwnLayouts {
    /// Each row's game.
    addresses: Vec<Address>,
}

impl OwnLayouts {
    pub fn new(cx: &PagesCx) -> Self {
        let shown = cx.global::<KlotskiLevels>();
        shown.on_open_own(bind!(cx, |pages, index| pages.own.open(cx, index as usize)));
        shown.on_remove_own(bind!(cx, |pages, index| pages.own.remove(cx, index as usize)));
        Self::default()
    }

    pub fn show(&mut self, cx: &Context) {
        let mut own = cx.session().of::<KlotskiPuzzle>().slots_at(KlotskiMode::Given);
        own.sort_by_key(|(address, slot, _)| (Reverse(slot.played), address.clone()));
        cx.global::<KlotskiLevels>().set_own(model(own.iter().map(|(.., play)| OwnLayout {
            picture: layout_name(play.start()).into(),
            fewest: play.options.par.unwrap_or(0) as i32,
            steps: if play.is_over() { 0 } else { play.moves() as i32 },
        })));
        self.addresses = own.into_iter().map(|(address, ..)| address).collect();
    }

    fn open(&self, cx: &mut Context, index: usize) {
        let Some(address) = self.addresses.get(index).cloned() else { return };
        cx.change(|session, now| session.resume_saved(address, now));
        cx.emit(Effect::Go(Screen::Game));
    }

    fn remove(&self, cx: &mut Context, index: usize) {
        let Some(address) = self.addresses.get(index).cloned() else { return };
        cx.change(|session, now| session.give_up_at(&[address], now));
        cx.emit(Effect::Refresh);
        cx.toast(cx.global::<KlotskiMessages>().invoke_removed());
    }
}
