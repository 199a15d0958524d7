//! What the player sees.

use huarong_view::ui::{AppWindow, Current, Nav, Stage};
use i_slint_backend_testing::{AccessibleRole, ElementHandle, ElementQuery};
use slint::{ComponentHandle, Model};

use crate::shell::page::Page;

/// Reads a window.
pub struct Eyes(pub(super) AppWindow);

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
        self.called(label)?.accessible_description().map(String::from)
    }

    /// Activates the element called `label`, as a screen reader does.
    pub fn activate(&self, label: &str) {
        let element = self.called(label).unwrap_or_else(|| panic!("nothing is called {label:?}"));
        element.invoke_accessible_default_action();
    }

    /// Moves the slider called `label` a step on or back, as a screen reader does.
    pub fn adjust(&self, label: &str, onward: bool) {
        let slider = self.called(label).unwrap_or_else(|| panic!("nothing is called {label:?}"));
        if onward {
            slider.invoke_accessible_increment_action()
        } else {
            slider.invoke_accessible_decrement_action()
        }
    }

    /// As [`Self::activate`], for one of the tiles, pieces or things with that label.
    pub fn activate_part(&self, label: &str, nth: usize) {
        let mut parts = ElementHandle::find_by_accessible_label(&self.0, label).filter(is_part);
        parts.nth(nth).expect("that many parts").invoke_accessible_default_action();
    }

    /// Each visible tile's, piece's or thing's label, position and size.
    pub fn parts(&self) -> Vec<(String, [f32; 4])> {
        self.elements().iter().filter(|it| is_part(it)).filter_map(labelled).collect()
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
        let controls = controls.filter(|it| !is_part(it));
        controls.filter_map(|it| labelled(&it)).collect()
    }

    /// The position and size of whatever is called `label`.
    pub fn bounds_of(&self, label: &str) -> Option<[f32; 4]> {
        self.labels().into_iter().find(|(name, _)| name == label).map(|(_, bounds)| bounds)
    }

    /// The middle of the control called `label`.
    pub fn control_at(&self, label: &str) -> Option<(f32, f32)> {
        Some(middle(self.controls().into_iter().find(|(name, _)| name == label)?.1))
    }

    /// How far the page in view is scrolled.
    pub fn scrolled(&self) -> f32 {
        Page::all(self.0.window()).first().map_or(0.0, |page| page.scrolled)
    }

    /// The markup's names for the screen, the game's page and the dialog that are open.
    pub fn place(&self) -> [String; 3] {
        let nav = self.0.global::<Nav>();
        [
            format!("{:?}", nav.get_screen()),
            nav.get_page().into(),
            format!("{:?}", nav.get_dialog()),
        ]
    }

    pub fn moves(&self) -> usize {
        self.0.global::<Current>().get_moves() as usize
    }

    /// Whether the stage has been painted.
    pub fn has_stage(&self) -> bool {
        self.0.global::<Stage>().get_ready()
    }

    pub fn clock(&self) -> String {
        self.0.global::<Current>().get_clock().iter().map(String::from).collect()
    }

    pub(super) fn called(&self, label: &str) -> Option<ElementHandle> {
        ElementHandle::find_by_accessible_label(&self.0, label).next()
    }

    fn elements(&self) -> Vec<ElementHandle> {
        let spoken = |it: &ElementHandle| it.accessible_role() != Some(AccessibleRole::None);
        ElementQuery::from_root(&self.0).match_predicate(spoken).find_all()
    }
}

fn is_part(element: &ElementHandle) -> bool {
    element.accessible_id().is_some_and(|id| id == "part")
}

fn labelled(element: &ElementHandle) -> Option<(String, [f32; 4])> {
    let label = element.accessible_label().filter(|label| !label.is_empty())?;
    Some((label.into(), bounds(element)))
}

pub(super) fn bounds(element: &ElementHandle) -> [f32; 4] {
    let (at, size) = (element.absolute_position(), element.size());
    [at.x, at.y, size.width, size.height]
}

pub(super) fn middle([x, y, width, height]: [f32; 4]) -> (f32, f32) {
    (x + width / 2.0, y + height / 2.0)
}
