//! The screens of Klotski, the jigsaw and Seek.

use std::collections::BTreeSet;
use std::path::Path;

use slint::platform::Key;

use super::Inspector;
use crate::jigsaw::assemble;
use crate::seek::hands::{PLACES, begun, listen_to_the_end, peek, tap_wrong};
use crate::support::*;

pub fn tour(inspector: &mut Inspector) {
    for part in [klotski, jigsaw, seek] {
        part(inspector);
    }
}

fn klotski(inspector: &mut Inspector) {
    let (player, _folder) = after_clicks(&[]);
    inspector.follow(&player, &["Klotski", "My layouts", "Back", "First Outing", "More"]);
    player.key(Key::Escape);
    crate::klotski::win(&player);
    inspector.check(&player, "won");
    inspector.follow(&player, &["Replay", "Next move", "Back", "Next level", "Hint"]);
    crate::klotski::win(&player);
    inspector.check(&player, "won with a hint");
    inspector.follow(
        &player,
        &["Back", "Fresh layout: Medium", "More", "Open in the editor", "Play", "Back"],
    );
    go_home(&player);
    inspector.check(&player, "Klotski");
    inspector.follow(&player, &["Klotski", "My layouts", "Editor", "Clear"]);
    go_home(&player);
    click(&player, &["Klotski"]);
    crate::klotski::open_level(&player, "Generals Crowd the Camp");
    inspector.check(&player, "long name");
}

fn jigsaw(inspector: &mut Inspector) {
    let (player, _folder) = after_clicks(&[]);
    inspector.follow(
        &player,
        &["Jigsaw", "Shelf", "My photos", "Built in", "Lantern street", "992 pieces", "16 pieces"],
    );
    inspector.follow(
        &player,
        &[
            "Play",
            "Larger tray",
            "Size",
            "Tray 1",
            "Box",
            "Smaller tray",
            "More",
            "Table colour",
            "Done",
        ],
    );
    assemble(&player, |row, _| row == 1);
    inspector.follow(&player, &["More", "Start again", "Keep", "Pause", "Resume", "More", "Shelf"]);
    inspector.follow(
        &player,
        &["Discard Lantern street, 4 of 16", "Keep", "Built in", "Lantern street", "Continue"],
    );
    assemble(&player, |_, _| true);
    inspector.check(&player, "won");
    inspector.follow(&player, &["Time-lapse", "Back", "Pictures", "Wall", "My photos"]);
    player.will_pick(&Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/images/phone.jpg"));
    inspector.follow(&player, &["Add a photo", "Delete photo", "Keep", "24 pieces", "Play"]);
    assemble(&player, |row, _| row == 1);
    click(&player, &["More", "Pictures", "My photos", "phone"]);
    inspector.follow(&player, &["Delete photo", "Cancel"]);
    go_home(&player);
    inspector.check(&player, "Jigsaw");
}

fn seek(inspector: &mut Inspector) {
    let (player, _folder) = begun(&[]);
    inspector.check(&player, "cards");
    tap_wrong(&player);
    inspector.follow(&player, &["Pause", "Resume", "More"]);
    player.key(Key::Escape);
    listen_to_the_end(&player);
    inspector.check(&player, "won");
    for (chapter, place) in PLACES.into_iter().enumerate() {
        go_home(&player);
        inspector.follow(&player, &["Seek", place, &format!("Level {}", 6 * chapter + 6), "Start"]);
        peek(&player);
        inspector.check(&player, "peeked");
    }
    listen_to_the_end(&player);
    inspector.check(&player, "the end");
    go_home(&player);
    inspector.follow(&player, &["Seek", "Endless", "Start"]);
    think(&player, 400);
    inspector.check(&player, "lost");
    go_home(&player);
    inspector.follow(&player, &["Seek", "Untimed", "Picture cards", "Kitchen", "Level 1", "Start"]);
    every_card(inspector, &player);
}

/// Puts each of a language's names and riddles on a card in turn, since no tour could be dealt them all.
fn every_card(inspector: &mut Inspector, player: &huarong::harness::Player) {
    player.resize(320, 568, 1.0);
    for language in &inspector.languages {
        player.set_system_language(language.id);
        let texts = crate::language::catalogue("seek.pot").entries;
        let mut faults = BTreeSet::new();
        for scale in [1.0, huarong::harness::LARGEST_TEXT] {
            player.set_text_scale(scale);
            for entry in &texts {
                let words =
                    huarong::harness::Language::in_use().translate(entry.msgid.clone().leak());
                let is_riddle = entry.comment.as_ref().is_some_and(|it| it.starts_with("A riddle"));
                player.write_on_cards(words, is_riddle);
                faults.extend(player.misfits().into_iter().filter(|fault| fault.contains(words)));
            }
        }
        inspector
            .faults
            .extend(faults.into_iter().map(|fault| (fault, format!("a card {}", language.id))));
    }
}
