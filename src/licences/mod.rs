//! The notices of all that is built into Huarong. `.ci/licences` writes their text.

/// Every notice, as the packages ship them.
pub const TEXT: &str = include_str!("notices.txt");
/// Comes before each notice.
const RULE: &str =
    "\n===============================================================================\n";

/// One licence's text, and what it covers.
pub struct Notice {
    pub subject: &'static str,
    pub licence: &'static str,
    body: &'static str,
}

pub fn notices() -> impl Iterator<Item = Notice> {
    TEXT.split(RULE).skip(1).filter_map(|notice| {
        let mut parts = notice.splitn(3, '\n');
        Some(Notice { subject: parts.next()?, licence: parts.next()?, body: parts.next()? })
    })
}

impl Notice {
    /// The text without the line breaks that suit only a terminal's width.
    pub fn paragraphs(&self) -> Vec<String> {
        let mut paragraphs: Vec<String> = Vec::new();
        let mut is_open = false;
        for line in self.body.lines().map(str::trim) {
            let continues = is_open && !line.starts_with("- ") && !line.starts_with("Copyright");
            is_open = line.contains(char::is_alphanumeric);
            match paragraphs.last_mut() {
                _ if !is_open => {}
                Some(last) if continues => last.extend([" ", line]),
                _ => paragraphs.push(line.to_owned()),
            }
        }
        paragraphs
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn paragraphs_join_wrapped_lines_and_keep_items_apart() {
        let body =
            "\n- a 1\n- b 2\n\nMIT\n---\nCopyright X\nCopyright Y\n\n  Permission is\n  granted.\n";
        assert_eq!(
            Notice { subject: "", licence: "", body }.paragraphs(),
            ["- a 1", "- b 2", "MIT", "Copyright X", "Copyright Y", "Permission is granted."]
        );
    }

    #[test]
    fn every_notice_has_a_subject_a_licence_and_all_its_words() {
        let words = |text: &str| text.matches(char::is_alphanumeric).count();
        assert_eq!(notices().count(), TEXT.matches(RULE).count());
        for notice in notices() {
            assert!(!notice.subject.is_empty() && !notice.licence.is_empty());
            assert!(words(notice.body) > 300, "{} has no text", notice.subject);
            assert_eq!(words(&notice.paragraphs().concat()), words(notice.body));
        }
    }
}
