//! The library that the tests under Robolectric load: the app with its harness, for this machine.

use huarong as _;
