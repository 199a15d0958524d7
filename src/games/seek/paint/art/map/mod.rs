//! The storybook map: an island whose six places are joined by one road.

mod country;
mod places;
mod sea;

use huarong_core::picture::art::kit::{Chance, Sheet};

/// 1000 units square. The ground below each place is left clear for its name.
pub fn map(sheet: &mut Sheet) {
    let chance = &mut Chance::seeded(7);
    sea::paint(sheet, chance);
    country::paint(sheet, chance);
    places::paint(sheet, chance);
}
