//! Makes Quit on macOS ask about unsaved progress, as closing the window does. Quit comes from Cmd+Q,
//! the Dock or a logout.
//!
//! AppKit lets the application's delegate refuse to quit. winit's delegate lacks that method, and winit fails if it is
//! given another delegate, so the method is added to the delegate's class.

#![allow(unsafe_code, reason = "calls into the Objective-C runtime")]

use objc2::runtime::{AnyClass, AnyObject, Imp, Sel};
use objc2::{ffi, sel};

use super::running::with_app;

type ShouldTerminate = extern "C-unwind" fn(*mut AnyObject, Sel, *mut AnyObject) -> usize;

/// Call this after the backend has been selected, since only then does the delegate's class exist.
pub fn ask_first() {
    let Some(class) = AnyClass::get(c"WinitApplicationDelegate") else { return };
    let (class, name) = (std::ptr::from_ref(class).cast_mut(), sel!(applicationShouldTerminate:));
    // SAFETY: AppKit calls this method as a `ShouldTerminate`, which is what "Q@:@" spells.
    unsafe {
        let method = std::mem::transmute::<ShouldTerminate, Imp>(should_terminate);
        ffi::class_addMethod(class, name, method, c"Q@:@".as_ptr());
    }
}

/// 1 is `NSTerminateNow`, and 0 is `NSTerminateCancel`.
extern "C-unwind" fn should_terminate(_: *mut AnyObject, _: Sel, _: *mut AnyObject) -> usize {
    let mut may_quit = true;
    with_app(|app| may_quit = app.may_quit());
    may_quit.into()
}
