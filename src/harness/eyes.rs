//! What the player sees.

use i_slint_backend_testing::{AccessibleRole, ElementHandle, ElementQuery};
use slint::{ComponentHandle, Model};

use crate::view::ui::{AppWindow, BoardPicture, Guide, Play, Sliding, Stage};

/// Reads a window.
pub struct Eyes(AppWindow);

impl Eyes {
    pub(crate) fn on(ui: &AppWindow) -> Self {
        Self(ui.clone_strong())
    }

    /// Every visible label and text, with its position and size.
    pub fn labels(&self) -> Vec<(String, [f32; 4])> {
        self.elements().iter().filter_map(labelled).collect()
    }

    /// What a screen reader adds to the element called `label`.
    pub fn description_of(&self, label: &str) -> Option<String> {
        ElementHandle::find_by_accessible_label(&self.0, label)
            .next()?
            .accessible_description()
            .map(String::from)
    }

    /// Activates the element called `label`, as a screen reader does.
    pub fn activate(&self, label: &str) {
        let element = ElementHandle::find_by_accessible_label(&self.0, label).next();
        element
            .unwrap_or_else(|| panic!("nothing is called {label:?}"))
            .invoke_accessible_default_action();
    }

    pub fn texts(&self) -> Vec<String> {
        self.labels().into_iter().map(|(text, _)| text).collect()
    }

    pub fn sees(&self, text: &str) -> bool {
        self.texts().iter().any(|seen| seen.contains(text))
    }

    /// Each visible control's label, position and size.
    pub fn controls(&self) -> Vec<(String, [f32; 4])> {
        let inert = [None, Some(AccessibleRole::Text), Some(AccessibleRole::Image)];
        let controls =
            self.elements().into_iter().filter(|it| !inert.contains(&it.accessible_role()));
        // Tiles, pieces and things are as large as their puzzle allows.
        controls
            .filter(|it| it.accessible_id().is_none_or(|id| id != "part"))
            .filter_map(|it| labelled(&it))
            .collect()
    }

    /// The position and size of whatever is called `label`.
    pub fn bounds_of(&self, label: &str) -> Option<[f32; 4]> {
        self.labels().into_iter().find(|(name, _)| name == label).map(|(_, bounds)| bounds)
    }

    /// The middle of the control called `label`.
    pub fn control_at(&self, label: &str) -> Option<(f32, f32)> {
        self.controls()
            .into_iter()
            .find(|(name, _)| name == label)
            .map(|(_, bounds)| middle(bounds))
    }

    /// Where tile `number` is drawn at this instant.
    pub fn tile_at(&self, number: usize) -> (f32, f32) {
        let label = format!("Tile {number}");
        let tile = ElementHandle::find_by_accessible_label(&self.0, &label).next();
        middle(bounds(&tile.expect("a visible tile")))
    }

    /// The board that the tiles show or are heading for, in rows notation.
    pub fn board(&self) -> String {
        let sliding = self.0.global::<Sliding>();
        let mut rows =
            vec![vec!["0".to_owned(); sliding.get_columns() as usize]; sliding.get_rows() as usize];
        for tile in sliding.get_tiles().iter() {
            rows[tile.row.round() as usize][tile.column.round() as usize] = tile.number.to_string();
        }
        rows.iter().map(|row| row.join(" ")).collect::<Vec<_>>().join("/")
    }

    pub fn moves(&self) -> usize {
        self.0.global::<Play>().get_moves() as usize
    }

    /// Whether the guide points at a tile. Quicker than reading every text.
    pub fn has_hint(&self) -> bool {
        self.0.global::<Guide>().get_tile() > 0
    }

    /// Whether the tiles have their picture.
    pub fn has_picture(&self) -> bool {
        self.0.global::<BoardPicture>().get_ready()
    }

    /// Whether a jigsaw's table or Seek's scene has been painted.
    pub fn has_stage(&self) -> bool {
        self.0.global::<Stage>().get_ready()
    }

    pub fn clock(&self) -> String {
        self.0.global::<Play>().get_clock().iter().map(String::from).collect()
    }

    fn elements(&self) -> Vec<ElementHandle> {
        let spoken = |it: &ElementHandle| it.accessible_role() != Some(AccessibleRole::None);
        ElementQuery::from_root(&self.0).match_predicate(spoken).find_all()
    }
}

fn labelled(element: &ElementHandle) -> Option<(String, [f32; 4])> {
    let label = element.accessible_label().filter(|label| !label.is_empty())?;
    Some((label.into(), bounds(element)))
}

fn bounds(element: &ElementHandle) -> [f32; 4] {
    let (at, size) = (element.absolute_position(), element.size());
    [at.x, at.y, size.width, size.height]
}

fn middle([x, y, width, height]: [f32; 4]) -> (f32, f32) {
    (x + width / 2.0, y + height / 2.0)
}
