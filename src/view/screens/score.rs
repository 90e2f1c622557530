//! The score of two players at one device, and the question before a new match.

use bevy::prelude::*;

use super::question;
use crate::{
    model::{
        Matchup, Opponent, Record, Route, Seat,
        save::{SaveData, Score},
    },
    play::Save,
    view::{
        page::{Block, Button, Page, Tile},
        shell::{Action, Navigation, ViewSystems},
        style::Words,
    },
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (act.in_set(ViewSystems::Act), describe_question.in_set(ViewSystems::Describe)));
}

/// The score that a game belongs to. It holds the game's own result only once that has been shown.
pub fn of(record: &Record, is_shown: bool, data: &SaveData) -> Option<Score> {
    let score = *data.scores.find(record.game.rules()).filter(|_| record.opponent == Seat::Local)?;
    Some(if is_shown { score } else { score.before(record) }).filter(|score| score.games() > 0)
}

pub fn in_words(words: &Words, score: Score) -> String {
    words.with("score", [("orange", score.orange.into()), ("blue", score.blue.into())])
}

pub fn fact(words: &Words, score: Score) -> Block {
    let note = words.with("score-note", [("games", score.games().into()), ("draws", score.draws.into())]);
    Block::Fact(Tile { title: in_words(words, score), note, ..default() })
}

pub fn new_match_button(words: &Words, record: &Record) -> Button {
    Button::named(words, "new-match", Action::Open(Route::NewMatch(record.game.rules())))
}

fn act(mut actions: MessageReader<Action>, mut save: ResMut<Save>) {
    for action in actions.read() {
        if let &Action::NewMatch(rules) = action {
            save.update(move |data| data.scores.reset(rules));
        }
    }
}

fn describe_question(
    words: Res<Words>,
    navigation: Res<Navigation>,
    save: Res<Save>,
    mut page: ResMut<Page>,
) {
    let &Route::NewMatch(rules) = navigation.current() else { return };
    let begun = save.data().unfinished_of(Matchup { rules, opponent: Opponent::Seat(Seat::Local) });
    let warning =
        begun.filter(|record| !record.is_blank()).map(|_| Block::Notice(words.get("new-match-gives-up")));
    let at_stake = [fact(&words, save.data().scores.get(rules))].into_iter().chain(warning);
    let title = words.pairing(rules, Seat::Local);
    page.set_if_neq(question(&words, title, at_stake, "new-match", Action::NewMatch(rules)));
}
