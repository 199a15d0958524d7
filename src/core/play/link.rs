//! Links to a puzzle. All of a link's data comes after the `#`, which a browser never sends to a server.

use crate::tr;

/// A link has at most this many bytes after its `#`. That holds a solve of about 70,000 moves.
const LONGEST: usize = 200_000;
const VERSION: u32 = 1;

/// The fields of a link. The name of the first field says which game the link is for.
#[derive(Clone, Debug, PartialEq)]
pub struct Link(Vec<(String, String)>);

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum BadLink {
    #[error("{}", tr!("it is longer than any link that Huarong makes"))]
    TooLong,
    #[error("{}", tr!("it was made by a newer version of Huarong"))]
    Newer,
    #[error("{}", tr!("it holds no puzzle"))]
    Unknown,
}

impl Link {
    /// The link to `fields` on `site`, or `None` if it would be too long. A value must hold nothing
    /// that needs escaping.
    pub fn write(site: &str, fields: &[(&str, &str)]) -> Option<String> {
        let fields: String =
            fields.iter().map(|(name, value)| format!("{name}={value}&")).collect();
        // The version comes last, since chat apps cut a full stop or a dash off the end of a link.
        let fragment = format!("{fields}v={VERSION}");
        (fragment.len() <= LONGEST).then(|| format!("{site}#{fragment}"))
    }

    /// The first link in `text` whose first field has one of these `names`.
    pub fn find(text: &str, names: impl Iterator<Item = &'static str>) -> Result<Self, BadLink> {
        let starts = names.filter_map(|name| text.find(&format!("#{name}=")));
        let (before, rest) = text.split_at(starts.min().ok_or(BadLink::Unknown)?);
        // A whole address ends at a space. What is typed after a bare `#` may have spaces in it.
        let is_address = before.ends_with(|sign: char| !sign.is_whitespace());
        let ends = |sign: char| sign == '\n' || (is_address && sign.is_whitespace());
        let fragment = rest[1..].split(ends).next().unwrap_or_default().trim_end();
        if fragment.len() > LONGEST {
            return Err(BadLink::TooLong);
        }
        // A link that was copied from a page's source has its ampersands escaped.
        let fragment = fragment.replace("&amp;", "&");
        let link = Self(form_urlencoded::parse(fragment.as_bytes()).into_owned().collect());
        let version =
            link.get("v").and_then(|text| text.split(|sign: char| !sign.is_ascii_digit()).next());
        match version.and_then(|digits| digits.parse::<u32>().ok()) {
            Some(version) if version > VERSION => Err(BadLink::Newer),
            _ => Ok(link),
        }
    }

    /// The first field's name and value.
    pub fn subject(&self) -> (&str, &str) {
        self.0.first().map_or(("", ""), |(name, value)| (name, value))
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.0.iter().find(|field| field.0 == name).map(|field| field.1.as_str())
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    fn find(text: &str) -> Result<Link, BadLink> {
        Link::find(text, ["board"].into_iter())
    }

    #[test]
    fn a_link_is_found_however_it_was_passed_on() {
        let link =
            Link::write("https://a.invalid/b/", &[("board", "1,2/0,3"), ("solve", "a-_")]).unwrap();
        let escaped = link.replace(',', "%2C").replace('&', "&amp;");
        for text in
            ["{}", "Beat me: {}. Good luck", "<{}>", "[here]({})", "来吧{}，加油", "{}\r\nBye"]
        {
            for link in [&link, &escaped] {
                let found = find(&text.replace("{}", link)).unwrap();
                assert_eq!(
                    (found.subject(), found.get("solve")),
                    (("board", "1,2/0,3"), Some("a-_"))
                );
            }
        }
        assert_eq!(find("#board=1 2/0 3").unwrap().subject().1, "1 2/0 3");
    }

    #[test]
    fn a_huge_a_newer_and_a_foreign_link_are_refused() {
        let huge = "1".repeat(LONGEST);
        assert_eq!(find(&format!("#board={huge}")), Err(BadLink::TooLong));
        assert_eq!(Link::write("", &[("board", &huge)]), None);
        assert_eq!(find("#board=1,2/0,3&v=2"), Err(BadLink::Newer));
        assert_eq!(find("https://a.invalid/#page=2"), Err(BadLink::Unknown));
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn whatever_is_found_begins_with_the_name(before in "\\PC{0,8}", after in "[%&=v#0-9 \n华]{0,20}") {
            if let Ok(link) = find(&format!("{before}#board={after}")) {
                prop_assert_eq!(link.subject().0, "board");
            }
        }
    }
}
