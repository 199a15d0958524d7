//! The screen as TalkBack gets it, read from Slint's own accessibility tree.

use i_slint_core::accessibility::{
    AccessibilityAction, AccessibleStringProperty as Property, accessible_descendents,
};
use i_slint_core::item_tree::{ItemRc, ItemWeak};
use i_slint_core::window::WindowInner;
use serde::Serialize;
use slint::Window;

/// Gives each element a number that lasts as long as it is in view, so that TalkBack keeps its place.
#[derive(Default)]
pub struct Reader {
    known: Vec<(i32, ItemWeak)>,
    last: i32,
}

/// As `Reader.java` reads it.
#[derive(Serialize)]
pub struct Node {
    id: i32,
    role: String,
    label: String,
    description: String,
    /// Left, top, right and bottom in device pixels.
    bounds: [i32; 4],
    enabled: bool,
    checked: Option<bool>,
    live: bool,
}

impl Reader {
    /// Everything in view that has a label, in the markup's order. Under a dialog, only the dialog.
    pub fn nodes(&mut self, window: &Window) -> Vec<Node> {
        let mut items = Vec::new();
        gather(&ItemRc::new_root(WindowInner::from_pub(window).component()), &mut items);
        let old = std::mem::take(&mut self.known);
        let mut node = |item: ItemRc| {
            let text = |property| {
                item.accessible_string_property(property).map(String::from).unwrap_or_default()
            };
            let label = Some(text(Property::Label))
                .filter(|label| !label.is_empty() && item.is_visible())?;
            let weak = item.downgrade();
            let known = old.iter().find(|(_, known)| *known == weak).map(|&(id, _)| id);
            self.last += i32::from(known.is_none());
            let id = known.unwrap_or(self.last);
            self.known.push((id, weak));
            let (size, corner) = (item.geometry().size, item.map_to_window(item.geometry().origin));
            let sides = [corner.x, corner.y, corner.x + size.width, corner.y + size.height];
            let description = [text(Property::Value), text(Property::Description)].join(" ");
            Some(Node {
                id,
                role: item.accessible_role().to_string(),
                label,
                description: description.trim().to_owned(),
                bounds: sides.map(|side| (side * window.scale_factor()).round() as i32),
                enabled: text(Property::Enabled) != "false",
                checked: (text(Property::Checkable) == "true")
                    .then(|| text(Property::Checked) == "true"),
                live: matches!(&*text(Property::LiveRegion), "polite" | "assertive"),
            })
        };
        items.into_iter().filter_map(&mut node).collect()
    }

    /// Presses element `id`, or with a `step` other than 0 raises or lowers its value.
    pub fn act(&self, id: i32, step: i32) {
        let action = match step {
            0 => AccessibilityAction::Default,
            1.. => AccessibilityAction::Increment,
            _ => AccessibilityAction::Decrement,
        };
        let known = self.known.iter().find(|&&(known, _)| known == id);
        if let Some(item) = known.and_then(|(_, item)| item.upgrade()) {
            item.accessible_action(&action);
        }
    }
}

fn gather(parent: &ItemRc, items: &mut Vec<ItemRc>) {
    for item in accessible_descendents(parent) {
        if item.accessible_string_property(Property::Id).is_some_and(|id| id == "dialog") {
            items.clear();
        }
        items.push(item.clone());
        gather(&item, items);
    }
}
