//! The library from link to picture, against models that share no code with it.

#![cfg(not(target_arch = "wasm32"))]

mod common;

/// One file for each subject. Those of the first group are what they share.
mod library {
    mod browser;
    mod catalogues;
    mod device;
    mod drive;
    mod games;
    mod imports;
    mod model;

    mod answers;
    mod arbitrary;
    mod beats;
    mod chance;
    mod checked;
    mod classes;
    mod console;
    mod counting;
    mod digits;
    mod examples;
    mod frozen;
    mod goose;
    mod handover;
    mod history;
    mod intake;
    mod lab;
    mod lab_history;
    mod language;
    mod layering;
    mod limits;
    mod links;
    mod list;
    mod listing;
    mod lives;
    mod modes;
    mod photos;
    #[cfg(feature = "c")]
    mod program;
    mod redraws;
    mod remembered;
    mod rings;
    mod scenes;
    mod session;
    mod teacher;
    mod timeline;
    mod viewing;
    mod voices;
    mod workers;
}
