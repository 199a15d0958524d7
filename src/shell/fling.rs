//! A page that scrolls on after a finger has let go of it.
//!
//! Slint's own fling would time the finger by when its samples arrive, but a phone delivers them in batches.

use std::time::Duration;

use huarong_core::input::Fling;
use huarong_view::Ticker;

use super::Cx;
use super::page::Page;

#[derive(Default)]
pub struct PageFling {
    run: Option<Run>,
    ticker: Ticker,
}

struct Run {
    page: Page,
    fling: Fling,
    /// The page's offset when it was let go, and when that was.
    from: f32,
    since: Duration,
}

impl PageFling {
    /// `speed` is the finger's speed downwards.
    pub fn start(&mut self, cx: &Cx, page: Page, speed: f32) {
        let (from, since) = (page.scrolled, cx.platform.frame_time());
        self.run = Fling::new(speed).map(|fling| Run { page, fling, from, since });
        if self.run.is_some() {
            self.ticker.start(cx, |shell, cx| shell.fling.advance(cx));
        }
    }

    /// Stops the fling. Returns the page, if a page was moving.
    pub fn stop(&mut self) -> Option<Page> {
        self.ticker.stop();
        self.run.take()?.page.afresh()
    }

    fn advance(&mut self, cx: &Cx) {
        if self.run.as_mut().and_then(|run| run.advance(cx)).is_none() {
            self.stop();
        }
    }
}

impl Run {
    /// Moves the page for this frame. `None` once the fling is over.
    fn advance(&mut self, cx: &Cx) -> Option<()> {
        // If a key or the wheel has moved the page, the fling ends.
        self.page = self.page.afresh().filter(|page| page.scrolled == self.page.scrolled)?;
        let time = cx.platform.frame_time().saturating_sub(self.since);
        // Rounded to whole device pixels, so that text and edges do not shimmer as the page slows.
        let offset = ((self.from - self.fling.travel(time)) * cx.density()).round() / cx.density();
        self.page.scroll_to(offset);
        (self.page.scrolled == offset && !self.fling.is_over(time)).then_some(())
    }
}
