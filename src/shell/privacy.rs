//! The privacy statement in About, which is docs/privacy.md itself or its translation.

use huarong_core::lang::Language;
use huarong_view::Context;
use huarong_view::show::model;
use huarong_view::ui::{Paragraph, Privacy};

const ENGLISH: &str = include_str!("../../docs/privacy.md");

pub fn show(cx: &Context) {
    let text = Language::in_use().privacy.unwrap_or(ENGLISH).replace("\r\n", "\n");
    let sections = text.split("\n## ").skip(1);
    cx.global::<Privacy>().set_statement(model(sections.filter_map(paragraph)));
}

fn paragraph(section: &str) -> Option<Paragraph> {
    let (title, text) = section.split_once('\n')?;
    let unwrapped: Vec<_> = text.trim().split("\n\n").map(|part| part.replace('\n', " ")).collect();
    Some(Paragraph { title: title.into(), text: unwrapped.join("\n\n").into() })
}
