//! Turns the translations that Rust looks up into a table. Slint bundles the markup's own.

use std::collections::BTreeMap;
use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

const LANGUAGES: &str = "../../ui/lang";
/// The catalogues that Rust does not read.
const SKIPPED: [&str; 2] = ["huarong-ui.po", "launcher.po"];

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={LANGUAGES}");
    let mut table = String::new();
    for folder in listed(Path::new(LANGUAGES))?.iter().filter(|path| path.is_dir()) {
        let (mut texts, mut english_name) = (BTreeMap::new(), None);
        for file in listed(&folder.join("LC_MESSAGES"))? {
            // An editor may leave a compiled catalogue or a backup beside the real one.
            if file.extension().is_none_or(|it| it != "po")
                || SKIPPED.iter().any(|name| file.ends_with(name))
            {
                continue;
            }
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

/// The folder's entries in order, without the hidden files that editors and file managers leave.
fn listed(folder: &Path) -> std::io::Result<Vec<PathBuf>> {
    let mut entries = fs::read_dir(folder)?.collect::<Result<Vec<_>, _>>()?;
    entries.retain(|entry| !entry.file_name().to_string_lossy().starts_with('.'));
    entries.sort_by_key(fs::DirEntry::file_name);
    Ok(entries.iter().map(fs::DirEntry::path).collect())
}
