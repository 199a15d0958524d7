//! Answers the markup's `Games`, by passing each call on to the `game.slint` of the game that is named.

use huarong_view::show::model;
use huarong_view::ui::{self, AppWindow};
use huarong_view::{Listing, Markup};
use slint::ComponentHandle;

/// The shared screens make these calls while they are being drawn, so the calls must not touch a controller.
pub fn connect(window: &AppWindow, games: &'static [Listing]) {
    let (shown, ask) = (window.global::<ui::Games>(), || Asker(window.as_weak(), games));
    shown.set_ids(model(games.iter().map(|game| game.kind.name.into())));
    shown.on_index(|name| games.iter().position(|game| name == game.kind.name).unwrap_or(0) as i32);
    let asker = ask();
    shown.on_names(move || {
        model(
            games.iter().map(|game| asker.ask(game.kind.name, |ui, markup| (markup.row)(ui).name)),
        )
    });
    let asker = ask();
    shown.on_row(move |game| asker.ask(&game, |ui, markup| (markup.row)(ui)));
    let asker = ask();
    shown.on_describe(move |mode| {
        asker.ask(&mode.game.clone(), |ui, markup| (markup.describe)(ui, mode))
    });
    let asker = ask();
    shown.on_moves(move |game, count| asker.ask(&game, |ui, markup| (markup.moves)(ui, count)));
    let asker = ask();
    shown.on_visit(move |game| asker.ask(&game, |ui, markup| (markup.visit)(ui)));
    let asker = ask();
    shown.on_intercept(move |game, key| asker.ask(&game, |ui, markup| (markup.intercept)(ui, key)));
    let asker = ask();
    shown.on_pressed(move |game, key| asker.ask(&game, |ui, markup| (markup.pressed)(ui, key)));
}

struct Asker(slint::Weak<AppWindow>, &'static [Listing]);

impl Asker {
    /// On a shared screen the game's name is empty, and the answer is the default.
    fn ask<T: Default>(&self, game: &str, call: impl FnOnce(&AppWindow, &Markup) -> T) -> T {
        let found = self.0.upgrade().zip(Listing::named(self.1, game));
        found.map(|(window, game)| call(&window, &game.markup)).unwrap_or_default()
    }
}
