//! The app as a player meets it. One test program, because each one links Slint anew.

#![cfg(feature = "desktop")]

mod access;
mod architecture;
mod backup;
mod challenges;
mod cli;
mod daily;
mod double_tap;
mod drawing;
mod fairness;
mod faults;
mod fit;
mod flings;
mod fonts;
mod form;
mod game;
mod goals;
mod guide;
mod help;
mod histories;
mod idle;
mod import;
mod input;
mod jigsaw;
mod klotski;
mod ladder;
mod language;
mod launch;
mod layouts;
mod learning;
mod licences;
#[cfg(target_os = "linux")]
mod limits;
mod links;
mod listing;
mod look;
mod mishaps;
mod omissions;
mod own_data;
mod path;
mod pictures;
mod posted;
mod progress;
mod ranks;
mod review;
mod saves;
mod screens;
mod seek;
mod sessions;
mod solve;
mod speed;
mod support;
mod system;
mod unzipped;
