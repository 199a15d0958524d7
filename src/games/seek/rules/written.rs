//! A start as a save spells it.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::chapter::{LEVELS, Twist};
use super::footprint::Footprint;
use super::item::Item;
use super::prompt::{Prompt, Subject};
use super::riddle::Riddle;
use super::scene::{SCREENS, Scene, Thing};
use super::start::{Figures, Start};

/// The cells along a side of a screen, with room for finer levels than there are.
const SIDES: RangeInclusive<u16> = 1..=32;
/// No figure is over an hour, which keeps scores and deadlines from overflowing.
const LONGEST_MS: u32 = 3_600_000;

/// A prompt as it is saved.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Ask {
    count: u8,
    #[serde(flatten)]
    topic: Topic,
    /// The code points of the items that count, with spaces between.
    answers: String,
}

/// A [`Subject`] with its item as a code point.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Topic {
    Picture(String),
    Kind(String),
    Silhouette(String),
    /// A riddle's ID.
    Category(String),
    Pairs(()),
}

/// A start position spelled out, since a seed would not survive a change of generator.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deal {
    level: u8,
    /// The columns and rows of one screen.
    screen: [u16; 2],
    /// Words such as `1f34e:21:-7`: a code point, a width and height, and an angle. Each thing
    /// starts at the first free cell, going down the columns from the left.
    things: String,
    prompts: Vec<Ask>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    twist: Option<Twist>,
    /// The things under each heap of leaves.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    heaps: Vec<Vec<u16>>,
    #[serde(flatten)]
    figures: Figures,
}

/// Why a [`Deal`] is no round.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DealError {
    #[error("there is no level {0}")]
    Level(u8),
    #[error("no screen has {0}x{1} cells")]
    Screen(u16, u16),
    #[error("the countdown is zero, or a time is over an hour")]
    Time,
    #[error("thing {0} is not an item, a footprint and an angle such as 1f34e:21:-7")]
    Thing(usize),
    #[error("the catalogue has no item {0:?}")]
    Item(String),
    #[error("the catalogue has no riddle {0:?}")]
    Riddle(String),
    #[error("thing {0} overlaps another or leaves its screen")]
    Misplaced(usize),
    #[error("the things leave part of the scene empty")]
    Gap,
    #[error("there are no prompts")]
    NoPrompts,
    #[error("prompt {0} asks for too few things, or for more than the scene holds")]
    Count(usize),
    #[error("prompt {0} shares an answer with an earlier one")]
    Shared(usize),
    #[error("leaves lie on thing {0}, which the scene lacks")]
    Heap(u16),
}

impl From<&Start> for Deal {
    fn from(Start { level, scene, prompts, twist, heaps, figures }: &Start) -> Self {
        Self {
            level: *level,
            screen: [scene.columns() / SCREENS, scene.rows()],
            things: write_scene(scene),
            prompts: prompts.iter().map(Ask::of).collect(),
            twist: *twist,
            heaps: heaps.clone(),
            figures: *figures,
        }
    }
}

impl TryFrom<Deal> for Start {
    type Error = DealError;

    fn try_from(deal: Deal) -> Result<Self, DealError> {
        let Deal { level, screen: [columns, rows], things, prompts, twist, heaps, figures } = deal;
        if !LEVELS.contains(&level) {
            return Err(DealError::Level(level));
        }
        if !SIDES.contains(&columns) || !SIDES.contains(&rows) {
            return Err(DealError::Screen(columns, rows));
        }
        let Figures { time_ms, penalty_ms, reward_ms, combo_ms, refill_ms, .. } = figures;
        let times = [time_ms, refill_ms].into_iter().flatten();
        if time_ms.or(refill_ms.and(Some(0))) == Some(0)
            || times.chain([penalty_ms, reward_ms, combo_ms]).any(|time| time > LONGEST_MS)
        {
            return Err(DealError::Time);
        }
        let scene = read_scene(columns, rows, &things)?;
        let prompts = read_prompts(&prompts, &scene)?;
        match heaps.iter().flatten().find(|&&it| usize::from(it) >= scene.things().len()) {
            Some(&stray) => Err(DealError::Heap(stray)),
            None => Ok(Self { level, scene, prompts, twist, heaps, figures }),
        }
    }
}

