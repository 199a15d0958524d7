//! What the player is asked to find.

use super::category::Category;
use super::level::Level;
use super::{Item, Name, Scene};
use crate::dice::Dice;

/// The most that a prompt asks for of one kind.
const MOST_OF_A_KIND: usize = 3;
/// The most that a prompt asks for of one category.
const MOST_OF_A_CATEGORY: usize = 4;

/// How a prompt is put.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Subject {
    /// The kind of this item, with its picture.
    Picture(Item),
    /// The kind of this item, by name alone.
    Kind(Item),
    Category(Category),
}

/// A number of things to find. No thing fits two prompts of a round, so none can starve another.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Prompt {
    pub(super) subject: Subject,
    pub(super) count: u8,
    /// The scene's items that fit, settled at the deal in case the catalogue is later regrouped.
    pub(super) answers: Vec<Item>,
}

impl Prompt {
    /// How many things meet it. The scene may hold more.
    pub fn count(&self) -> u8 {
        self.count
    }

    /// A kind in the singular or a category in the plural, without the number.
    pub fn name(&self) -> Name {
        match self.subject {
            Subject::Picture(item) | Subject::Kind(item) => item.name(),
            Subject::Category(category) => category.name(),
        }
    }

    /// One of the pictures that fit, in the early levels.
    pub fn picture(&self) -> Option<Item> {
        if let Subject::Picture(item) = self.subject { Some(item) } else { None }
    }

    /// Whether `item`, from this prompt's scene, counts towards it.
    pub fn fits(&self, item: Item) -> bool {
        self.answers.contains(&item)
    }

    /// Whether some item fits both prompts.
    pub(super) fn shares_with(&self, other: &Self) -> bool {
        self.answers.iter().any(|&item| other.fits(item))
    }
}

impl Subject {
    /// Whether the catalogue says that `item` is one of these.
    pub fn covers(self, item: Item) -> bool {
        match self {
            Self::Picture(kind) | Self::Kind(kind) => kind.name() == item.name(),
            Self::Category(category) => item.is_in(category),
        }
    }
}

/// Prompts that `scene` can meet, in the order that they are shown.
pub fn choose(scene: &Scene, level: Level, dice: &mut Dice) -> Vec<Prompt> {
    let mut items: Vec<_> = scene.things().iter().map(|thing| thing.item).collect();
    let mut categories = Category::ALL;
    dice.shuffle(&mut items);
    dice.shuffle(&mut categories);
    let kind = if level.is_pictured() { Subject::Picture } else { Subject::Kind };
    // Categories go first, as one kind already chosen would rule out its whole category.
    let categories = categories.into_iter().map(|it| (Subject::Category(it), level.categories()));
    let kinds = items.iter().map(|&item| (kind(item), level.prompts()));
    let mut prompts: Vec<Prompt> = Vec::new();
    for (subject, quota) in categories.chain(kinds) {
        if prompts.len() < quota
            && let Some(prompt) = ask(subject, &items, dice)
            && !prompts.iter().any(|other| prompt.shares_with(other))
        {
            prompts.push(prompt);
        }
    }
    dice.shuffle(&mut prompts);
    prompts
}

/// A prompt for `subject`, if there are enough of it among `items`.
fn ask(subject: Subject, items: &[Item], dice: &mut Dice) -> Option<Prompt> {
    let mut answers: Vec<_> = items.iter().copied().filter(|&item| subject.covers(item)).collect();
    let count = match subject {
        Subject::Category(_) if answers.len() < 2 => return None,
        Subject::Category(_) => 2 + dice.below(answers.len().min(MOST_OF_A_CATEGORY) - 1),
        // A picture does not show the other pictures of its kind, so they count but are not needed.
        Subject::Picture(shown) => {
            answers.iter().filter(|&&it| it == shown).count().min(MOST_OF_A_KIND)
        }
        Subject::Kind(_) => answers.len().min(MOST_OF_A_KIND),
    };
    answers.sort_unstable_by_key(|item| item.code());
    answers.dedup();
    Some(Prompt { subject, count: count as u8, answers })
}
