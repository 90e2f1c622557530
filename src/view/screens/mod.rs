//! One module for each screen. Its `describe` system fills in the `Page`, with what each button does.

mod backup;
mod dailies;
mod defence;
mod even_game;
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

use crate::{
    model::Route,
    play::{
        DailyBoards, Front, Hints, Insights, OnScreen, Save, Table, Today,
        activities::{
            defence::Defence, demo::Demo, lesson::Lesson, matches::Match, moment::Moment, practice::Practice,
            puzzle::Puzzle, review::Review, set_up::SetUp,
        },
    },
    view::{
        board::Playback,
        input::InputState,
        page::Notice,
        shared::delivery::LastDelivery,
        shell::{Host, LaunchOptions, Navigation, ViewSystems, on},
        style::{Layout, Words},
        table::reports,
    },
};

pub fn plugin(app: &mut App) {
    app.add_plugins((backup::plugin, home::plugin));
    // A route without data has its condition here. The other screens look at the route themselves.
    let questions = (
        backup::describe_question.run_if(on(Route::Restore)),
        friends::describe_question,
        home::describe_question,
        review::describe_question,
        score::describe_question,
        settings::describe_question.run_if(on(Route::ResetStats)),
    );
    let pages = (
        backup::describe.run_if(on(Route::Backups)),
        dailies::describe,
        even_game::describe,
        friends::describe.run_if(on(Route::Friends)),
        games::describe.run_if(on(Route::Games)),
        home::describe.run_if(on(Route::Home)),
        ladder::describe,
        ladder::describe_finished,
        learn::describe_lessons.run_if(on(Route::Lessons)),
        learn::describe_puzzles.run_if(on(Route::Puzzles)),
        opponent::describe,
        rules::describe,
        settings::describe.run_if(on(Route::Settings)),
        settings::describe_menu,
    );
    // Each of these runs only while its activity is on screen.
    let activities = (
        defence::describe,
        lesson::describe,
        matches::describe,
        moment::describe,
        practice::describe,
        puzzle::describe,
        review::describe,
        set_up::describe,
    );
    // They all write the one `Page`, so they need an order. Any order would do.
    app.add_systems(
        Update,
        (questions.chain(), pages.chain(), activities.chain()).chain().in_set(ViewSystems::Describe),
    );
    app.configure_sets(Update, ViewSystems::Describe.run_if(has_changed));
    let reports = (matches::report_look_ahead_met, moment::turn_to_threat);
    app.add_systems(Update, reports.chain().after(reports::report_result_seen).in_set(ViewSystems::Draw));
}

/// Whether anything that a screen reads has changed. A test fails if a screen reads something that is not here.
pub fn has_changed(
    game: Query<(), Or<(Changed<Save>, Changed<Today>, Changed<Insights>, Changed<Navigation>)>>,
    device: Query<(), Or<(Changed<Host>, Changed<LaunchOptions>, Changed<Layout>, Changed<Words>)>>,
    view: Query<(), Or<(Changed<Playback>, Changed<InputState>, Changed<Notice>, Changed<LastDelivery>)>>,
    screens: Query<(), Or<(Changed<backup::Backups>, Changed<home::StorageWarning>, Changed<DailyBoards>)>>,
    tables: Query<(), Or<(Changed<Table>, Changed<Hints>, Changed<Front>, Changed<OnScreen>, Changed<Demo>)>>,
    games: Query<(), Or<(Changed<Match>, Changed<Practice>, Changed<Review>, Changed<SetUp>)>>,
    exercises: Query<(), Or<(Changed<Defence>, Changed<Lesson>, Changed<Moment>, Changed<Puzzle>)>>,
) -> bool {
    let resources = [game.is_empty(), device.is_empty(), view.is_empty(), screens.is_empty()];
    let activities = [tables.is_empty(), games.is_empty(), exercises.is_empty()];
    resources.contains(&false) || activities.contains(&false)
}
