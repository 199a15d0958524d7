//! The window onto a jigsaw's table or Seek's scene: where it looks, and who gets its input.

pub mod patches;
mod scroll;
mod thumbnail;

use std::cell::{Cell, RefCell};
use std::rc::Rc;

pub use scroll::Scroll;
use slint::{Color, ComponentHandle, LogicalPosition};
pub use thumbnail::Order as Thumbnail;

use super::ui::{Area, Grounds, Stage, StageKey, StageMeasures, Way};
use super::{App, bind, jigsaw, seek, sliding, touch};
use crate::picture::Crop;
use crate::play::GameId;
use crate::play::camera::Bounds;
use crate::play::fingers::{Act, Fingers};
use crate::play::gesture::{Phase, Point, Sample};
use crate::progress::GameKind;
use crate::session::Session;

#[derive(Default)]
pub struct State {
    pub view: Scroll,
    pub dock: Scroll,
    /// What everything was painted for.
    game: Cell<Option<(GameId, Option<Crop>)>>,
    /// `None` while the stage is not on the screen.
    measures: RefCell<Option<StageMeasures>>,
    fingers: RefCell<Fingers>,
    glider: scroll::Glider,
    patches: patches::State,
    thumbnail: thumbnail::State,
}

/// What a game does with the stage.
pub struct Cast {
    /// Forgets the last game.
    pub reset: fn(&App),
    /// Shows the game's figures, with or without a stage.
    pub show: fn(&Rc<App>),
    /// Sets the cameras up for this view and dock.
    pub measure: fn(&App, Bounds, Bounds),
    /// Follows the cameras.
    pub redraw: fn(&Rc<App>),
    pub thumbnail: fn(&App, Thumbnail),
    /// Takes what a finger did, and whether that was the mouse.
    pub act: fn(&Rc<App>, Act, bool),
    pub wheel: fn(&Rc<App>, Point, Point),
    /// Takes a key, and a step of one unit in its direction.
    pub key: fn(&Rc<App>, StageKey, Point),
}

fn cast(app: &App) -> Option<&'static Cast> {
    match app.session.borrow().place().key.game() {
        GameKind::Sliding => None,
        GameKind::Jigsaw => Some(&jigsaw::CAST),
        GameKind::Seek => Some(&seek::CAST),
    }
}

/// The game, if the player can see its stage and handle it. A lost scene can still be looked over.
fn live(app: &App) -> Option<&'static Cast> {
    let session = app.session.borrow();
    let open = !session.is_paused() && !session.game().is_won();
    cast(app).filter(|_| open && app.stage.measures.borrow().is_some())
}

pub fn connect(app: &Rc<App>) {
    let stage = app.ui.global::<Stage>();
    patches::connect(app);
    thumbnail::connect(app);
    stage.on_measured(bind!(app, |measures| {
        if app.stage.measures.replace(Some(measures.clone())) != Some(measures) {
            let_go(app);
            show(app);
        }
    }));
    stage.on_pointer(bind!(app, |phase, at| touch::mouse(app, touch::Surface::Stage, phase, at)));
    stage.on_wheel(bind!(app, |at, travel| {
        if let Some(cast) = live(app) {
            (cast.wheel)(app, point(at), point(travel));
            redraw(app);
        }
    }));
    stage.on_key(bind!(app, |key, way| press(app, key, way)));
}

/// Follows a change to the game or to the stage's size.
pub fn show(app: &Rc<App>) {
    let (state, session) = (&app.stage, app.session.borrow());
    let id = (session.game().id, session.game().terms.picture.as_ref().map(|it| it.crop));
    drop(session);
    if state.game.replace(Some(id)) != Some(id) {
        state.view.forget();
        state.dock.forget();
        patches::forget(app);
        thumbnail::forget(app);
        (jigsaw::CAST.reset)(app);
        (seek::CAST.reset)(app);
    }
    let Some(cast) = cast(app) else { return };
    if live(app).is_none() {
        state.fingers.take();
    }
    (cast.show)(app);
    thumbnail::show(app);
    if let Some(StageMeasures { view, dock, .. }) = &*state.measures.borrow() {
        (cast.measure)(app, bounds(view), bounds(dock));
    }
    patches::outdate(app);
    redraw(app);
}

/// Follows a move of the cameras, or of the hand.
pub fn redraw(app: &Rc<App>) {
    let camera = app.stage.view.camera();
    if let Some(cast) =
        cast(app).filter(|_| app.stage.measures.borrow().is_some() && camera.scale > 0.0)
    {
        app.ui.global::<Stage>().set_world(area(camera.to_view(camera.world)));
        patches::show(app);
        (cast.redraw)(app);
        app.stage.glider.follow(app);
    }
}

/// No stage is in view until the markup measures one again.
pub fn hide(app: &App) {
    app.stage.measures.take();
    thumbnail::hide(app);
}

/// Plays one sample of a finger or the mouse.
pub fn feed(app: &Rc<App>, sample: Sample) {
    let (state, Some(cast)) = (&app.stage, live(app)) else { return };
    let on_it = [&state.view, &state.dock].iter().any(|part| part.camera().view.holds(sample.at));
    if sample.phase == Phase::Down && !on_it && !is_held(app) {
        return;
    }
    let act = state.fingers.borrow_mut().feed(sample);
    if let Some(act) = act {
        (cast.act)(app, act, sample.finger == touch::MOUSE);
        redraw(app);
    }
}

pub fn is_held(app: &App) -> bool {
    app.stage.fingers.borrow().is_held()
}

/// Forgets every finger, and puts back what they carry.
pub fn let_go(app: &Rc<App>) {
    app.stage.fingers.take();
    if let Some(cast) = cast(app) {
        (cast.act)(app, Act::Cancel, false);
        redraw(app);
    }
}

fn press(app: &Rc<App>, key: StageKey, way: Way) {
    let (across, down) = sliding::direction(way).step();
    let step = Point { x: across as f32, y: down as f32 };
    let Some(cast) = live(app) else { return app.change(Session::resume) };
    let camera = app.stage.view.camera();
    let Bounds { width, height, .. } = camera.view;
    match key {
        StageKey::Pan => {
            app.stage.view.send(Point { x: step.x * width, y: step.y * height } * -0.5)
        }
        // Down each screen and then on to the top of the next, so that pages reach everything.
        StageKey::Page
            if camera.panned(step * -2.0).focus.distance(camera.focus) * camera.scale > 1.0 =>
        {
            app.stage.view.send(step * height * -0.8)
        }
        StageKey::Page => app.stage.view.send(
            Point { x: width * -0.8, y: (camera.world.height * camera.scale - height).max(0.0) }
                * step.y,
        ),
        _ => (cast.key)(app, key, step),
    }
    redraw(app);
}

pub fn grounds(app: &App) -> Grounds {
    app.stage.measures.borrow().as_ref().map(|it| it.grounds.clone()).unwrap_or_default()
}

pub fn rgb(colour: Color) -> [u8; 3] {
    [colour.red(), colour.green(), colour.blue()]
}

pub fn area(Bounds { x, y, width, height }: Bounds) -> Area {
    Area { x, y, width, height }
}

pub fn bounds(&Area { x, y, width, height }: &Area) -> Bounds {
    Bounds { x, y, width: width.max(1.0), height: height.max(1.0) }
}

pub fn point(LogicalPosition { x, y }: LogicalPosition) -> Point {
    Point { x, y }
}
