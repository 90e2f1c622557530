//! The things that can be on the board. Each is one component beside a [`super::Table`], and its
//! module says how it opens, what its own buttons do, when it ends and what that counts.

pub mod block;
pub mod demo;
pub mod lesson;
pub mod matches;
pub mod moment;
pub mod practice;
pub mod puzzle;
pub mod review;
pub mod set_up;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        block::plugin,
        demo::plugin,
        lesson::plugin,
        matches::plugin,
        moment::plugin,
        practice::plugin,
        puzzle::plugin,
        review::plugin,
        set_up::plugin,
    ));
}
