//! Seek on the stage.

mod input;
mod levels;
mod painter;
mod state;

use slint::Model;
use state::{SeekView, cells, place, round, thing_at, things};

use super::rules::{self, KIND, Move, Name, Round, SeekKey, Thing};
use crate::input::{Act, Bounds, Camera, Point};
use crate::play::GameKind;
use crate::view::show::{area, update};
use crate::view::stage::{Stage, StageGame};
use crate::view::ui::{self, Area, PromptView, Seek, StageKey, ThingView, ThumbnailMeasures};
use crate::view::{Context, View, actions, bind, forward};

/// Cells are never smaller than this: the scene scrolls up and down instead.
const LEAST_CELL: f32 = 40.0;

pub fn all(cx: &Context) -> Vec<Box<dyn View>> {
    vec![Box::new(SeekView::new(cx)), Box::new(levels::LevelsView::new(cx))]
}

impl StageGame for SeekView {
    const KIND: &'static GameKind = &KIND;

    fn stage(&mut self) -> &mut Stage {
        &mut self.stage
    }

    fn reset(&mut self, _: &Context) {
        self.cursor = None;
        self.things.clear();
        self.missed.clear();
        self.flashes.clear();
        self.painter.clear();
        self.pictures.clear();
    }

    fn show(&mut self, cx: &Context) {
        let (Some(round), shown) = (round(cx), cx.global::<Seek>()) else { return };
        let (game, (found, wanted)) = (cx.session().game(), round.progress());
        shown.set_found(found.into());
        shown.set_wanted(wanted.into());
        shown.set_score(round.score() as i32);
        let at_ms = game.clock().elapsed(cx.platform.now()).as_millis() as u64;
        shown.set_combo(round.combo(at_ms) as i32);
        shown.set_hints(round.hints_left().into());
        shown.set_has_next_level(next_level(cx).is_some());
        let mut prompt = |index: usize| {
            let prompt = &round.prompts()[index];
            PromptView {
                name: name(prompt.name()),
                pictured: prompt.picture().is_some(),
                picture: prompt.picture().map(|item| self.picture(cx, item)).unwrap_or_default(),
                found: round.found_for(index).into(),
                count: prompt.count().into(),
            }
        };
        let prompts = round.slots().map(|slot| slot.map(&mut prompt).unwrap_or_default());
        update(&self.prompts, prompts.into());
        let thing = |(index, thing): (u16, Thing)| ThingView {
            name: name(thing.item.name()),
            area: area(cells(thing)),
            found: round.is_found(index),
        };
        update(&self.things, things(round).map(thing).collect());
        if game.is_lost() && self.missed.row_count() == 0 {
            let missed = things(round).filter(|&(index, _)| round.is_sought(index));
            self.missed.set_vec(missed.map(thing).collect::<Vec<_>>());
            self.look_at_nearest_sought(round);
        }
    }

    fn measure(&mut self, cx: &Context, view: Bounds, _dock: Bounds) {
        use rules::Event::{Found, Hinted, Wrong};
        let Some(round) = round(cx) else { return };
        let (old, density) = (self.stage.view.camera, cx.density());
        let (width, height) = (round.scene().columns().into(), round.scene().rows().into());
        let world = Bounds { width, height, ..Bounds::default() };
        let scale =
            ((view.height / height * density).floor()).max((LEAST_CELL * density).ceil()) / density;
        // A round that is taken up again opens where the player last tapped.
        let tapped = |(Found { thing, .. } | Wrong { thing, .. } | Hinted { thing })| thing;
        let last = round.last().map(|event| place(round, tapped(event)).middle());
        let focus = if old.scale > 0.0 { old.focus } else { last.unwrap_or_default() };
        self.stage.view.set(Camera { view, world, scale, focus });
        cx.global::<Seek>().set_cell(scale);
    }

    fn draw(&mut self, cx: &Context) {
        let (Some(round), shown) = (round(cx), cx.global::<ui::Stage>()) else { return };
        let (view, open) = (&self.stage.view, !cx.session().game().is_over());
        let chosen = self.cursor.and_then(|at| thing_at(round, at)).filter(|_| open);
        let hinted =
            round.hinted().filter(|_| open).map(|it| view.camera.to_view(place(round, it)));
        let named = chosen.filter(|&(index, _)| !round.is_found(index));
        shown.set_cursor(chosen.map(|(_, thing)| view.ring(cells(thing))).unwrap_or_default());
        shown.set_goal(hinted.map(area).unwrap_or_default());
        shown.set_hint(Area::default());
        cx.global::<Seek>().set_chosen(named.map(|it| name(it.1.item.name())).unwrap_or_default());
        self.paint_scene(cx, round);
    }

    fn paint_thumbnail(&mut self, cx: &Context, room: ThumbnailMeasures) {
        self.paint_decoy(cx, room);
    }

    fn act(&mut self, cx: &mut Context, act: Act, _mouse: bool) {
        self.point(cx, act);
    }

    /// A plain wheel scrolls sideways, unless the scene is taller than the view.
    fn wheel(&mut self, _: &Context, _at: Point, travel: Point) {
        let (camera, sideways) = (self.stage.view.camera, Point { x: travel.x + travel.y, y: 0.0 });
        let is_flat = camera.panned(Point { x: 0.0, ..travel }) == camera;
        self.stage.view.send(if is_flat { sideways } else { travel } * 2.0);
    }

    fn key(&mut self, cx: &mut Context, key: StageKey, step: Point) {
        self.strike(cx, key, step);
    }
}

impl SeekView {
    fn new(cx: &Context) -> Self {
        let (view, shown) = (Self::default(), cx.global::<Seek>());
        shown.set_prompts(view.prompts.clone().into());
        shown.set_things(view.things.clone().into());
        shown.set_missed(view.missed.clone().into());
        shown.set_flashes(view.flashes.clone().into());
        shown.on_begin(bind!(cx, |view| {
            cx.ui.invoke_reset_focus();
            view.make(cx, Move::Begin);
        }));
        shown.on_tap(bind!(cx, |view, index| view.make(cx, Move::Tap(index as u16))));
        shown.on_next_level(forward!(cx, => next_level(cx).map(|key| {
            actions::switch(cx, |session, now| session.open(key.into(), now));
        })));
        view
    }

    fn look_at_nearest_sought(&mut self, round: &Round) {
        let camera = self.stage.view.camera;
        let away = |at: &Point| at.distance(camera.focus);
        let middles =
            things(round).filter(|it| round.is_sought(it.0)).map(|it| cells(it.1).middle());
        let nearest = middles.min_by(|one, other| away(one).total_cmp(&away(other)));
        if let Some(focus) = nearest.filter(|_| camera.scale > 0.0) {
            self.stage.view.stop();
            self.stage.view.set(Camera { focus, ..camera });
        }
    }
}

fn next_level(cx: &Context) -> Option<SeekKey> {
    cx.session().key().get::<SeekKey>()?.next_level()
}

fn name(Name { english, chinese }: Name) -> ui::Name {
    ui::Name { english: english.into(), chinese: chinese.into() }
}
