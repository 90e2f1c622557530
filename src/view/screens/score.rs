//! The score of two players at one device, and the question before a new match.

use bevy::prelude::*;

use crate::{
    model::{
        Matchup, Opponent, Record, Route, Seat,
        save::{SaveData, Score},
    },
    play::{Save, SaveEdit},
    view::{
        page::{Block, Button, Page, Tile},
        shared::parts::question,
        shell::{Action, Navigate, Navigation},
        style::{Words, unbroken},
    },
};

/// The running score that a two-player game belongs to. It includes this game only once its result
/// `is_shown`.
pub fn of(record: &Record, is_shown: bool, data: &SaveData) -> Option<Score> {
    if record.opponent != Seat::Local {
        return None;
    }
    let score = *data.scores.find(record.game.rules())?;
    Some(if is_shown { score } else { score.before(record) }).filter(|score| score.games() > 0)
}

/// A line may break beside a name, but never between the numbers.
pub fn in_words(words: &Words, score: Score) -> String {
    let text = words.with("score", [("orange", score.orange.into()), ("blue", score.blue.into())]);
    text.replace(" – ", &unbroken(" – "))
}

pub fn fact(words: &Words, score: Score) -> Tile {
    let note = words.with("score-note", [("games", score.games().into()), ("draws", score.draws.into())]);
    Tile { title: in_words(words, score), note, ..default() }
}

pub fn new_match_button(words: &Words, record: &Record) -> Button {
    Button::named(words, "new-match", Navigate::To(Route::NewMatch(record.game.rules())))
}

pub fn describe_question(
    words: Res<Words>,
    navigation: Res<Navigation>,
    save: Res<Save>,
    mut page: ResMut<Page>,
) {
    let &Route::NewMatch(rules) = navigation.current() else { return };
    let matchup = Matchup { rules, opponent: Opponent::Seat(Seat::Local) };
    let begun = save.data().unfinished_of(matchup);
    // The new game takes the place of this question, and of the game that led to it.
    let start = Action::from(SaveEdit::ResetScore(rules))
        .and(Action::maybe(begun.map(|record| SaveEdit::GiveUp(record.id))))
        .and(Navigate::Along(navigation.replacing(2, Route::NewGame(matchup))));
    let warning =
        begun.filter(|record| !record.is_blank()).map(|_| Block::Notice(words.get("new-match-gives-up")));
    let at_stake = [Block::Fact(fact(&words, save.data().scores.get(rules)))].into_iter().chain(warning);
    let title = words.pairing(rules, Seat::Local);
    page.set_if_neq(question(&words, title, at_stake, "new-match", start));
}
