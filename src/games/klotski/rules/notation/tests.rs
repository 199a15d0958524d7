use huarong_core::play::text::MAX_TEXT;
use huarong_core::testing::seeded;
use proptest::prelude::*;

use super::*;
use crate::klotski::rules::tests::{BLADE, any_layout};
use crate::klotski::rules::{Cell, Layout, Level, Shape};

/// Each verdict on `text`, as Huarong would write the layout or the cause.
fn verdicts(text: &str) -> Vec<String> {
    let word = |verdict: Parsed| match verdict {
        Ok(reading) => reading.layout.relettered().to_string(),
        Err(cause) => cause.to_string(),
    };
    read_all(text).into_iter().map(word).collect()
}

#[test]
fn a_layout_is_read_as_people_write_it() {
    for text in [
        "\u{feff}\"aCCb/aCCb/deef/dghf/i..j/\"\r\n",
        "aCCbaCCbdeefdghfi..j",
        "aCCb aCCb deef dghf i..j",
        "a C C b\r\na C C b\r\nd e e f\r\nd g h f\r\ni . . j\r\n",
        "aCCb\n\naCCb\n\ndeef\n\ndghf\n\ni..j\n\n",
        "```\n┌────┐\n│aCCb│\n│aCCb│\n│deef│\n│dghf│\n│i..j│\n└────┘\n```",
        "|a|C|C|b|\n|-|-|-|-|\n|a|C|C|b|\n|d|e|e|f|\n|d|g|h|f|\n|i| | |j|",
        "a\tC\tC\tb\na\tC\tC\tb\nd\te\te\tf\nd\tg\th\tf\ni\t\t\tj",
        "aCCb\naCCb\ndeef\ndghf\ni  j",
        "a C C b\na C C b\nd e e f\nd g h f\ni     j",
        "ａＣＣｂ／aCCb／deef／dghf／i。。j",
        "cXXC/cXXC/deef/dghf/i..j",
        "xCCo/xCCo/deef/dghf/i..j",
        "aXXb/aXXb/deef/dghf/ixxj",
        "aCCb/aCCb/deef/dghf/i00j",
        "aCCO/aCCO/deef/dghf/i@@j",
        "aCCb/aCCb/deef/dghf/i--j",
        "aCCb/aCCb/deef/dSSf/S__S",
        "张曹曹赵/张曹曹赵/马关关黄/马甲乙黄/丙..丁",
        "张曹曹赵/张曹曹赵/马关关黄/马甲乙黄/丙一一丁",
        "张曹曹赵/张曹曹赵/马关关黄/马一二黄/三口口四",
        "张曹曹赵/张曹曹赵/马关关黄/马兵兵黄/卒空空卒",
        "张曹曹赵/飞操操云/马关羽黄/超卒卒忠/卒..卒",
        "张曹曹赵\n张曹曹赵\n马关关黄\n马卒卒黄\n卒    卒",
        "张飞 曹操 曹操 赵云/张飞 曹操 曹操 赵云/马超 关羽 关羽 黄忠/马超 兵 兵 黄忠/兵 空 空 兵",
        "2113/2113/4556/4776/7007",
        "0112/0112/3445/3675/8..9",
        "[[2, 1, 1, 3],\n [2, 1, 1, 3],\n [4, 5, 5, 6],\n [4, 7, 8, 6],\n [9, 0, 0, 10]]",
        "int b[5][4] = {{0,1,1,2},{0,1,1,2},{3,4,4,5},{3,6,7,5},{8,-1,-1,9}};",
        "np.array([2., 1., 1., 3., 2., 1., 1., 3., 4., 5.,\n 5., 6., 4., 7., 8., 6., 9., 0., 0., 10.])",
        "{\n\"rows\": [\n\"aCCb\",\n\"aCCb\",\n\"deef\",\n\"dghf\",\n\"i..j\"\n]\n}",
        "5 4\naCCb\naCCb\ndeef\ndghf\ni..j",
        "Blade (81 steps)\n4x5\n\naCCb\naCCb\ndeef\ndghf\ni..j",
        "Easy\naCCb\naCCb\ndeef\ndghf\ni..j",
        "横刀立马\n张曹曹马\n张曹曹马\n赵关关黄\n赵卒卒黄\n卒空空卒",
        "我的布局\naCCb\naCCb\ndeef\ndghf\ni..j",
        "横刀立马：aCCb/aCCb/deef/dghf/i..j",
        "Level 47\naCCb/aCCb/deef/dghf/i..j",
        "1. aCCb/aCCb/deef/dghf/i..j",
        "Huarong Klotski: 2 steps in 0:03.20, par 81, not solved\naCCb/aCCb/deef/dghf/i..j\ngD hD",
    ] {
        assert_eq!(verdicts(text), [BLADE], "{text}");
    }
}

