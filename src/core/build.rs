//! Turns the translations that Rust looks up into a table. Slint bundles the markup's own.

use std::collections::BTreeMap;
use std::error::Error;
use std::path::Path;
use std::{env, fs};

const LANGUAGES: &str = "../../ui/lang";
const FILES: [&str; 4] = ["language.po", "errors.po", "klotski.po", "seek.po"];

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={LANGUAGES}");
    let mut table = String::new();
    let mut folders = fs::read_dir(LANGUAGES)?.collect::<Result<Vec<_>, _>>()?;
    folders.sort_by_key(fs::DirEntry::file_name);
    for folder in
        folders.iter().map(fs::DirEntry::path).filter(|it| it.join("LC_MESSAGES").is_dir())
    {
        let (mut texts, mut english_name) = (BTreeMap::new(), None);
        let files = FILES.map(|name| folder.join("LC_MESSAGES").join(name));
        for file in files.iter().filter(|file| file.exists()) {
            let mut catalogue = rspolib::pofile(file.as_path())?;
            // msginit gives every file a team, so only this file's counts.
            if file.ends_with("language.po") {
                english_name = Some(catalogue.metadata.remove("Language-Team").unwrap_or_default());
            }
            for entry in catalogue.translated_entries() {
                let text = entry.msgstr.clone().unwrap_or_default();
                if texts.insert(entry.msgid.clone(), text).is_some() {
                    return Err(format!("{folder:?} translates {:?} twice", entry.msgid).into());
                }
            }
        }
        let privacy = folder.join("privacy.md");
        let privacy = privacy.exists().then(|| fs::read_to_string(privacy)).transpose()?;
        let folder = folder.file_name().unwrap_or_default().to_string_lossy();
        let (id, texts) = (folder.replace('_', "-"), Vec::from_iter(texts));
        table += &format!(
            "Language {{ id: {id:?}, folder: {folder:?}, english_name: {english_name:?}, texts: &{texts:?}, privacy: {privacy:?} }},\n"
        );
    }
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("languages.rs"), format!("&[{table}]"))?)
}
