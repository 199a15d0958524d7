//! The compiled markup. It is a crate of its own so that its great size is compiled once, and
//! not again for every change to the Rust and for every kind of test.

slint::include_modules!();
