//! Keyboard layouts other than English.

use huarong::harness::Player;

use crate::support::*;

const ENGLISH: &str = "qwertyuiop[]asdfghjkl;'zxcvbnm,./";
const RUSSIAN: &str = "йцукенгшщзхъфывапролджэячсмитьбю.";
const AZERTY: &str = "azertyuiop^$qsdfghjklmùwxcvbn,;:!";
const QWERTZ: &str = "qwertzuiopü+asdfghjklöäyxcvbnm,.-";
const DVORAK: &str = "',.pyfgcrl/=aoeuidhtns-;qjkxbmwvz";
const COLEMAK: &str = "qwfpgjluy;[]arstdhneio'zxcvbkm,./";

/// Presses the keys in these English `places`.
fn press(player: &Player, layout: &str, places: &str) {
    for (place, typed) in places.chars().flat_map(|place| keys(layout).find(|it| it.0 == place)) {
        player.key_at(place, &typed.to_string(), false);
    }
}

/// Presses the key that bears `letter`, which on a Russian keyboard is beside the Cyrillic one.
fn letter(player: &Player, layout: &str, letter: char, control: bool) {
    let key = keys(layout).find(|it| it.1 == letter).or(keys(layout).find(|it| it.0 == letter));
    player.key_at(key.unwrap().0, &key.unwrap().1.to_string(), control);
}

fn keys(layout: &str) -> impl Iterator<Item = (char, char)> {
    ENGLISH.chars().zip(layout.chars())
}

#[test]
fn movement_goes_by_place_and_every_shortcut_works() {
    for layout in [ENGLISH, RUSSIAN, AZERTY, QWERTZ, DVORAK, COLEMAK] {
        let (player, _folder) = playing_board(MIDDLE);
        press(&player, layout, "wwassd");
        assert_eq!(player.board(), after(MIDDLE, "UULDDR"), "{layout}");
        letter(&player, layout, 'z', true);
        letter(&player, layout, 'u', false);
        letter(&player, layout, 'y', false);
        letter(&player, layout, 'c', true);
        assert_eq!(player.clipboard(), after(MIDDLE, "UULDD"), "{layout}");
        letter(&player, layout, 'p', false);
        assert!(player.sees("Paused"), "{layout}");
        // Colemak has R in the place of S.
        letter(&player, layout, 'r', layout == COLEMAK);
        assert_eq!(player.board(), MIDDLE, "{layout}");
        letter(&player, layout, 'v', true);
        assert_eq!(player.board(), after(MIDDLE, "UULDD"), "{layout}");
    }
}

#[test]
fn the_letters_of_movement_do_not_move_from_other_places() {
    let (player, _folder) = playing_board(MIDDLE);
    "wsd".chars().for_each(|it| letter(&player, DVORAK, it, false));
    letter(&player, AZERTY, 'a', false);
    assert!(player.moves() == 0 && !player.sees("With help"));
    press(&player, AZERTY, "wwz");
    assert_eq!(player.board(), after(MIDDLE, "U"), "undo has the place that W left");
}

#[test]
fn rebound_keys_stay_with_what_they_type() {
    let (player, _folder) = with_settings(&[]);
    click(&player, &["Settings", "Change keys", "Down"]);
    letter(&player, AZERTY, 'q', false);
    click(&player, &["Up"]);
    press(&player, RUSSIAN, "n");
    player.paste(MIDDLE);
    letter(&player, AZERTY, 'q', false);
    press(&player, ENGLISH, "qswa");
    press(&player, RUSSIAN, "n");
    assert_eq!(player.board(), after(MIDDLE, "DDLU"));
}
