//! Seek on the stage. The camera's unit is a cell.

mod input;
mod paint;

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use slint::{ComponentHandle, Model, VecModel};

use super::stage::Cast;
use super::ui::{self, Area, PromptView, Seek, Stage, ThingView};
use super::{App, bind, play, stage, update};
use crate::picture::sprite::Sprites;
use crate::play::camera::{Bounds, Camera};
use crate::play::gesture::Point;
use crate::puzzle::seek::{Event, Hunt, Move, Name, Thing};
use crate::session::Session;

/// Cells are never smaller than this: the scene scrolls up and down instead.
const LEAST_CELL: f32 = 40.0;

pub const CAST: Cast = Cast {
    reset,
    show,
    measure,
    redraw,
    thumbnail: paint::thumbnail,
    act: input::act,
    wheel: input::wheel,
    key: input::press,
};

#[derive(Default)]
pub struct State {
    paint: paint::State,
    prompts: Rc<VecModel<PromptView>>,
    things: Rc<VecModel<ThingView>>,
    missed: Rc<VecModel<ThingView>>,
    /// For judging taps.
    shapes: RefCell<Sprites>,
    /// The finger came down to stop a glide, so it does not tap.
    catching: Cell<bool>,
    /// The middle of the cell at the keyboard's cursor.
    cursor: Cell<Option<Point>>,
}

pub fn connect(app: &Rc<App>) {
    let seek = app.ui.global::<Seek>();
    seek.set_prompts(app.seek.prompts.clone().into());
    seek.set_things(app.seek.things.clone().into());
    seek.set_missed(app.seek.missed.clone().into());
    paint::connect(app);
    seek.on_begin(bind!(app, || {
        app.ui.invoke_reset_focus();
        input::make(app, Move::Begin);
    }));
    seek.on_tap(bind!(app, |index| input::make(app, Move::Tap(index as u16))));
    seek.on_next_level(bind!(app, || play::switch(app, Session::next_level)));
}

fn reset(app: &App) {
    app.seek.cursor.take();
    app.seek.things.clear();
    app.seek.missed.clear();
    paint::reset(app);
}

fn show(app: &Rc<App>) {
    let (Some(hunt), seek) = (hunt(app), app.ui.global::<Seek>()) else { return };
    let (found, wanted) = hunt.progress();
    seek.set_found(found.into());
    seek.set_wanted(wanted.into());
    seek.set_score(hunt.score() as i32);
    let elapsed = app.session.borrow().game().clock().elapsed(app.platform.now());
    seek.set_combo(hunt.combo(elapsed.as_millis() as u64) as i32);
    seek.set_hints(hunt.hints_left().into());
    let prompt = |index: usize| {
        let prompt = &hunt.prompts()[index];
        PromptView {
            name: name(prompt.name()),
            pictured: prompt.picture().is_some(),
            picture: prompt.picture().map(|item| paint::picture(app, item)).unwrap_or_default(),
            found: hunt.found_for(index).into(),
            count: prompt.count().into(),
        }
    };
    update(&app.seek.prompts, hunt.slots().map(|slot| slot.map(prompt).unwrap_or_default()).into());
    let thing = |(index, thing): (u16, Thing)| ThingView {
        name: name(thing.item.name()),
        area: stage::area(cells(thing)),
        found: hunt.is_found(index),
    };
    update(&app.seek.things, things(&hunt).map(thing).collect());
    if app.session.borrow().game().is_lost() && app.seek.missed.row_count() == 0 {
        let missed = things(&hunt).filter(|&(index, _)| hunt.is_sought(index));
        app.seek.missed.set_vec(missed.map(thing).collect::<Vec<_>>());
        look_at_nearest_sought(app, &hunt);
    }
}

fn look_at_nearest_sought(app: &App, hunt: &Hunt) {
    let (view, camera) = (&app.stage.view, app.stage.view.camera());
    let away = |at: &Point| at.distance(camera.focus);
    let middles = things(hunt).filter(|it| hunt.is_sought(it.0)).map(|it| cells(it.1).middle());
    let nearest = middles.min_by(|one, other| away(one).total_cmp(&away(other)));
    if let Some(focus) = nearest.filter(|_| camera.scale > 0.0) {
        view.stop();
        view.set(Camera { focus, ..camera });
    }
}

fn measure(app: &App, view: Bounds, _dock: Bounds) {
    let (Some(hunt), old, density) = (hunt(app), app.stage.view.camera(), app.density()) else {
        return;
    };
    let (width, height) = (hunt.scene().columns().into(), hunt.scene().rows().into());
    let world = Bounds { width, height, ..Bounds::default() };
    let scale =
        ((view.height / height * density).floor()).max((LEAST_CELL * density).ceil()) / density;
    // A round that is taken up again opens where the player last tapped.
    let last = hunt.last().map(
        |(Event::Found { thing, .. } | Event::Wrong { thing, .. } | Event::Hinted { thing })| thing,
    );
    let focus = if old.scale > 0.0 {
        Some(old.focus)
    } else {
        last.map(|index| place(&hunt, index).middle())
    };
    app.stage.view.set(Camera { view, world, scale, focus: focus.unwrap_or_default() });
    app.ui.global::<Seek>().set_cell(scale);
}

fn redraw(app: &Rc<App>) {
    let (Some(hunt), shown) = (hunt(app), app.ui.global::<Stage>()) else { return };
    let over = app.session.borrow().game().is_over();
    let chosen = app.seek.cursor.get().and_then(|at| thing_at(&hunt, at)).filter(|_| !over);
    let ring = |index| app.stage.view.ring(place(&hunt, index));
    shown.set_cursor(chosen.map(|(index, _)| ring(index)).unwrap_or_default());
    let hinted = hunt
        .hinted()
        .filter(|_| !over)
        .map(|index| app.stage.view.camera().to_view(place(&hunt, index)));
    shown.set_goal(hinted.map(stage::area).unwrap_or_default());
    shown.set_hint(Area::default());
    let named = chosen.filter(|&(index, _)| !hunt.is_found(index));
    app.ui
        .global::<Seek>()
        .set_chosen(named.map(|(_, thing)| name(thing.item.name())).unwrap_or_default());
    paint::scene(app, hunt);
}

fn hunt(app: &App) -> Option<Hunt> {
    app.session.borrow().game().position().hunt().cloned()
}

fn things(hunt: &Hunt) -> impl Iterator<Item = (u16, Thing)> {
    (0..).zip(hunt.scene().things().iter().copied())
}

fn thing_at(hunt: &Hunt, at: Point) -> Option<(u16, Thing)> {
    things(hunt).find(|&(_, thing)| cells(thing).holds(at))
}

fn place(hunt: &Hunt, index: u16) -> Bounds {
    cells(hunt.scene().things()[usize::from(index)])
}

fn cells(thing: Thing) -> Bounds {
    let [x, y, width, height] = [thing.column, thing.row, thing.width, thing.height].map(f32::from);
    Bounds { x, y, width, height }
}

fn name(Name { english, chinese }: Name) -> ui::Name {
    ui::Name { english: english.into(), chinese: chinese.into() }
}
