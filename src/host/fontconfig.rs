//! Gives fontconfig our built-in font if it knows no font at all, because Slint's font library would panic.

#![allow(unsafe_code, reason = "calls into fontconfig, and a change to the environment")]

use std::io;
use std::path::Path;
use std::sync::Once;

use fontconfig_sys::FcSetSystem;
use fontconfig_sys::statics::LIB_RESULT;
use huarong_view::fonts;

/// Must be called before Slint is set up, and before the program starts any thread that runs C code.
pub fn ensure_a_font() {
    static ONCE: Once = Once::new();
    ONCE.call_once(|| {
        if is_empty() {
            let cache = directories::BaseDirs::new().map(|it| it.cache_dir().to_owned());
            let mut folders = cache.into_iter().chain([std::env::temp_dir()]);
            folders.find_map(|folder| offer(&folder.join("huarong-font")).ok());
        }
    });
}

/// Whether fontconfig knows no font. False if fontconfig is not installed, since Slint can do without it.
fn is_empty() -> bool {
    let Ok(library) = LIB_RESULT.as_ref() else { return false };
    // SAFETY: the configuration is ours alone, and its font set is read before it is destroyed.
    unsafe {
        let config = (library.FcInitLoadConfigAndFonts)();
        if config.is_null() {
            return false;
        }
        let empty =
            (library.FcConfigGetFonts)(config, FcSetSystem).as_ref().is_none_or(|it| it.nfont == 0);
        (library.FcConfigDestroy)(config);
        empty
    }
}

fn offer(folder: &Path) -> io::Result<()> {
    let config = folder.join("fonts.conf");
    let text = "<fontconfig><dir prefix=\"relative\">font</dir>\
                <cachedir prefix=\"xdg\">fontconfig</cachedir></fontconfig>";
    for (file, bytes) in [("font/inter.ttf", fonts::BUILT_IN), ("fonts.conf", text.as_bytes())] {
        if !std::fs::read(folder.join(file)).is_ok_and(|there| there == bytes) {
            huarong_core::store::Directory::shared(folder).write(file, bytes)?;
        }
    }
    // SAFETY: no other thread is in C code, and Rust's own readers take a lock.
    unsafe { std::env::set_var("FONTCONFIG_FILE", config) };
    Ok(())
}
