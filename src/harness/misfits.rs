//! Finds text that is cut off, or that lies over other text. It measures each text as Slint lays it out.

use std::ops::ControlFlow;
use std::pin::Pin;

use i_slint_core::item_rendering::{PlainOrStyledText, RenderText};
use i_slint_core::item_tree::{ItemRc, ParentItemTraversalMode};
use i_slint_core::items::{
    BasicBorderRectangle, Clip, ComplexText, Flickable, Opacity, Rectangle, SimpleText,
    TextHorizontalAlignment, TextVerticalAlignment, TextWrap,
};
use i_slint_core::lengths::{LogicalLength, LogicalPoint, LogicalRect, LogicalSize};
use i_slint_core::renderer::Renderer;
use i_slint_core::window::WindowInner;
use slint::ComponentHandle;

use super::Eyes;

/// Logical pixels that rounding may cost.
const SLACK: f32 = 1.0;

struct Shown {
    text: String,
    /// Where the letters are, without the space that a font leaves above and below a line.
    ink: LogicalRect,
    item: ItemRc,
}

impl Eyes {
    /// Describes each text that does not fit, also on the parts of a page that are scrolled out of view.
    pub fn misfits(&self) -> Vec<String> {
        let window = WindowInner::from_pub(self.0.window());
        let (root, adapter) = (ItemRc::new_root(window.component()), window.window_adapter());
        let (mut faults, mut uncovered) = (Vec::new(), Vec::<Shown>::new());
        root.visit_descendants(|item| {
            if is_hidden(item) {
                return ControlFlow::<()>::Continue(());
            }
            // Items come in the order that they are painted. A dialog or a toast is meant to cover text.
            if is_filled(item) {
                uncovered.retain(|under| {
                    !bounds(item).intersects(&under.ink) || is_beside(item, &under.item)
                });
            }
            if let Some((shown, fault)) =
                with_text(item, |text| lay_out(text, item, adapter.renderer())).flatten()
            {
                faults.extend(
                    fault
                        .or_else(|| spills(&shown, &root))
                        .map(|fault| format!("{:?} {fault}", shown.text)),
                );
                let others = uncovered.iter().filter(|other| overlap(&shown, other));
                faults.extend(
                    others.map(|other| format!("{:?} lies over {:?}", shown.text, other.text)),
                );
                uncovered.push(shown);
            }
            ControlFlow::Continue(())
        });
        faults
    }
}

fn with_text<T>(item: &ItemRc, read: impl FnOnce(Pin<&dyn RenderText>) -> T) -> Option<T> {
    match item.downcast::<ComplexText>() {
        Some(text) => Some(read(text.as_pin_ref())),
        None => item.downcast::<SimpleText>().map(|text| read(text.as_pin_ref())),
    }
}

/// Where `text` is drawn, and why it does not fit its own box, if it does not.
fn lay_out(
    text: Pin<&dyn RenderText>,
    item: &ItemRc,
    renderer: &dyn Renderer,
) -> Option<(Shown, Option<String>)> {
    let (PlainOrStyledText::Plain(words), room) = (text.text(), bounds(item)) else { return None };
    if words.trim().is_empty() || text.color().is_transparent() {
        return None;
    }
    let wraps = text.wrap() != TextWrap::NoWrap;
    let limit = wraps.then(|| LogicalLength::new(room.width()));
    let size = renderer.text_size(text, item, limit, text.wrap());
    let longest_word =
        renderer.text_content_widths(text, item).map_or(0.0, |widths| widths.min.get());
    let least_width = if text.wrap() == TextWrap::WordWrap { longest_word } else { size.width };
    let unwrapped = renderer.text_size(text, item, None, TextWrap::NoWrap);
    let line = unwrapped.height / words.lines().count() as f32;
    let leading = (line - text.font_request(item).pixel_size?.get()).max(0.0);
    // Slint leaves out a last line that does not fit whole, but only clips the edges of a single line.
    let least_height = if size.height > line * 1.5 { size.height } else { size.height - leading };
    let fault = if least_width > room.width() + SLACK {
        Some(format!("needs a width of {least_width:.0}, and has {:.0}", room.width()))
    } else if least_height > room.height() + SLACK {
        Some(format!("needs a height of {least_height:.0}, and has {:.0}", room.height()))
    } else {
        None
    };
    let (across, down) = text.alignment();
    let across = match across {
        TextHorizontalAlignment::Center => 0.5,
        TextHorizontalAlignment::Right | TextHorizontalAlignment::End => 1.0,
        _ => 0.0,
    };
    let down = match down {
        TextVerticalAlignment::Center => 0.5,
        TextVerticalAlignment::Bottom => 1.0,
        _ => 0.0,
    };
    let size =
        LogicalSize::new(size.width.min(room.width()), (size.height - leading).min(room.height()));
    let corner = LogicalPoint::new(
        room.min_x() + (room.width() - size.width) * across,
        room.min_y() + (room.height() - size.height - leading) * down + leading / 2.0,
    );
    Some((
        Shown { text: words.into(), ink: LogicalRect::new(corner, size), item: item.clone() },
        fault,
    ))
}

