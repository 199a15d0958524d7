//! Setting up a layout of one's own, and what the solver makes of it.

use huarong_core::input::{Bounds, Phase, Point, Sample};
use huarong_core::play::Puzzle;
use huarong_view::show::{bounds, model};
use huarong_view::ui::{BlockView, Editor, Verdict};
use huarong_view::{Context, Effect, Grip, Job, Page, Surface, Worker, actions, bind, clipboard};

use super::keeping::Keeping;
use super::own::Own;
use super::pieces::{self, way_of};
use super::{PagesCx, text};
use crate::klotski::gesture::{Carried, Grid};
use crate::klotski::opening;
use crate::klotski::rules::{Cell, KlotskiPuzzle, Layout, Piece, Role, Shape, Way, solver};

const PAGE: &str = "editor";
/// Who stands for each of [`Shape::ALL`] on the shelf.
const MODELS: [Role; 4] = [Role::CaoCao, Role::ZhangFei, Role::GuanYu, Role::Soldier];

#[derive(Default)]
pub struct LayoutEditor {
    pub draft: Layout,
    earlier: Vec<Layout>,
    /// The draft's fewest steps, once it is known to be playable.
    pub fewest: Option<u32>,
    pub keeping: Keeping,
    /// What a tap on an empty cell puts there, as an index of [`Shape::ALL`].
    tool: usize,
    /// The keyboard's cell, once a key has been pressed.
    cursor: Option<Cell>,
    carried: Option<Carried>,
    grid: Grid,
    shelf: Bounds,
    solver: Worker,
}

pub fn is_in_view(cx: &Context) -> bool {
    cx.shows_page::<KlotskiPuzzle>(PAGE)
}

impl LayoutEditor {
    pub fn new(cx: &PagesCx) -> Self {
        let (editor, shown) = (Self::default(), cx.global::<Editor>());
        shown.set_shelf(model((0..MODELS.len()).map(|it| pieces::row(fresh(it), MODELS[it]))));
        shown.on_laid_out(bind!(cx, |pages, place, shelf| {
            (pages.editor.grid, pages.editor.shelf) = (pieces::grid(&place), bounds(&shelf));
        }));
        shown.on_choose(bind!(cx, |pages, tool| pages.editor.choose(cx, tool as usize)));
        shown.on_tap(bind!(cx, |pages, cell| pages.editor.tap(cx, Cell::at(cell as i8))));
        shown.on_steer(bind!(cx, |pages, way| pages.editor.steer(cx, Some(way_of(way)))));
        shown.on_confirm(bind!(cx, |pages| match pages.editor.cursor {
            Some(cell) => pages.editor.tap(cx, cell),
            None => pages.editor.steer(cx, None),
        }));
        shown.on_undo(bind!(cx, |pages| pages.editor.undo(cx)));
        shown.on_clear(bind!(cx, |pages| {
            pages.editor.keeping.revised = None;
            pages.editor.change(cx, &Layout::default());
        }));
        shown.on_copy(bind!(cx, |pages| text::copy(cx, &pages.editor.draft)));
        shown.on_paste(bind!(cx, |_| {
            cx.close_dialog();
            clipboard::fetch(cx, |pages, cx, text| pages.paste(cx, text));
        }));
        shown.on_edit_current(bind!(cx, |pages| {
            let start =
                cx.session().of::<KlotskiPuzzle>().current().map(|(_, play)| play.start().clone());
            start.map(|start| pages.editor.open(cx, &start))
        }));
        shown.on_play(bind!(cx, |pages| pages.editor.play(cx)));
        editor.show(cx);
        editor
    }

    pub fn let_go(&mut self, cx: &Context) {
        if self.carried.take().is_some() {
            self.show(cx);
        }
    }

    pub fn surface(&self) -> Surface {
        let grip = self.carried.as_ref().and_then(|carried| carried.at).map(|_| Grip::Sole);
        Surface { grip, swipe_area: Some(self.grid.bounds()), ..Surface::default() }
    }

    fn undo(&mut self, cx: &mut PagesCx) {
        if let Some(draft) = self.earlier.pop() {
            self.set(cx, draft);
            self.keeping.is_changed = true;
        }
    }

    fn play(&self, cx: &mut Context) {
        if let Some(fewest) = self.fewest {
            actions::enter(cx, |session, now| opening::layout(session, &self.draft, fewest, now));
        }
    }

    /// Opens one of the player's layouts, which the draft then replaces.
    pub fn revise(&mut self, cx: &mut PagesCx, own: Own) {
        self.open(cx, &own.layout);
        self.earlier.clear();
        self.keeping.revised = Some(own);
    }

    pub fn open(&mut self, cx: &mut PagesCx, layout: &Layout) {
        self.recall(cx);
        self.change(cx, layout);
        self.keeping = Keeping::default();
        cx.emit(Effect::OpenPage(Page { game: KlotskiPuzzle::KIND, name: PAGE.into() }));
    }

    /// Takes the saved tray, which is another after a launch or an import.
    pub fn recall(&mut self, cx: &mut PagesCx) {
        let saved = cx.session().draft(KlotskiPuzzle::KIND).map(Layout::from_sketch);
        if let Some(saved) = saved.filter(|saved| *saved != self.draft) {
            self.set(cx, saved);
        }
    }

    pub fn feed(&mut self, cx: &mut PagesCx, sample: Sample) {
        if sample.phase == Phase::Down {
            // Two thumbs in overlap: the first one's tap counts now.
            if let Some(first) = self.carried.take() {
                self.release(cx, &first);
            }
            return self.press(cx, sample);
        }
        let Some(mut carried) = self.carried.take_if(|it| it.press.finger == sample.finger) else {
            return;
        };
        let was_lifted = carried.at.is_some();
        carried.follow(sample, self.grid);
        match sample.phase {
            Phase::Up => self.release(cx, &carried),
            Phase::Cancel => {}
            _ => self.carried = Some(carried),
        }
        if was_lifted && self.carried.is_some() { self.show_carried(cx) } else { self.show(cx) }
    }

