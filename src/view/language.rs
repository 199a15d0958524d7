//! English or Chinese: the markup's strings, the fonts, and the causes of errors.

use std::sync::Arc;

use slint::ComponentHandle;
use slint::fontique_011::fontique::{Blob, GenericFamily};

use super::App;
use super::ui::Settings;
use crate::store::Language;

/// Errors are English, as the command line prints them. Each line here has one, with `{}` for
/// whatever varies, then a tab and its Chinese, with `{0}`, `{1}` and so on.
const CAUSES: &str = include_str!("../../ui/lang/zh_CN/causes.tsv");

/// Named outright, since a system's own fallback may prefer Japanese or traditional forms.
const CHINESE_FONTS: [&str; 6] = [
    "Noto Sans CJK SC",
    "Noto Sans SC",
    "Source Han Sans SC",
    "PingFang SC",
    "Microsoft YaHei",
    "WenQuanYi Micro Hei",
];

/// Makes Inter the app's font and the last resort, so that English needs no system font.
pub fn set_fonts_up() {
    let mut fonts = slint::fontique_011::shared_collection();
    let inter = Blob::new(Arc::new(damascene_fonts_inter::INTER_VARIABLE));
    let mut families: Vec<_> =
        fonts.register_fonts(inter, None).into_iter().map(|(id, _)| id).collect();
    families.extend(CHINESE_FONTS.iter().find_map(|name| fonts.family_id(name)));
    fonts.append_generic_families(GenericFamily::SansSerif, families.into_iter());
}

pub fn is_chinese(tag: &str) -> bool {
    tag.split(['-', '_']).next() == Some("zh")
}

pub fn apply(app: &App) {
    let chinese = match app.session.borrow().settings().language {
        Language::System => app.system_is_chinese.get(),
        chosen => chosen == Language::Chinese,
    };
    app.ui.global::<Settings>().set_chinese(chinese);
    // Both are bundled, so this cannot fail.
    slint::select_bundled_translation(if chinese { "zh_CN" } else { "en" }).ok();
}

/// An error's message as the player should read it.
pub fn cause(app: &App, message: &str) -> String {
    // "No space left on device" tells a player enough without "(os error 28)".
    let message = message.split(" (os error").next().unwrap_or(message);
    if app.ui.global::<Settings>().get_chinese() { in_chinese(message) } else { message.to_owned() }
}

/// What has no line, such as a rare error of the system's, stays as it is.
fn in_chinese(message: &str) -> String {
    let translate = |(english, chinese): (&str, &str)| {
        let values = fill(english, message)?;
        let mut parts = chinese.split(['{', '}']);
        let mut text = parts.next()?.to_owned();
        while let (Some(index), Some(rest)) = (parts.next(), parts.next()) {
            text += &(in_chinese(values.get(index.parse::<usize>().ok()?)?) + rest);
        }
        Some(text)
    };
    CAUSES
        .lines()
        .filter_map(|line| line.split_once('\t'))
        .find_map(translate)
        .unwrap_or_else(|| message.to_owned())
}

/// What stands in `message` for each `{}` of `template`, if it fits.
fn fill<'a>(template: &str, message: &'a str) -> Option<Vec<&'a str>> {
    let Some((start, rest)) = template.split_once("{}") else {
        return (template == message).then(Vec::new);
    };
    let message = message.strip_prefix(start)?;
    let ends = message.char_indices().map(|(at, _)| at).chain([message.len()]);
    ends.into_iter()
        .find_map(|end| Some([vec![&message[..end]], fill(rest, &message[end..])?].concat()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn causes_are_translated_with_their_values_and_inner_causes() {
        assert_eq!(
            in_chinese("row 2 is short: it has 1 of 3 tiles"),
            "第 2 行太短：应有 3 块，只有 1 块"
        );
        assert_eq!(
            in_chinese("the file cannot be read: Permission denied"),
            "无法读取文件：没有权限"
        );
        assert_eq!(in_chinese("\"{1}\" is not a tile number"), "“{1}”不是有效的数字");
        assert_eq!(in_chinese("something rare"), "something rare");
    }
}