/// Whether the text sticks out of its card, its page or the window.
fn spills(shown: &Shown, root: &ItemRc) -> Option<String> {
    let ink = shown.ink.inflate(-SLACK, -SLACK);
    for holder in ancestors(&shown.item) {
        // A scene that is wider than the window is panned to its text.
        if bounds(&holder).width() > bounds(root).width() * 2.0 {
            break;
        }
        // A chart's label hangs on a rule, which is no card.
        let is_frame =
            is_clip(&holder) || is_filled(&holder) && bounds(&holder).height() > 2.0 * SLACK;
        let (edges, scrolled) = (bounds(&holder), holder.downcast::<Flickable>());
        let edges = match &scrolled {
            Some(page) => {
                let page = page.as_pin_ref();
                let corner =
                    edges.origin + LogicalSize::from_lengths(page.content_x(), page.content_y());
                let size = LogicalSize::from_lengths(page.content_width(), page.content_height());
                LogicalRect::new(corner, size.max(edges.size))
            }
            None => edges,
        };
        if (is_frame || scrolled.is_some() || holder == *root) && !edges.contains_rect(&ink) {
            return Some(format!("at {:?} sticks out of {:?}", ink.round(), edges.round()));
        }
        if scrolled.is_some() {
            break;
        }
    }
    None
}

fn overlap(one: &Shown, other: &Shown) -> bool {
    // A text that is drawn twice has a shadow.
    if one.text == other.text && ancestors(&one.item).next() == ancestors(&other.item).next() {
        return false;
    }
    // Texts on one page can meet wherever it is scrolled to. Any others meet only where both are in view.
    let pages = [one, other]
        .map(|shown| ancestors(&shown.item).find(|it| it.downcast::<Flickable>().is_some()));
    let views = pages.iter().flatten().filter(|_| pages[0] != pages[1]).map(bounds);
    let shared =
        views.chain([other.ink]).try_fold(one.ink, |shared, next| shared.intersection(&next));
    shared.is_some_and(|shared| shared.width() > SLACK && shared.height() > SLACK)
}

/// Whether `surface` is a part of the same small thing as `text`, as a badge is, and so is no excuse for covering it.
fn is_beside(surface: &ItemRc, text: &ItemRc) -> bool {
    let card = |item| ancestors(item).find(is_filled);
    card(surface).is_some() && card(surface) == card(text)
}

fn is_hidden(item: &ItemRc) -> bool {
    ancestors(item).any(|holder| {
        let is_faded =
            holder.downcast::<Opacity>().is_some_and(|it| it.as_pin_ref().opacity() == 0.0);
        // Slint turns `visible: false` into a clip of no size.
        is_faded || is_clip(&holder) && bounds(&holder).is_empty()
    })
}

fn is_clip(item: &ItemRc) -> bool {
    item.downcast::<Clip>().is_some_and(|it| it.as_pin_ref().clip())
}

fn is_filled(item: &ItemRc) -> bool {
    let plain = item.downcast::<Rectangle>().map(|it| it.as_pin_ref().background());
    let bordered =
        || item.downcast::<BasicBorderRectangle>().map(|it| it.as_pin_ref().background());
    plain.or_else(bordered).is_some_and(|brush| brush.color().alpha() > 100)
}

fn ancestors(item: &ItemRc) -> impl Iterator<Item = ItemRc> + use<> {
    let parent = |item: &ItemRc| item.parent_item(ParentItemTraversalMode::StopAtPopups);
    std::iter::successors(parent(item), parent)
}

fn bounds(item: &ItemRc) -> LogicalRect {
    let own = item.geometry();
    LogicalRect::new(item.map_to_window(own.origin), own.size)
}