impl Ask {
    fn of(prompt: &Prompt) -> Self {
        let topic = match prompt.subject {
            Subject::Picture(item) => Topic::Picture(item.written()),
            Subject::Kind(item) => Topic::Kind(item.written()),
            Subject::Silhouette(item) => Topic::Silhouette(item.written()),
            Subject::Riddle(riddle) => Topic::Category(riddle.id().into()),
            Subject::Pairs => Topic::Pairs(()),
        };
        let answers: Vec<_> = prompt.answers.iter().map(|item| item.written()).collect();
        Self { count: prompt.count, topic, answers: answers.join(" ") }
    }

    fn read(&self) -> Result<Prompt, DealError> {
        let subject = match &self.topic {
            Topic::Picture(code) => Subject::Picture(read_item(code)?),
            Topic::Kind(code) => Subject::Kind(read_item(code)?),
            Topic::Silhouette(code) => Subject::Silhouette(read_item(code)?),
            Topic::Category(id) => {
                Subject::Riddle(Riddle::read(id).ok_or_else(|| DealError::Riddle(id.clone()))?)
            }
            Topic::Pairs(()) => Subject::Pairs,
        };
        let answers = self.answers.split_whitespace().map(read_item).collect::<Result<_, _>>()?;
        Ok(Prompt { subject, count: self.count, answers })
    }
}

/// The prompts, if `scene` can meet them all in any order.
fn read_prompts(asks: &[Ask], scene: &Scene) -> Result<Vec<Prompt>, DealError> {
    let mut prompts: Vec<Prompt> = Vec::new();
    for (index, ask) in asks.iter().enumerate() {
        let prompt = ask.read()?;
        let copies = |&item: &Item| scene.things().iter().filter(|it| it.item == item).count();
        let copies = prompt.answers.iter().map(copies);
        let counts = match prompt.subject {
            Subject::Pairs => 1..=copies.map(|it| it / 2).sum(),
            Subject::Riddle(_) => 2..=copies.sum(),
            _ => 1..=copies.sum(),
        };
        if !counts.contains(&prompt.count.into()) {
            return Err(DealError::Count(index));
        }
        if prompts.iter().any(|other| !prompt.answers.is_disjoint(&other.answers)) {
            return Err(DealError::Shared(index));
        }
        prompts.push(prompt);
    }
    if prompts.is_empty() { Err(DealError::NoPrompts) } else { Ok(prompts) }
}

/// A word for each thing. Their places follow from their order.
fn write_scene(scene: &Scene) -> String {
    let word = |it: &Thing| format!("{}:{}{}:{}", it.item.written(), it.width, it.height, it.angle);
    scene.things().iter().map(word).collect::<Vec<_>>().join(" ")
}

/// The inverse of [`write_scene`], for screens of `columns` by `rows`.
fn read_scene(columns: u16, rows: u16, text: &str) -> Result<Scene, DealError> {
    // By column and then by row.
    let mut taken = vec![false; usize::from(SCREENS * columns * rows)];
    let (mut things, mut free) = (Vec::new(), 0);
    for (index, word) in text.split_whitespace().enumerate() {
        let (code, (width, height), angle) = split(word).ok_or(DealError::Thing(index))?;
        let (column, row) = (free / rows, free % rows);
        if column >= SCREENS * columns || column % columns + width > columns || row + height > rows
        {
            return Err(DealError::Misplaced(index));
        }
        for top in (column..column + width).map(|column| usize::from(column * rows + row)) {
            let cells = &mut taken[top..top + usize::from(height)];
            if cells.contains(&true) {
                return Err(DealError::Misplaced(index));
            }
            cells.fill(true);
        }
        things.push(Thing { item: read_item(code)?, column, row, width, height, angle });
        while taken.get(usize::from(free)) == Some(&true) {
            free += 1;
        }
    }
    let scene = Scene { columns: SCREENS * columns, rows, things };
    if taken.contains(&false) { Err(DealError::Gap) } else { Ok(scene) }
}

/// A thing's code point, size and angle.
fn split(word: &str) -> Option<(&str, (u16, u16), i16)> {
    let (code, rest) = word.split_once(':')?;
    let (size, angle) = rest.split_once(':')?;
    let size = size.parse().ok().map(|digits: u16| (digits / 10, digits % 10))?;
    let angle = angle.parse().ok().filter(|angle| (-360..=360).contains(angle))?;
    Footprint::ALL.iter().any(|it| it.size() == size).then_some((code, size, angle))
}

fn read_item(code: &str) -> Result<Item, DealError> {
    Item::read(code).ok_or_else(|| DealError::Item(code.to_owned()))
}
