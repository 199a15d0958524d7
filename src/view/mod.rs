//! What a view is made with. A view binds a part of the markup and owns that part's state.
//!
//! Input flows down from the markup to a view, and state flows from the view to the markup. What a
//! view wants of others it queues on its [`Context`].

pub mod actions;
mod autoplay;
mod bitmap;
mod causes;
pub mod clipboard;
mod context;
mod inbox;
mod message;
pub mod playback;
pub mod show;
pub mod stage;
mod work;

pub use autoplay::Autoplay;
pub use bitmap::Bitmap;
pub use causes::cause;
pub use context::{Context, Grip, Letter, Mail, Router, View};
pub(crate) use context::{bind, forward};
pub use huarong_ui as ui;
pub use inbox::Inbox;
pub use message::{Event, Request, ToastKind};
pub use work::Worker;
