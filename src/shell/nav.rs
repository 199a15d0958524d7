//! Which screen is shown, and what Back returns to.

use crate::view::ui::{Dialog, Nav, Screen, Settings};
use crate::view::{Context, Event, Request, View, bind, forward};

#[derive(Default)]
pub struct NavView {
    /// The screens above home, the one in view last.
    stack: Vec<Screen>,
    /// How far the screen in view is scrolled, and how far those below it were.
    offset: f32,
    scrolled: Vec<(Screen, f32)>,
    /// How many times the screen has changed.
    turns: i32,
}

impl View for NavView {
    fn serve(&mut self, request: &Request, cx: &mut Context) -> bool {
        match *request {
            Request::Dialog(dialog) => set_dialog(cx, dialog),
            Request::Back if cx.session().has_file_job() => {}
            Request::Back if cx.dialog != Dialog::None => set_dialog(cx, Dialog::None),
            Request::Back => {
                self.stack.pop();
                self.arrive(cx);
            }
            Request::Go(screen) => {
                let kept = self.stack.iter().take_while(|&&open| open != screen).count();
                self.stack.truncate(if screen == Screen::Home { 0 } else { kept });
                // Setting a picture up is a step on the way, and not a place to come back to.
                self.stack.retain(|&open| open != Screen::Picture || screen == Screen::Help);
                self.stack.extend((screen != Screen::Home).then_some(screen));
                self.arrive(cx);
            }
            Request::Close(screen) => {
                self.stack.retain(|&open| open != screen);
                self.arrive(cx);
            }
            Request::Refresh => self.arrive(cx),
            _ => return false,
        }
        true
    }
}

impl NavView {
    pub fn new(cx: &Context) -> Self {
        let shown = cx.global::<Nav>();
        shown.on_go(forward!(cx, screen => cx.ask(Request::Go(screen))));
        shown.on_back(forward!(cx, => cx.ask(Request::Back)));
        shown.on_open_dialog(forward!(cx, dialog => cx.ask(Request::Dialog(dialog))));
        shown.on_scrolled_to(bind!(cx, |view, offset| view.scrolled_to(cx, offset)));
        Self::default()
    }

    /// Shows the screen at the top of the stack, afresh.
    fn arrive(&mut self, cx: &mut Context) {
        let waits = cx.session().is_waiting();
        self.stack.retain(|_| !waits);
        let screen = self.stack.last().copied().unwrap_or(if waits {
            Screen::Waiting
        } else {
            Screen::Home
        });
        let left = std::mem::replace(&mut cx.screen, screen);
        if left != screen {
            self.turns += 1;
            self.keep_scroll(cx, left);
            cx.tell(Event::Left(left));
        }
        let in_game = self.stack.contains(&Screen::Game);
        cx.tell(Event::LetGo);
        cx.change(|session, now| {
            session.check_time(now);
            // A finished game is cleared on leaving it.
            if !in_game && session.game().is_over() {
                session.new_game(now);
            }
            session.set_in_game(in_game);
            if screen == Screen::Game { session.resume(now) } else { session.look_away(now) }
        });
        set_dialog(cx, Dialog::None);
        cx.ask(Request::DismissToast);
        cx.tell(Event::Arrived);
        if screen != Screen::Game {
            cx.show_records();
        }
        // Last, so that the new screen is never built from the old one's figures.
        cx.call(move |view: &mut Self, cx| {
            cx.global::<Nav>().set_screen(screen);
            cx.global::<Nav>().set_turns(view.turns);
        });
    }

    /// A screen that is returned to is where it was left, and a new one is at its top.
    fn keep_scroll(&mut self, cx: &Context, left: Screen) {
        self.scrolled.push((left, self.offset));
        self.scrolled.retain(|(screen, _)| *screen == Screen::Home || self.stack.contains(screen));
        let kept = self.scrolled.iter().position(|&(screen, _)| screen == cx.screen);
        let offset = kept.map_or(0.0, |index| self.scrolled.swap_remove(index).1);
        self.scrolled_to(cx, offset);
    }

    fn scrolled_to(&mut self, cx: &Context, offset: f32) {
        self.offset = offset;
        cx.global::<Nav>().set_offset(offset);
    }
}

fn set_dialog(cx: &mut Context, dialog: Dialog) {
    if dialog == Dialog::None {
        cx.ui.invoke_reset_focus();
        cx.global::<Settings>().set_binding(-1);
    }
    cx.dialog = dialog;
    cx.global::<Nav>().set_dialog(dialog);
}
