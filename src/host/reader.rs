//! The screen as TalkBack and a browser's screen reader get it, read from Slint's own accessibility tree.

use i_slint_core::accessibility::{
    AccessibilityAction, AccessibleStringProperty as Property, accessible_descendents,
};
use i_slint_core::item_tree::{ItemRc, ItemWeak, ParentItemTraversalMode};
use i_slint_core::window::WindowInner;
use serde::Serialize;
use slint::Window;

use crate::shell::page::Page;

/// How much of a page one scroll moves. The rest stays in view, and holds the screen reader's focus.
const STEP: f32 = 0.75;

/// Gives each element a number that lasts as long as the element is in view, so that the screen reader keeps its place.
#[derive(Default)]
pub struct Reader {
    known: Vec<(i32, ItemWeak)>,
    last: i32,
}

/// An element, in the form that `Node.java` and the page's `reader.js` read.
#[derive(Default, Serialize)]
pub struct Node {
    id: i32,
    /// The page that the element lies on.
    parent: Option<i32>,
    role: String,
    label: String,
    description: String,
    /// Left, top, right and bottom in device pixels.
    bounds: [i32; 4],
    enabled: bool,
    checked: Option<bool>,
    live: bool,
    /// The element has the keyboard's focus.
    focused: bool,
    /// How far a page is scrolled, and how far it can be scrolled, in device pixels.
    scrolled: i32,
    overflow: i32,
}

impl Reader {
    /// Everything in view that has a label, in the markup's order. If a dialog is open, only the dialog.
    pub fn nodes(&mut self, window: &Window) -> Vec<Node> {
        let mut items = Vec::new();
        gather(&ItemRc::new_root(WindowInner::from_pub(window).component()), &mut items);
        // The focus is usually on a part of a control.
        let focus = WindowInner::from_pub(window).focus_item.borrow().upgrade();
        let focus = std::iter::successors(focus, parent).find(ItemRc::is_accessible);
        let old = std::mem::take(&mut self.known);
        let pixels = |length: f32| (length * window.scale_factor()).round() as i32;
        let bounds = |item: &ItemRc| {
            let (size, corner) = (item.geometry().size, item.map_to_window(item.geometry().origin));
            [corner.x, corner.y, corner.x + size.width, corner.y + size.height].map(pixels)
        };
        let mut nodes: Vec<Node> = Vec::new();
        for item in items {
            let Some(mut node) = describe(&item) else { continue };
            (node.bounds, node.focused) = (bounds(&item), focus.as_ref() == Some(&item));
            if let Some((holder, page)) = page_under(&item) {
                let (id, edges) = (self.number(&holder, &old), bounds(&holder));
                if nodes.iter().all(|node| node.id != id) {
                    let [scrolled, overflow] = [page.scrolled, page.overflow].map(pixels);
                    let (role, rest) = ("page".into(), Node { enabled: true, ..Node::default() });
                    nodes.push(Node { id, role, bounds: edges, scrolled, overflow, ..rest });
                }
                node.parent = Some(id);
                // Clipped to the page, so that a finger on the title does not find what is scrolled underneath.
                node.bounds[1] = node.bounds[1].max(edges[1]);
                node.bounds[3] = node.bounds[3].min(edges[3]);
            }
            node.id = self.number(&item, &old);
            nodes.push(node);
        }
        nodes
    }

    /// Presses element `id`. With a `step` other than 0, scrolls it or changes its value instead. Returns
    /// whether that worked.
    pub fn act(&self, id: i32, step: i32) -> bool {
        let known = self.known.iter().find(|&&(known, _)| known == id);
        let Some(item) = known.and_then(|(_, item)| item.upgrade()) else { return false };
        if let Some(mut page) = Page::of(&item) {
            let before = page.scrolled;
            page.scroll_to(before + step as f32 * STEP * page.bounds.height);
            return page.scrolled != before;
        }
        item.accessible_action(&match step {
            0 => AccessibilityAction::Default,
            1.. => AccessibilityAction::Increment,
            _ => AccessibilityAction::Decrement,
        });
        true
    }

    /// The number that `item` already has, or that it had in the `old` list, or else a new number.
    fn number(&mut self, item: &ItemRc, old: &[(i32, ItemWeak)]) -> i32 {
        let weak = item.downgrade();
        let among = |list: &[(i32, ItemWeak)]| list.iter().find(|it| it.1 == weak).map(|it| it.0);
        if let Some(id) = among(&self.known) {
            return id;
        }
        let id = among(old).unwrap_or(self.last + 1);
        self.last = self.last.max(id);
        self.known.push((id, weak));
        id
    }
}

/// The node for `item` without its position, if the item is in view and has a label.
fn describe(item: &ItemRc) -> Option<Node> {
    let text =
        |property| item.accessible_string_property(property).map(String::from).unwrap_or_default();
    let label =
        Some(text(Property::Label)).filter(|label| !label.is_empty() && item.is_visible())?;
    Some(Node {
        role: item.accessible_role().to_string(),
        label,
        description: [text(Property::Value), text(Property::Description)].join(" ").trim().into(),
        enabled: text(Property::Enabled) != "false",
        checked: (text(Property::Checkable) == "true").then(|| text(Property::Checked) == "true"),
        live: matches!(&*text(Property::LiveRegion), "polite" | "assertive"),
        ..Node::default()
    })
}

fn parent(item: &ItemRc) -> Option<ItemRc> {
    item.parent_item(ParentItemTraversalMode::StopAtPopups)
}

/// The page that `item` lies on.
fn page_under(item: &ItemRc) -> Option<(ItemRc, Page)> {
    std::iter::successors(parent(item), parent)
        .find_map(|item| Page::of(&item).map(|page| (item, page)))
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
