//! The home screen, and the question before a saved game is given up.

mod games;
mod menu;
mod picture;
mod storage_warning;

use bevy::prelude::*;

use crate::{
    model::{Opponent, Route, Stakes},
    play::{Save, SaveEdit, Today},
    view::{
        board::{BoardOverlay, Showcase},
        input::Control,
        page::{Block, Button, Face, Header, Page, sentences},
        shared::parts::{game_row, question, rules_tabs},
        shell::{Action, Host, LaunchOptions, Navigate, Navigation, ViewSystems},
        style::{Icon, Language, Words},
        table,
    },
};
pub use storage_warning::StorageWarning;

pub fn plugin(app: &mut App) {
    app.add_plugins(storage_warning::plugin);
    app.add_systems(Update, picture::cue.after(table::cue_board).in_set(ViewSystems::Cue));
}

pub fn describe(
    words: Res<Words>,
    (save, today): (Res<Save>, Res<Today>),
    (options, host, warning): (Res<LaunchOptions>, Res<Host>, Res<StorageWarning>),
    mut page: ResMut<Page>,
) {
    let data = save.data();
    let ignored = options.ignored.iter();
    let ignored =
        ignored.map(|name| words.with(&format!("ignored-{name}"), [("codes", Language::codes().into())]));
    let notices =
        save.error().map(|error| words.save_error(error)).into_iter().chain(ignored).map(Block::Notice);
    let settings = Button::named(&words, "settings", Navigate::To(Route::Settings)).with_icon(Icon::Sliders);
    let trailing = games::last_game(&words, data).into_iter().chain([settings]).collect();
    let place = |id, word, icon, route| Button {
        face: Face::Place(icon, words.get(word)),
        ..Button::new(id, words.get(word), Navigate::To(route))
    };
    let to_worlds = Control::new("ladder", words.get("worlds"), Navigate::To(Route::Ladder(data.rules)));
    let control = picture::unfinished(data).map(|record| {
        let label = sentences(&words.get("saved-game"), &words.saved_game(record));
        Control::new("resume-board", label, Navigate::To(Route::Game(record.id.number)))
    });
    let showcase = Showcase { rules: data.rules, control, world: data.ranking(data.rules).rank, to_worlds };
    page.set_if_neq(Page {
        header: Header { back: None, title: words.get("title"), trailing },
        board: Some(BoardOverlay { showcase: Some(showcase), ..default() }),
        top: vec![menu::caption(&words, data)],
        body: notices
            .chain(warning.block(&words, &host))
            .chain([rules_tabs(&words, data.rules, |rules| SaveEdit::ChooseRules(rules).into())])
            .chain(menu::blocks(&words, data, today.0))
            .collect(),
        footer: vec![
            place("lessons", "learn", Icon::Book, Route::Lessons),
            place("puzzles", "puzzles", Icon::Target, Route::Puzzles),
            place("study", "study", Icon::Lens, data.study(data.rules)),
            place("games", "games", Icon::Clock, Route::Games),
        ],
        focus: if menu::has_game_to_resume(data) { "resume" } else { "play-rank" }.into(),
        ..default()
    });
}

pub fn describe_question(
    words: Res<Words>,
    navigation: Res<Navigation>,
    save: Res<Save>,
    mut page: ResMut<Page>,
) {
    let &Route::NewGame(matchup) = navigation.current() else { return };
    let saved = save.data().unfinished_of(matchup);
    let start_over = Action::maybe(saved.map(|record| SaveEdit::GiveUp(record.id)))
        .and(Navigate::Replace(Route::NewGame(matchup)));
    let is_dealt_again = saved.is_some_and(|it| it.is_dealt() && it.stakes == Stakes::Usual && !it.practice);
    let notice = is_dealt_again.then(|| Block::Notice(words.get("give-up-same-board")));
    let saved = saved.map(|record| {
        let go_on = Navigate::Replace(Route::Game(record.id.number));
        Block::List(vec![game_row(
            "resume-saved".into(),
            words.get("saved-game"),
            words.saved_game(record),
            record,
            go_on,
        )])
    });
    let title = match matchup.opponent {
        Opponent::DeepSpace => format!("{} · {}", words.rules(matchup.rules), words.get("deep-space")),
        _ => words.pairing(matchup.rules, save.data().seat_for(matchup)),
    };
    page.set_if_neq(question(&words, title, saved.into_iter().chain(notice), "give-up", start_over));
}
