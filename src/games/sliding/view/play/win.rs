//! What a win has earned.

use huarong_view::ui::{Tiles, Win};

use super::Cx;
use crate::sliding::rules::ladder::{self, TILE_SET_STARS};
use crate::sliding::rules::stars::three_star_moves;
use crate::sliding::rules::{Level, Variant, path};
use crate::sliding::view::pages::path_stop;

#[derive(Default)]
pub struct Rewards {
    /// The stars that the player had while the current game was still going.
    stars_before: Option<u32>,
}

impl Rewards {
    pub fn show(&mut self, cx: &Cx) {
        let (summary, play, shown) = (cx.session().summary(), cx.play(), cx.global::<Win>());
        let solved = Level::of(cx.mode()).filter(|_| play.is_won());
        let level = solved.filter(|_| !play.watched);
        shown.set_withheld(solved.is_some_and(|level| level.passes(summary) == 0));
        shown.set_level(level.map_or(0, Level::side) as i32);
        shown.set_painting(level.map_or("", Level::painting).into());
        shown.set_first_pass(level.is_some_and(|level| level.passes(summary) == 1));
        let above = level.and_then(Level::above).map(|above| above.at(Variant::Classic));
        shown.set_above(
            above.map(|above| path_stop(path::towards(above, summary))).unwrap_or_default(),
        );
        if let Some(par) = play.options.par {
            shown.set_three_star_moves(three_star_moves(play.position().size(), par) as i32);
        }

        let stars = ladder::stars(summary);
        if !play.is_won() {
            self.stars_before = Some(stars);
        }
        let is_new =
            |&needed: &u32| self.stars_before.is_some_and(|had| had < needed) && needed <= stars;
        cx.global::<Tiles>()
            .set_just_earned(TILE_SET_STARS.iter().rposition(is_new).unwrap_or(0) as i32);
    }
}
