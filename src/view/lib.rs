//! The parts with which the shell and the games connect their markup to Rust.
//!
//! A callback of the markup calls a method of the controller that bound it. That method changes the session and calls
//! the controller's own parts. To ask the shell for anything, the method emits an [`Effect`].

#![deny(unsafe_code)]

pub mod actions;
mod bitmap;
pub mod clipboard;
mod clock;
mod context;
mod controller;
mod dispatcher;
mod effect;
pub mod fit;
pub mod fonts;
mod guide;
mod home_pictures;
pub mod links;
mod listing;
mod mail;
mod pacer;
pub mod platform;
mod replay;
mod replayer;
mod scope;
pub mod show;
pub mod stage;
mod ticker;
pub mod work;

pub use bitmap::{Bitmap, Pixels};
pub use clock::GameClock;
pub use context::Context;
pub use controller::{Controller, Grip, Input, PageInput, Pages, PuzzleUi, Surface};
pub use dispatcher::Dispatcher;
pub use effect::{Effect, Page, ToastKind};
pub use guide::{Guide, Guided};
pub use home_pictures::HomePictures;
pub use huarong_ui as ui;
pub use listing::{AnyController, AnyPages, Listing, Markup};
pub use mail::{Mail, Notice, Receiver, Sender};
pub use replay::{Line, Replay, ReplayBoards};
pub use replayer::{AnyReplay, OpenReplay, Replayer, open_replay};
pub use scope::{Handle, Owner, Scope};
pub use ticker::Ticker;
pub use work::{Job, Tools, Worker};
