//! The styles that a first game can do without.

/// They come with the panel's part, which every page fetches once it can be played.
pub const STYLES: &str = concat!(
    include_str!("../../style/actions.css"),
    include_str!("../../style/fields.css"),
    include_str!("../../style/captions.css"),
    include_str!("../../style/classes.css"),
    include_str!("../../style/present.css"),
    include_str!("../../style/lecture.css"),
    include_str!("../../style/panel.css"),
    include_str!("../../style/check.css"),
    include_str!("../../style/puzzle.css"),
    include_str!("../../style/dialogs.css"),
    include_str!("../../style/review.css"),
    include_str!("../../style/faces.css"),
    include_str!("../../style/lineup.css"),
);
