//! The privacy statement in About, which is docs/privacy.md itself.

use huarong_core::tr;
use huarong_view::Context;
use huarong_view::show::model;
use huarong_view::ui::{Paragraph, Privacy};

/// The whole statement in each language, under a heading that `ui/lang` translates.
const STATEMENTS: &str = include_str!("../../docs/privacy.md");

pub fn show(cx: &Context) {
    let heading = format!("# {}\n", tr!("Huarong's privacy statement"));
    let text = STATEMENTS.replace("\r\n", "\n");
    let statement = text.split_once(&heading).map_or(&*text, |(_, rest)| rest);
    let sections = statement.split("\n# ").next().unwrap_or_default().split("\n## ").skip(1);
    cx.global::<Privacy>().set_statement(model(sections.filter_map(paragraph)));
}

fn paragraph(section: &str) -> Option<Paragraph> {
    let (title, text) = section.split_once('\n')?;
    let unwrapped: Vec<_> = text.trim().split("\n\n").map(|part| part.replace('\n', " ")).collect();
    Some(Paragraph { title: title.into(), text: unwrapped.join("\n\n").into() })
}
