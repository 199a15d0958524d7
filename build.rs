//! Compiles the markup.

use std::collections::HashMap;

fn main() -> Result<(), slint_build::CompileError> {
    let libraries = HashMap::from([("lucide".to_owned(), lucide_slint::lib().into())]);
    let config = slint_build::CompilerConfiguration::new()
        .with_library_paths(libraries)
        .with_style("fluent".into())
        // Tests find controls by their labels, which needs element information.
        .with_debug_info(std::env::var_os("CARGO_FEATURE_HARNESS").is_some());
    slint_build::compile_with_config("ui/app.slint", config)
}
