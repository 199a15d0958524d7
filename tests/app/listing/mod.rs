//! What the stores show of the app.

mod pictures;

use std::path::{Path, PathBuf};

use huarong::harness::Language;

const LISTINGS: &str = "android/fastlane/metadata/android";

/// The locales that have a listing.
fn locales() -> Vec<String> {
    let folders = std::fs::read_dir(LISTINGS).unwrap();
    folders.map(|folder| folder.unwrap().file_name().into_string().unwrap()).collect()
}

fn listing(locale: &str) -> PathBuf {
    Path::new(LISTINGS).join(locale)
}

#[test]
fn every_language_has_a_listing() {
    let listed: Vec<_> = locales().iter().filter_map(|locale| Language::nearest(locale)).collect();
    for language in Language::offered() {
        assert!(listed.contains(&language), "{}", language.id);
    }
}

#[test]
fn the_listing_is_whole_and_within_google_plays_limits() {
    let numbers = env!("CARGO_PKG_VERSION").split(['.', '-', '+']).take(3);
    let code = numbers.fold(0, |code, it| code * 1000 + it.parse::<u32>().unwrap());
    let changes = format!("changelogs/{code}.txt");
    for folder in locales().iter().map(|locale| listing(locale)) {
        for (file, most) in [
            ("title.txt", 30),
            ("short_description.txt", 80),
            ("full_description.txt", 4000),
            (&changes, 500),
        ] {
            let text = std::fs::read_to_string(folder.join(file)).expect(file);
            assert!((1..=most).contains(&text.trim().chars().count()), "{folder:?}: {file}");
        }
        let size = |file: &Path| image::image_dimensions(file).unwrap();
        assert_eq!(size(&folder.join("images/icon.png")), (512, 512));
        assert_eq!(size(&folder.join("images/featureGraphic.jpg")), (1024, 500));
        let shots = std::fs::read_dir(folder.join("images/phoneScreenshots")).unwrap();
        let sizes: Vec<_> = shots.map(|it| size(&it.unwrap().path())).collect();
        assert!((4..=8).contains(&sizes.len()) && sizes.iter().all(|&(w, h)| h <= 2 * w));
    }
}
