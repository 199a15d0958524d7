//! English or Chinese: the markup's strings, and the causes of errors.

use std::cell::{Cell, OnceCell};

use slint::ComponentHandle;

use super::ui::{Settings, WarningKind};
use super::{App, notices};
use crate::store::Language;

/// Errors are English, as the command line prints them. Each line here has one, with `{}` for
/// whatever varies, then a tab and its Chinese, with `{0}`, `{1}` and so on.
const CAUSES: &str = include_str!("../../ui/lang/zh_CN/causes.tsv");

#[derive(Default)]
pub struct State {
    system_is_chinese: Cell<bool>,
    /// Looked for only when it matters, which is not at an English launch.
    has_font: OnceCell<bool>,
    /// Chinese is wanted, and the player has been told why it is not shown.
    refused: Cell<bool>,
}

impl State {
    pub fn new(system: &str) -> Self {
        let state = Self::default();
        state.set_system(system);
        state
    }

    pub fn set_system(&self, tag: &str) {
        self.system_is_chinese.set(tag.split(['-', '_']).next() == Some("zh"));
    }
}

pub fn has_font(app: &App) -> bool {
    *app.language.has_font.get_or_init(|| app.platform.has_chinese_font())
}

pub fn apply(app: &App) {
    let wanted = match app.session.borrow().settings().language {
        Language::System => app.language.system_is_chinese.get(),
        chosen => chosen == Language::Chinese,
    };
    let chinese = wanted && has_font(app);
    match (app.language.refused.replace(wanted != chinese), wanted != chinese) {
        (false, true) => notices::warn(app, WarningKind::NoChineseFont, "", ""),
        (true, false) => notices::withdraw(app, WarningKind::NoChineseFont),
        _ => {}
    }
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
