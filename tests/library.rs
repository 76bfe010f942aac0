//! The library from link to picture, against models that share no code with it.

#![cfg(not(target_arch = "wasm32"))]

mod common;

/// One file for each subject. `drive`, `games` and `model` are what they share.
mod library {
    mod drive;
    mod games;
    mod model;

    mod arbitrary;
    mod beats;
    mod circles;
    mod compare;
    mod counting;
    mod errands;
    mod frozen;
    mod goose;
    mod lab;
    mod layering;
    mod limits;
    mod links;
    mod list;
    mod listing;
    mod scenes;
    mod timeline;
    mod turns;
}