    fn press(&mut self, cx: &mut PagesCx, press: Sample) {
        self.cursor = None;
        if self.shelf.holds(press.at) {
            self.choose(cx, ((press.at.x - self.shelf.x) / self.shelf.width * 4.0) as usize);
            let piece = fresh(self.tool);
            self.carried = Some(Carried::new(piece, MODELS[self.tool], press, self.grid));
        } else if let Some(cell) = self.grid.cell_at(press.at) {
            let Some((piece, role)) = self.draft.cast().find(|(it, _)| it.covers(cell)) else {
                return self.tap(cx, cell);
            };
            self.carried = Some(Carried::new(piece, role, press, self.grid));
        }
    }

    fn release(&mut self, cx: &mut PagesCx, carried: &Carried) {
        if let Some(draft) = carried.dropped(&self.draft) {
            self.put(cx, Some(draft));
        }
    }

    /// Takes away the piece on `cell`, or covers the cell with the chosen one.
    fn tap(&mut self, cx: &mut PagesCx, cell: Cell) {
        let shape = Shape::ALL[self.tool];
        let corners = Cell::all().filter(|&corner| shape.covers(corner, cell));
        let added = corners.filter_map(|corner| self.draft.with(shape, corner)).last();
        self.put(cx, self.draft.piece_at(cell).map(|it| self.draft.without(it)).or(added));
    }

    fn put(&mut self, cx: &mut PagesCx, draft: Option<Layout>) {
        let Some(draft) = draft else { return cx.global::<Editor>().set_crowded(true) };
        self.change(cx, &draft);
    }

    fn choose(&mut self, cx: &Context, tool: usize) {
        self.tool = tool.min(MODELS.len() - 1);
        self.show(cx);
    }

    fn steer(&mut self, cx: &Context, way: Option<Way>) {
        let moved = self.cursor.zip(way).and_then(|(cell, way)| cell.onwards(way).next());
        self.cursor = moved.or(self.cursor).or(Some(Cell::at(0)));
        self.show(cx);
    }

    fn change(&mut self, cx: &mut PagesCx, draft: &Layout) {
        let draft = draft.relettered();
        if draft != self.draft {
            self.earlier.push(self.draft.clone());
            self.set(cx, draft);
            self.keeping.is_changed = true;
        }
    }

    fn set(&mut self, cx: &mut PagesCx, draft: Layout) {
        // Cao Cao comes first, and only once.
        match (self.draft.cao_cao(), draft.cao_cao()) {
            (Some(_), None) => self.tool = 0,
            (None, Some(_)) => self.tool = self.tool.max(1),
            _ => {}
        }
        (self.draft, self.fewest, self.carried) = (draft.clone(), None, None);
        self.keeping.finished = None;
        self.solver.cancel();
        let text = draft.to_string();
        cx.change_unseen(|session, _| session.set_draft(KlotskiPuzzle::KIND, text));
        let shown = cx.global::<Editor>();
        if draft.cao_cao().is_none() {
            shown.set_verdict(Verdict::Incomplete);
        } else if draft.is_won() {
            shown.set_verdict(Verdict::AtGate);
        } else {
            shown.set_verdict(Verdict::Thinking);
            self.solver.run(
                cx,
                Job::new(draft, |_, draft| solver::fewest_steps(&draft)),
                |pages, cx, fewest| {
                    let editor = &mut pages.editor;
                    editor.fewest = fewest;
                    let verdict = editor.fewest.map_or(Verdict::Unsolvable, |_| Verdict::Solvable);
                    cx.global::<Editor>().set_fewest(editor.fewest.unwrap_or(0) as i32);
                    cx.global::<Editor>().set_verdict(verdict);
                    pages.keep_draft(cx);
                },
            );
        }
        self.show(cx);
    }

    fn show(&self, cx: &Context) {
        let (shown, mut rows) = (cx.global::<Editor>(), pieces::rows(&self.draft));
        let lifted = self.carried.as_ref().filter(|it| it.at.is_some()).map(|it| it.piece);
        rows.retain(|row| lifted.is_none_or(|it| !stands_at(row, it)));
        shown.set_pieces(model(rows));
        shown.set_cells(pieces::cells(&self.draft));
        shown.set_tool(self.tool as i32);
        shown.set_cursor(self.cursor.map_or(-1, |cell| cell.index().into()));
        shown.set_can_undo(!self.earlier.is_empty());
        shown.set_crowded(false);
        self.show_carried(cx);
    }

    fn show_carried(&self, cx: &Context) {
        let lifted = self.carried.as_ref().and_then(|it| Some((it, it.at?)));
        let row = |(it, Point { x, y }): (&Carried, _)| BlockView {
            x,
            y,
            held: true,
            ..pieces::row(it.piece, it.role)
        };
        let landing = lifted.and_then(|(it, _)| it.landing(&self.draft));
        cx.global::<Editor>().set_carried(lifted.map(row).unwrap_or_default());
        cx.global::<Editor>().set_landing(landing.map_or(-1, |cell| cell.index().into()));
    }
}

/// A piece from the shelf, which is on no cell yet.
fn fresh(tool: usize) -> Piece {
    Piece { letter: ' ', shape: Shape::ALL[tool], corner: Cell { row: -1, column: -1 } }
}

fn stands_at(row: &BlockView, piece: Piece) -> bool {
    (row.column, row.row) == (piece.corner.column.into(), piece.corner.row.into())
}
