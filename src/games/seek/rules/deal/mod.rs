//! Dealing: the prompts come first, then their answers, and then things that answer nothing.

mod asks;
mod heaps;
mod stock;
#[cfg(test)]
mod tests;

use asks::{Ask, Asks};
use huarong_core::dice::Dice;
use stock::Stock;

use super::chapter::Twist;
use super::footprint::Shape;
use super::item::Item;
use super::layout::{self, Plot};
use super::plan::Plan;
use super::prompt::{self, Subject};
use super::scene::{SCREENS, Scene, Thing};
use super::start::Start;

/// A thing on a plot of another shape is drawn small, so more of them would leave a scene bare.
const MOST_MISFITS: usize = 15;

pub fn deal(plan: Plan, dice: &mut Dice) -> Start {
    loop {
        if let Some(start) = try_to_deal(plan, dice) {
            return start;
        }
    }
}

/// `None` if the prompts have ruled out too many things.
fn try_to_deal(plan: Plan, dice: &mut Dice) -> Option<Start> {
    let ((columns, rows), twist) = (plan.grid(), plan.chapter().twist());
    let Asks { asks, barred, .. } = Asks::choose(plan, dice)?;
    let screen = |index| {
        let plots = layout::pack(columns, rows, dice);
        Screen { left: index * columns, free: dice.shuffled(plots), things: Vec::new() }
    };
    let mut screens: Vec<_> = (0..SCREENS).map(screen).collect();
    asks.iter().for_each(|ask| spread(ask, &mut screens, dice));
    fill(&mut screens, Stock::new(plan.chapter(), &barred, dice), dice)?;

    let mut things: Vec<_> = screens.into_iter().flat_map(|screen| screen.things).collect();
    // The order of their first cells, from which a save works out where each one stands.
    things.sort_unstable_by_key(|thing| (thing.column, thing.row));
    let scene = Scene { columns: columns * SCREENS, rows, things };

    let prompts: Vec<_> = asks.iter().map(Ask::prompt).collect();
    let each = if twist == Some(Twist::Leaves) { plan.heaps } else { 0 };
    let heaps = heaps::rake(&scene, &prompts, each, dice);
    let figures = plan.figures(prompt::finds(&prompts));
    Some(Start { level: plan.level, scene, prompts, twist, heaps, figures })
}

/// Fills the free plots of all the screens in one random order, so that each gets its share of the
/// chapter's own things. A plot gets a thing of another shape only once none of its own is left.
fn fill(screens: &mut [Screen], mut stock: Stock, dice: &mut Dice) -> Option<()> {
    let free = screens
        .iter()
        .enumerate()
        .flat_map(|(index, screen)| screen.free.iter().map(move |&plot| (index, plot)));
    let mut misfits = Vec::new();
    for (index, plot) in dice.shuffled(free) {
        match stock.draw(plot.footprint.shape(), dice) {
            Some(item) => screens[index].put(item, plot, dice),
            None => misfits.push((index, plot)),
        }
    }
    (misfits.len() <= MOST_MISFITS).then_some(())?;
    for (index, plot) in misfits {
        let item = [Shape::Oblong, Shape::Square, Shape::Stick]
            .into_iter()
            .find_map(|shape| stock.draw(shape, dice))?;
        screens[index].put(item, plot, dice);
    }
    Some(())
}

/// Deals the answers to `ask` round the screens, those with the fewest answers first.
fn spread(ask: &Ask, screens: &mut [Screen], dice: &mut Dice) {
    dice.shuffle(screens);
    screens.sort_by_key(|screen| screen.things.len());
    let copies = if ask.subject == Subject::Pairs { 2 } else { 1 };
    for (&item, index) in ask.answers.iter().zip((0..screens.len()).cycle()) {
        (0..copies).for_each(|_| screens[index].hide(item, dice));
    }
}

struct Screen {
    /// Its first column in the scene.
    left: u16,
    /// In no order.
    free: Vec<Plot>,
    things: Vec<Thing>,
}

impl Screen {
    /// Puts `item` on a plot of its shape, or else on any. Answers never fill a screen.
    fn hide(&mut self, item: Item, dice: &mut Dice) {
        let suits = |plot: &Plot| plot.footprint.shape() == item.footprint().shape();
        let plot = self.free.remove(self.free.iter().position(suits).unwrap_or(0));
        self.put(item, plot, dice);
    }

    fn put(&mut self, item: Item, Plot { footprint, column, row }: Plot, dice: &mut Dice) {
        let ((width, height), sway) = (footprint.size(), footprint.sway());
        let angle = item.angle_in(footprint) - sway + dice.below(2 * sway as usize + 1) as i16;
        self.things.push(Thing { item, column: self.left + column, row, width, height, angle });
    }
}
