//! Turns the translations that Rust looks up into a table. Slint bundles the markup's own.

use std::collections::BTreeMap;
use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

const LANGUAGES: &str = "../../ui/lang";
const MARKUP: &str = "huarong-ui.po";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={LANGUAGES}");
    let mut table = String::new();
    for folder in listed(Path::new(LANGUAGES))? {
        let (mut texts, mut english_name) = (BTreeMap::new(), None);
        for file in listed(&folder.join("LC_MESSAGES"))?.iter().filter(|it| !it.ends_with(MARKUP)) {
            let mut catalogue = rspolib::pofile(file.as_path())?;
            english_name = english_name.or(catalogue.metadata.remove("Language-Team"));
            for entry in catalogue.translated_entries() {
                let text = entry.msgstr.clone().unwrap_or_default();
                if texts.insert(entry.msgid.clone(), text).is_some() {
                    return Err(format!("{folder:?} translates {:?} twice", entry.msgid).into());
                }
            }
        }
        let folder = folder.file_name().unwrap_or_default().to_string_lossy();
        let (id, texts) = (folder.replace('_', "-"), Vec::from_iter(texts));
        table += &format!(
            "Language {{ id: {id:?}, folder: {folder:?}, english_name: {english_name:?}, texts: &{texts:?} }},\n"
        );
    }
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("languages.rs"), format!("&[{table}]"))?)
}

/// In order, and without the hidden files that editors and file managers leave.
fn listed(folder: &Path) -> std::io::Result<Vec<PathBuf>> {
    let mut entries = fs::read_dir(folder)?.collect::<Result<Vec<_>, _>>()?;
    entries.retain(|entry| !entry.file_name().to_string_lossy().starts_with('.'));
    entries.sort_by_key(fs::DirEntry::file_name);
    Ok(entries.iter().map(fs::DirEntry::path).collect())
}
