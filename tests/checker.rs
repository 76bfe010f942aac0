//! "Check my output", on real programs and on outputs in the shapes of real ones.

#![cfg(not(target_arch = "wasm32"))]

mod common;

mod checker {
    mod gcc;
    mod judged;

    mod compiled;
    mod counting;
    mod lab;
    mod reports;
}
