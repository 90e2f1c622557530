//! One module for each screen, which describes its page. What its buttons do is part of that.

mod backup;
mod block;
mod daily;
mod delivery;
mod demo;
mod friends;
mod games;
mod home;
mod ladder;
mod learn;
mod lesson;
mod links;
mod matches;
mod moment;
mod opponent;
mod parts;
mod patterns;
mod phrases;
mod practice;
mod progress;
mod puzzle;
mod review;
mod rules;
mod score;
mod set_up;
mod settings;
mod storage_warning;
mod table;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        backup::plugin,
        delivery::plugin,
        links::plugin,
        storage_warning::plugin,
        table::plugin,
    ));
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
