//! Klotski's pages: the levels, the player's own layouts and the editor.

use huarong_core::lang;
use huarong_view::show::{model, record_row};
use huarong_view::ui::{KlotskiLevels, LevelCard, StrengthCard};
use huarong_view::{Context, Job, PageInput, Pages, Scope, Surface, Worker};

use super::PagesCx;
use super::editor::{self, LayoutEditor};
use super::own::OwnLayouts;
use crate::klotski::paint::layout_name;
use crate::klotski::rules::solver::Census;
use crate::klotski::rules::{KlotskiMode, KlotskiPuzzle, Level, Strength};

pub struct KlotskiPages {
    pub own: OwnLayouts,
    pub editor: LayoutEditor,
    /// Takes the census of layouts.
    counter: Worker,
    /// Solves the layout of a link.
    pub checker: Worker,
}

impl Pages for KlotskiPages {
    fn new(cx: &mut PagesCx) -> Self {
        show_names(cx);
        Self {
            own: OwnLayouts::new(cx),
            editor: LayoutEditor::new(cx),
            counter: Worker::default(),
            checker: Worker::default(),
        }
    }

    fn show(&mut self, cx: &mut PagesCx) {
        show_names(cx);
        show_levels(cx);
        self.own.show(cx);
        if cx.shows_page::<KlotskiPuzzle>("layouts") {
            take_census(cx, &self.counter);
        }
        if editor::is_in_view(cx) {
            self.editor.recall(cx);
        }
    }

    fn input(&mut self, cx: &mut PagesCx, input: PageInput) {
        match input {
            PageInput::Pointer(sample) if editor::is_in_view(cx) => self.editor.feed(cx, sample),
            PageInput::LetGo => self.editor.let_go(cx),
            PageInput::Left if editor::is_in_view(cx) => {
                self.editor.let_go(cx);
                self.leave_editor(cx);
            }
            _ => {}
        }
    }

    fn surface(&self, cx: &Context) -> Surface {
        if editor::is_in_view(cx) { self.editor.surface() } else { Surface::default() }
    }
}

/// Has `worker` take the census of layouts, before a fresh one is asked for.
pub fn take_census<C: 'static>(cx: &Scope<C>, worker: &Worker) {
    if !Census::is_shared() {
        worker.cancel();
        worker.run(cx, Job::new((), |_, ()| Census::take()), |_, _, census| census.share());
    }
}

fn show_names(cx: &Context) {
    let names = Level::all().map(|level| lang::translate(level.name()).into());
    cx.global::<KlotskiLevels>().set_names(model(names));
}

fn show_levels(cx: &Context) {
    let (session, shown) = (cx.session(), cx.global::<KlotskiLevels>());
    let card = |level: Level| LevelCard {
        record: record_row(cx, &KlotskiMode::Level(level).into()),
        fewest: level.fewest_steps() as i32,
        picture: layout_name(level.text()).into(),
    };
    let (traditional, easy): (Vec<_>, Vec<_>) = Level::all().partition(|it| it.is_traditional());
    shown.set_easy(model(easy.into_iter().map(card)));
    shown.set_traditional(model(traditional.into_iter().map(card)));
    shown.set_best_known(card(Level::BEST_KNOWN));
    shown.set_strengths(model(Strength::ALL.map(|strength| StrengthCard {
        record: record_row(cx, &KlotskiMode::Fresh(strength).into()),
        least: *strength.steps().start() as i32,
        most: *strength.steps().end() as i32,
    })));
    let records = session.summary().records_of::<KlotskiPuzzle>();
    shown.set_solved(records.filter(|(mode, _)| mode.level().is_some()).count() as i32);

    let ours = session.of::<KlotskiPuzzle>();
    let just_won = ours.current().is_some_and(|(_, play)| play.is_won());
    let latest = ours.latest().filter(|_| !just_won);
    let next = latest.filter(|&mode| mode.level().is_some() || session.is_unfinished(&mode.into()));
    let next = next.unwrap_or_else(|| KlotskiMode::first_open(session.summary()));
    shown.set_next(record_row(cx, &next.into()));
}
