//! Draws the markup's icons at their exact size in device pixels.

use std::cell::RefCell;
use std::collections::HashMap;

use huarong_view::ui::{AppWindow, Icon, Icons};
use resvg::tiny_skia::{PixmapMut, Transform};
use resvg::usvg;
use slint::{ComponentHandle, Image, Model, Rgba8Pixel, SharedPixelBuffer};

pub fn connect(ui: &AppWindow) {
    let drawn = RefCell::new(HashMap::new());
    ui.global::<Icons>().on_draw(move |icon, side| {
        let mut drawn = drawn.borrow_mut();
        let image = drawn.entry((svg(&icon), side));
        image.or_insert_with_key(|(svg, side)| draw(svg, *side as u32).unwrap_or_default()).clone()
    });
}

/// Lucide's icons are round 2-unit strokes on a grid of 24. The markup colours them.
fn svg(icon: &Icon) -> String {
    let mut svg = String::from(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 24 24' stroke='#000' \
         stroke-width='2' stroke-linecap='round' stroke-linejoin='round'>",
    );
    for path in icon.paths.iter() {
        let fill = if path.has_fill { "#000" } else { "none" };
        svg += &format!("<path d='{}' fill='{fill}'/>", path.command);
    }
    svg + "</svg>"
}

pub fn draw(svg: &str, side: u32) -> Option<Image> {
    let tree = usvg::Tree::from_str(svg, &usvg::Options::default()).ok()?;
    let mut pixels = SharedPixelBuffer::<Rgba8Pixel>::new(side, side);
    let scale = side as f32 / tree.size().width();
    let mut canvas = PixmapMut::from_bytes(pixels.make_mut_bytes(), side, side)?;
    resvg::render(&tree, Transform::from_scale(scale, scale), &mut canvas);
    Some(Image::from_rgba8_premultiplied(pixels))
}
