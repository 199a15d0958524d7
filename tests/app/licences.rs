//! The notices, under About and on the command line.

use slint::platform::Key;

use crate::cli::run;
use crate::support::*;

#[test]
fn the_command_prints_the_notice_of_every_font_picture_and_library() {
    let (code, text, _) = run(&["licences"], "");
    assert_eq!(code, 0);
    for words in [
        "Copyright (c) 2026 The Huarong contributors",
        "SixtyFPS hereby grants You",
        "SIL OPEN FONT LICENSE",
        "Lucide Icons and Contributors",
        "Creative Commons Attribution 4.0",
        "Independent JPEG Group",
        "- jni ",
        "- winit ",
        "- windows-sys ",
        "- objc2 ",
    ] {
        assert!(text.contains(words), "{words}");
    }
    assert!(!text.contains("<copyright holders>") && !text.contains("- proptest "));
    assert_eq!(run(&["licenses"], "").1, text);
}

#[test]
fn about_leads_to_the_text_and_address_of_each_licence() {
    let (player, _folder) = after_clicks(&["About", "Licences"]);
    check_controls(&player, (411, 914), true);
    assert!(player.description_of("Twemoji").unwrap().contains("Creative Commons"));
    click(&player, &["Inter"]);
    assert!(player.sees("https://rsms.me/inter") && player.sees("The Inter Project Authors"));
    click(&player, &["Back", "Slint"]);
    assert!(player.sees("Royalty-free") && !player.sees("The Inter Project Authors"));
}

#[test]
fn the_list_and_the_longest_licence_are_read_to_their_ends_in_the_largest_text() {
    let (player, _folder) = after_clicks(&["About", "Licences"]);
    player.resize(1280, 2272, 4.0);
    player.set_text_scale(2.0);
    let page = |key: Key| {
        (0..200).for_each(|_| player.key(key));
        rest(&player);
    };
    page(Key::PageDown);
    let last = player.controls().pop().unwrap().0;
    let text = run(&["licences"], "").1;
    let subject = text.rsplit("=\n").next().unwrap().lines().next().unwrap();
    let names: Vec<_> = subject.split(", ").collect();
    assert_eq!(last, format!("{} and {} more", names[0], names.len() - 1));
    click(&player, &[&last]);
    assert!(player.sees(subject));
    click(&player, &["Back"]);
    page(Key::PageUp);
    click(&player, &["Twemoji"]);
    page(Key::PageDown);
    assert!(player.sees("may be contacted at creativecommons.org"));
}
