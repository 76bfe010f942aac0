//! The Leptos side. One signal holds the [`Session`](crate::model::Session), and views reach it as
//! an `App`, by context. They call the model, and it knows nothing of them.

mod app;
mod arrivals;
mod awake;
mod controls;
mod copying;
mod dialog;
mod face;
mod fields;
mod forms;
mod frame;
mod game_view;
mod glide;
mod guarded_area;
mod header;
mod help;
mod host_news;
mod icons;
mod keys;
mod language_menu;
mod later_styles;
mod lineup;
mod lists;
mod notice;
mod outside;
mod panel;
mod part;
mod picture;
mod players;
mod program;
mod puzzle;
mod result;
mod result_actions;
mod screen;
mod share;
mod slots;
mod stage;
mod start;
mod transport;
mod unsubscribe;
mod voice;
mod words;

pub use start::start;