#[test]
fn a_bad_or_doubtful_text_gets_one_message_that_names_the_cause() {
    for (text, cause) in [
        (" \n", "is empty"),
        (&"a".repeat(MAX_TEXT + 1), "64 KB"),
        ("aCCb/aCCb/deef/dghf", "5 rows with / between them, not 4"),
        ("横刀立马\naCCb\naCCb\ndeef\nd..f", "not 4"),
        ("abde\naCCb\naCCb\ndeef\ndghf\ni..j", "not 6"),
        ("aCCbaCCbdeefdghfi.j", "not 1"),
        ("aCCb/aCCb/dee/dghff/i..j", "row 3 takes 4 cells, not 3"),
        ("aCC\naCCb\ndeef\ndghf\ni..j", "row 1 takes 4 cells, not 3"),
        ("aCCb\naCCb\ndeef\ndghf\n i.j", "row 5 takes 4 cells, not 3"),
        ("2 1 1 3/2 1 1 3/4 5 5 6/4 7 8 6/10 0 0", "row 5 takes 4 cells, not 3"),
        ("aCCb/aCCb/deef/dehf/i..j", "piece e is bent"),
        ("aCCb/aCCb/deef/de.f/....", "piece e is bent"),
        ("aCCb/aCCb/aeef/dghf/i..j", "piece a is too large"),
        ("aCCb/aCCb/deef/dghf/i..i", "piece i is in separate parts"),
        ("VCCV/VCCV/.HH./..../....", "piece V is in separate parts"),
        ("将曹曹将/将曹曹将/将关关将/将卒卒将/卒..卒", "piece 将 is in separate parts"),
        ("aBBb/aCCb/deef/dghf/i..j", "no 2×2 piece"),
        ("aCCb/aCCb/deef/deef/i..j", "two 2×2 pieces, C and e"),
        ("^CCb/vCCb/deef/dghf/i..j", "\"^\" is not a letter or a number"),
        ("aCCb/aCCb/deef/dghf/izzj", "not clear which cells are empty"),
        ("aCCb/aCCb/deef/doof/ozzo", "not clear which cells are empty"),
        ("aCCb/aCCb/dxxf/dghf/iooj", "either x or o"),
        ("aCCb/aCCb/deef/d**f/*..*", "either * or ."),
        ("aCCb/aCCb/deef/dghf/i.0j", "either . or 0"),
        ("2442\n2442\n2332\n2112\n1001", "2 and 1 each stand for several pieces"),
        ("4FEA13400", "another program's own code"),
        ("[{\"x\": 1, \"y\": 0},\n\n {\"x\": 0, \"y\": 0}]", "another program's own code"),
        ("######\n#a**b#\n#a**b#\n#deef#\n#dghf#\n#i  j#\n##--##", "another program's own code"),
    ] {
        let said = verdicts(text);
        assert!(said.len() == 1 && said[0].contains(cause), "{text:?} gave {said:?}");
    }
}

#[test]
fn bad_layouts_of_one_line_get_a_verdict_each() {
    let bent = ["aCCbaCCbdeefdehfi..j", "a C C b a C C b d e e f d e h f i . . j"].join("\n");
    let said = verdicts(&format!("aCCbaCCbdeefdghfi.j\n{bent}\naCCb/aCCb/deef\n{BLADE}"));
    let causes = ["not 1", "bent", "bent", "not 3", BLADE];
    assert!(
        said.len() == 5 && said.iter().zip(causes).all(|(said, cause)| said.contains(cause)),
        "{said:?}"
    );
}

#[test]
fn pieces_keep_their_marks_if_each_has_a_character_to_itself() {
    let own = "2113/2113/4556/4786/9..a";
    for (text, written) in [(own, own), ("2113/2113/4556/4776/7..7", BLADE)] {
        let reading = read_all(text).remove(0).unwrap();
        assert_eq!(
            (reading.layout.to_string(), reading.is_relettered),
            (written.into(), text != own)
        );
    }
}

/// `layout` as rows of marks. Without a mark for the soldiers, each has a number as the others do.
fn numbered(layout: &Layout, empty: &str, soldier: Option<&str>, seam: &str) -> String {
    let mark = |cell| match layout.pieces().iter().position(|piece| piece.covers(cell)) {
        None => empty.to_owned(),
        Some(index) => {
            let shared = soldier.filter(|_| layout.pieces()[index].shape == Shape::Single);
            shared.map_or((index + 1).to_string(), String::from)
        }
    };
    let marks: Vec<String> = Cell::all().map(mark).collect();
    marks.chunks(4).map(|row| row.join(seam)).collect::<Vec<_>>().join("\n")
}

#[test]
fn every_traditional_level_is_read_with_any_marks_under_its_name() {
    for level in Level::all().filter(|level| level.is_traditional()) {
        let layout = level.layout().relettered();
        for (empty, soldier) in
            [("0", None), ("x", Some("兵")), ("一", Some("卒")), ("-1", Some("S"))]
        {
            for name in [crate::klotski::rules::tests::chinese(level), level.name()] {
                let text = format!("{name}\n{}", numbered(&layout, empty, soldier, " "));
                assert_eq!(verdicts(&text), [layout.to_string()], "{text}");
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn whatever_huarong_writes_is_read(layout in any_layout()) {
        prop_assert_eq!(read_one(&layout.to_string()), Ok(layout));
    }

    #[test]
    fn a_layout_in_other_marks_is_read_right_or_refused(
        layout in any_layout(),
        empty in "[0.x_空一@*]",
        soldier in prop::option::of("[兵卒]"),
        seam in "[ ,\t|]",
    ) {
        let text = numbered(&layout, &empty, soldier.as_deref(), &seam);
        match read_one(&text) {
            Ok(read) => prop_assert_eq!(read.relettered(), layout, "{}", text),
            Err(cause) => prop_assert_eq!(cause, ParseError::NoEmptyCell, "{}", text),
        }
    }

    #[test]
    fn two_layouts_are_two(one in any_layout(), other in any_layout(), between in "\n\n|\r\n\r\n|\nLevel 2\n") {
        let both = format!("{one}{between}{other}");
        for text in [both.replace('/', "\n"), both] {
            prop_assert_eq!(verdicts(&text), [one.to_string(), other.to_string()], "{}", text);
            prop_assert_eq!(read_one(&text), Err(ParseError::Several(2)));
        }
    }

    #[test]
    fn any_text_gets_short_verdicts_of_one_line(text in "([aC01 ./:,|(){}=曹操兵空#-]{0,9}\n{0,2}){0,9}\\PC{0,9}") {
        let said = verdicts(&text);
        prop_assert!(!said.is_empty() && said.iter().all(|line| line.len() < 250 && !line.contains('\n')));
    }
}
