//! The wall of finished picture games. Only the pictures near the viewport are painted and kept.

use std::rc::Rc;

use huarong_core::picture::{Framing, Picture, cut, scale};
use huarong_core::play::{AnyMode, Cuts, Filing, GameKind, as_json, clock_text};
use huarong_core::progress::{GameResult, PastGame};
use huarong_view::show::date;
use huarong_view::ui::{Gallery, GalleryView, Wall, WallEntry};
use huarong_view::{Bitmap, Effect, Job, Worker, bind};
use serde::{Deserialize, Serialize};
use slint::{Image, Model, VecModel};

use super::{Cx, past};

#[derive(Default)]
pub struct PictureWall {
    reader: Worker,
    painter: Worker,
    /// The game whose pictures are on the wall, and each entry's result.
    kind: Option<&'static GameKind>,
    hung: Vec<Hung>,
    entries: Rc<VecModel<WallEntry>>,
    in_view: GalleryView,
}

#[derive(Serialize, Deserialize)]
struct Hung {
    past: PastGame,
    #[serde(with = "as_json")]
    framing: Framing,
    cuts: Cuts,
}

impl Hung {
    fn of(result: GameResult) -> Option<Self> {
        let past = Some(PastGame::of(&result)).filter(PastGame::is_finished)?;
        let cuts = result.mode.cuts(&result.game);
        Some(Self { past, framing: result.game.options.picture?, cuts })
    }

    fn entry(&self) -> WallEntry {
        WallEntry {
            id: self.framing.id.0.as_str().into(),
            count: i32::from(self.cuts.columns) * i32::from(self.cuts.rows),
            time: clock_text(self.past.time).into(),
            date: date(self.past.ended.date_naive()),
            assisted: self.past.assisted,
            picture: Image::default(),
        }
    }
}

impl PictureWall {
    pub fn new(cx: &Cx) -> Self {
        let (wall, shown) = (Self::default(), cx.global::<Wall>());
        shown.set_entries(wall.entries.clone().into());
        shown.on_viewed(bind!(cx, |shell, in_view| {
            shell.wall.in_view = in_view;
            shell.wall.paint(cx);
        }));
        shown.on_replay(bind!(cx, |shell, index| shell.wall.replay(cx, index as usize)));
        wall
    }

    /// Shows the games of this `kind`, or none. If the kind is the same, the old pictures stay until the
    /// history has been read.
    pub fn list(&mut self, cx: &mut Cx, kind: Option<&'static GameKind>) {
        self.reader.cancel();
        if std::mem::replace(&mut self.kind, kind) != kind {
            self.hang(cx, Vec::new());
        }
        let Some(kind) = kind else { return };
        cx.save();
        let read = Job::new(kind.name.to_owned(), |tools, game| {
            let is_ours =
                |mode: &AnyMode| mode.kind().name == game && mode.filing() == Filing::ByPicture;
            tools.archive.gather(is_ours, Hung::of)
        });
        self.reader.run(cx, read.reading_history(), |shell, cx, mut hung| {
            hung.reverse();
            if !hung.iter().map(|it| it.past.id).eq(shell.wall.hung.iter().map(|it| it.past.id)) {
                shell.wall.hang(cx, hung);
            }
            cx.global::<Gallery>().set_listed(true);
        });
    }

    fn hang(&mut self, cx: &Cx, hung: Vec<Hung>) {
        self.entries.set_vec(hung.iter().map(Hung::entry).collect::<Vec<_>>());
        self.hung = hung;
        self.paint(cx);
    }

    fn replay(&self, cx: &Cx, index: usize) {
        let Some(past) = self.hung.get(index).map(|hung| hung.past.clone()) else { return };
        self.reader.cancel();
        self.reader.run(cx, past::find(past), |_, cx, found| {
            if let Some(GameResult { mode, game, .. }) = found {
                cx.emit(Effect::Replay(mode.kind(), Box::new(game)));
            }
        });
    }

    /// Paints the pictures in view that are missing, and frees those that are far from it.
    fn paint(&self, cx: &Cx) {
        let GalleryView { first, end, side, .. } = self.in_view;
        let side = side as u32;
        self.painter.cancel();
        for (index, (hung, entry)) in self.hung.iter().zip(self.entries.iter()).enumerate() {
            let (near, size) = ((first..end).contains(&(index as i32)), entry.picture.size());
            let painted = size.width.max(size.height);
            if near && painted != side {
                let Framing { id, crop, .. } = &hung.framing;
                let order = (id.clone(), *crop, scale::fit(hung.cuts.aspect(), side));
                let paint = Job::new(order, |tools, (id, crop, (width, height))| {
                    let picture = tools.library.open(&id).unwrap_or_else(Picture::blank);
                    Bitmap::new(cut::rounded(&picture.draw(crop, width, height), 0))
                });
                self.painter.run(cx, paint.opening(id), move |shell, _, bitmap| {
                    shell.wall.set_picture(index, bitmap.into_image())
                });
            } else if !near && painted > 0 {
                self.set_picture(index, Image::default());
            }
        }
    }

    fn set_picture(&self, index: usize, picture: Image) {
        self.entries.set_row_data(index, WallEntry { picture, ..self.hung[index].entry() });
    }
}
