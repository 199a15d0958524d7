//! The shelf of unfinished picture games. Only the tables near the viewport are painted and kept.

use std::rc::Rc;

use huarong_core::picture::{Picture, art, cut};
use huarong_core::play::{Address, GameKind, Slot, clock_text};
use huarong_core::store::format::AnyGame;
use huarong_view::show::{game_mode, text};
use huarong_view::ui::{Backdrop, Dialog, GalleryView, Screen, Shelf, ShelfEntry};
use huarong_view::{Bitmap, Effect, Job, Listing, Tools, Worker, bind};
use image::RgbaImage;
use slint::{Color, Image, Model, VecModel};

use super::Cx;

/// The writer reads this many files at a time, so that no save waits long behind them.
const AT_ONCE: usize = 4;

#[derive(Default)]
pub struct PuzzleShelf {
    /// Whether the files that the launch left unread have been asked for.
    sent_for: bool,
    reader: Worker,
    painter: Worker,
    /// Each entry's game.
    addresses: Vec<Address>,
    entries: Rc<VecModel<ShelfEntry>>,
    in_view: GalleryView,
    backdrop: Backdrop,
    /// The game that the player is being asked about.
    doomed: Option<Address>,
}

impl PuzzleShelf {
    pub fn new(cx: &Cx) -> Self {
        let (shelf, shown) = (Self::default(), cx.global::<Shelf>());
        shown.set_entries(shelf.entries.clone().into());
        shown.on_viewed(bind!(cx, |shell, in_view, backdrop| {
            if std::mem::replace(&mut shell.shelf.backdrop, backdrop) != shell.shelf.backdrop {
                (0..shell.shelf.addresses.len())
                    .for_each(|index| shell.shelf.set_table(index, Image::default()));
            }
            shell.shelf.in_view = in_view;
            shell.shelf.paint(cx);
        }));
        shown.on_resume(bind!(cx, |shell, index| {
            if let Some(address) = shell.shelf.addresses.get(index as usize).cloned() {
                cx.change(|session, now| session.resume_saved(address, now));
                cx.emit(Effect::Go(Screen::Game));
            }
        }));
        shown.on_ask(bind!(cx, |shell, index| {
            shell.shelf.doomed = shell.shelf.addresses.get(index as usize).cloned();
            cx.global::<Shelf>()
                .set_doomed(shell.shelf.entries.row_data(index as usize).unwrap_or_default());
            cx.emit(Effect::Dialog(Dialog::Discard));
        }));
        shown.on_discard(bind!(cx, |shell| {
            if let Some(address) = shell.shelf.doomed.take() {
                cx.change(|session, now| session.give_up_at(&[address], now));
            }
            cx.emit(Effect::Refresh);
        }));
        shelf
    }

    /// Shows the games of this `kind`, or none.
    pub fn list(&mut self, cx: &Cx, kind: Option<&GameKind>) {
        let shelf = kind.map(|kind| cx.session().shelf(kind)).unwrap_or_default();
        let entry = |(address, slot): &(Address, &Slot)| {
            let game = slot.waiting();
            let (done, total) = address.mode.parts_done(game);
            ShelfEntry {
                id: text(address.name.as_ref()),
                mode: game_mode(&address.mode),
                done: done as i32,
                total: total as i32,
                time: clock_text(game.time()).into(),
                table: Image::default(),
            }
        };
        self.entries.set_vec(shelf.iter().map(entry).collect::<Vec<_>>());
        self.addresses = shelf.into_iter().map(|(address, _)| address).collect();
        self.paint(cx);
    }

    /// Starts reading the files that the launch left unread. Only the first call does anything.
    pub fn read_once(&mut self, cx: &Cx) {
        if std::mem::replace(&mut self.sent_for, true) {
            return;
        }
        let (files, archive) = (cx.session().unread(), cx.session().archive());
        for some in files.chunks(AT_ONCE) {
            let (archive, some) = (archive.clone(), some.to_vec());
            let read = move || (archive.slots(some.clone()), some);
            self.reader.ask(cx, read, |shell, cx, (found, files)| {
                cx.change_unseen(|session, _| session.stock(&files, found));
                match cx.screen {
                    _ if !cx.session().unread().is_empty() => {}
                    Screen::Game => {}
                    Screen::Gallery | Screen::Picture | Screen::Past => shell.fill_screen(cx),
                    _ => shell.show_progress(cx),
                }
            });
        }
    }

    /// Paints the tables in view that are missing.
    fn paint(&self, cx: &Cx) {
        let GalleryView { first, end, side, corner } = self.in_view;
        let (side, corner) = (side as u32, corner as u32);
        self.painter.cancel();
        for (index, (entry, address)) in self.entries.iter().zip(&self.addresses).enumerate() {
            let (near, drawn) = ((first..end).contains(&(index as i32)), entry.table.size().width);
            if drawn > 0 && !near {
                self.set_table(index, Image::default());
            }
            let due = cx.session().slot_at(address).filter(|_| near && drawn != side);
            let Some(game) = due.map(|slot| slot.waiting().clone()) else { continue };
            let Some(id) = game.options.picture.as_ref().map(|framing| framing.id.clone()) else {
                continue;
            };
            let Backdrop { outside, table, frame, veil } = self.backdrop;
            let inks = [outside, table, frame, veil].map(|colour| colour.as_argb_encoded());
            let order = (AnyGame(address.mode.kind(), game), side, corner, inks);
            let paint = Job::new(order, paint_table).opening(&id);
            self.painter.run(cx, paint, move |shell, _, bitmap| {
                shell.shelf.set_table(index, bitmap.map(Bitmap::into_image).unwrap_or_default());
            });
        }
    }

    fn set_table(&self, index: usize, table: Image) {
        if let Some(entry) = self.entries.row_data(index) {
            self.entries.set_row_data(index, ShelfEntry { table, ..entry });
        }
    }
}

fn paint_table(
    tools: &mut Tools,
    (AnyGame(kind, game), side, corner, inks): (AnyGame, u32, u32, [u32; 4]),
) -> Option<Bitmap> {
    let [outside, table, frame, veil] = inks.map(Color::from_argb_encoded);
    let picture = tools.library.open(&game.options.picture.as_ref()?.id);
    let picture = picture.unwrap_or(Picture::Art(art::FIRST));
    let miniature = Listing::named(tools.games, kind.name)?.miniature;
    let table = miniature(&game, &picture, side, &Backdrop { outside, table, frame, veil })?;
    let mut pixels = RgbaImage::from_raw(side, side, table.take())?;
    cut::round_off(&mut pixels, corner);
    Some(Bitmap::new(pixels))
}
