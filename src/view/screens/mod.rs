//! One module for each screen, which describes its page. What its buttons do is part of that.

mod backup;
mod block;
mod friends;
mod games;
mod home;
mod ladder;
mod learn;
mod lesson;
mod matches;
mod moment;
mod opponent;
mod practice;
mod puzzle;
mod review;
mod rules;
mod score;
mod set_up;
mod settings;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((backup::plugin,));
    app.add_plugins((
        friends::plugin,
        games::plugin,
        home::plugin,
        ladder::plugin,
        learn::plugin,
        opponent::plugin,
        rules::plugin,
        score::plugin,
        settings::plugin,
    ));
    app.add_plugins((
        block::plugin,
        lesson::plugin,
        matches::plugin,
        moment::plugin,
        practice::plugin,
        puzzle::plugin,
        review::plugin,
        set_up::plugin,
    ));
}
