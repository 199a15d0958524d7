//! Compiles the markup.

use std::collections::HashMap;

fn main() -> Result<(), slint_build::CompileError> {
    println!("cargo::rerun-if-changed=lang");
    let libraries = HashMap::from([("lucide".to_owned(), lucide_slint::lib().into())]);
    let config = slint_build::CompilerConfiguration::new()
        .with_library_paths(libraries)
        .with_style("fluent".into())
        .with_bundled_translations("lang")
        .with_default_translation_context(slint_build::DefaultTranslationContext::None)
        .with_debug_info(std::env::var_os("CARGO_FEATURE_ELEMENT_INFO").is_some());
    slint_build::compile_with_config("app.slint", config)
}
