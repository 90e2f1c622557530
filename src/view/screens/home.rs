//! The home screen, and the question before a saved game is given up.

use bevy::prelude::*;

use super::{question, row};
use crate::{
    engine::{Outcome, Rules, coach::LESSONS},
    model::{
        Matchup, Record, Route, Seat, Strength,
        save::{SaveData, Tally},
    },
    play::Save,
    view::{
        board::Playback,
        input::Control,
        page::{Block, Button, Card, Face, Header, Page, sentences},
        shell::{Action, LaunchOptions, Navigation, ViewSystems, on},
        style::{Language, Words},
    },
};

pub fn plugin(app: &mut App) {
    let systems = (describe.run_if(on(Route::Home)), describe_question, note_result_seen);
    app.add_systems(Update, systems.in_set(ViewSystems::Describe));
}

/// A result has been seen once any board has come to it.
fn note_result_seen(playback: Res<Playback>, mut save: ResMut<Save>) {
    let Some(shown) = playback.shown().filter(|_| playback.ending().is_some()) else { return };
    let seen = save.data().unseen_games().find(|record| record.game == shown.game).map(|record| record.id);
    if let Some(seen) = seen {
        save.update(move |data| data.unseen.retain(|&id| id != seen));
    }
}

fn card(record: &Record, title: String, note: String, (id, action): (&str, Action)) -> Card {
    let control = Control::new(id, sentences(&title, &note), action);
    Card { control, urgent: false, position: record.game.position(), starter: record.starter, title, note }
}

fn resume_card(words: &Words, data: &SaveData) -> Option<Card> {
    let record = data.unfinished.first()?;
    let link = ("resume", Action::Open(Route::Game(record.id.number)));
    Some(Card { urgent: true, ..card(record, words.get("resume"), words.saved_game(record), link) })
}

/// The result of a game that ended after the player had left it.
fn result_card(words: &Words, data: &SaveData) -> Option<Card> {
    let record = data.unseen_games().next()?;
    let title = match record.game.position().outcome()? {
        Outcome::Won(side) => words.about("wins", record, side),
        Outcome::Draw => words.get("draw"),
    };
    let note = format!("{} · {}", words.game_name(record), words.get("see-result"));
    Some(card(record, title, note, ("see-result", Action::Open(Route::Game(record.id.number)))))
}

/// The unfinished games but the latest. One without a move is as good as a new one.
fn other_games(words: &Words, data: &SaveData) -> Vec<Block> {
    let begun = data.unfinished.iter().skip(1).filter(|record| !record.game.moves().is_empty());
    let rows = begun.map(|record| {
        let id = format!("resume-{}-{}", record.game.rules(), record.opponent);
        // Only an import, or two tabs without storage, can make two games of one matchup.
        let is_first = data.unfinished_of(record.matchup()) == Some(record);
        let id = if is_first { id } else { format!("{id}-{}", record.id.number) };
        let turn = words.about("resume-turn", record, record.game.position().mover());
        row(id, words.matchup(record.matchup()), turn, Action::Open(Route::Game(record.id.number)))
    });
    let mut rows = rows.peekable();
    rows.peek().map(|_| Block::Label(words.get("other-games"))).into_iter().chain(rows).collect()
}

fn matchup_row(words: &Words, data: &SaveData, matchup: Matchup) -> Block {
    let is_begun = data.unfinished_of(matchup).is_some_and(|record| !record.game.moves().is_empty());
    let note =
        match matchup.opponent {
            Seat::Bot(Strength::Level(level)) => match data.tally(matchup.rules, level) {
                Tally { wins: 0, draws: 0, losses: 0 } => (!is_begun).then(|| words.get("not-played")),
                Tally { wins, draws, losses } => Some(words.with(
                    "tally",
                    [("wins", wins.into()), ("draws", draws.into()), ("losses", losses.into())],
                )),
            },
            _ => Some(words.get("on-this-device")),
        };
    let note = Vec::from_iter(note.into_iter().chain(is_begun.then(|| words.get("in-progress")))).join("\n");
    let id = format!("play-{}", matchup.opponent);
    row(id, words.opponent(matchup.opponent), note, Action::Open(Route::NewGame(matchup)))
}

/// In the resume card's place until the first game, or until every lesson is done.
fn lessons_card(words: &Words, data: &SaveData) -> Option<Card> {
    let left: Vec<_> = (0..LESSONS.len()).filter(|&index| !data.progress.has_learnt(index)).collect();
    let &next = left.first().filter(|_| data.started == 0)?;
    let note = words.with("learn-note", [("left", left.len().into())]);
    let picture = Record::from_moves(LESSONS[1].game());
    Some(Card {
        urgent: true,
        ..card(&picture, words.get("learn"), note, ("learn", Action::Open(Route::Lesson(next))))
    })
}

fn last_game_card(words: &Words, data: &SaveData) -> Option<Card> {
    let record = data.history.first()?;
    let note = format!("{} · {}", words.game_name(record), words.standing(record));
    Some(card(record, words.get("review-last"), note, ("review-last", Action::Open(Route::review(record)))))
}

fn describe(words: Res<Words>, save: Res<Save>, options: Res<LaunchOptions>, mut page: ResMut<Page>) {
    let data = save.data();
    let tab = |&rules: &Rules| {
        Button::new(format!("rules-{rules}"), words.rules(rules), Action::ChooseRules(rules))
            .chosen(rules == data.rules)
    };
    let (resume, mut result) = (resume_card(&words, data), result_card(&words, data));
    let ignored = options.ignored.iter();
    let ignored =
        ignored.map(|name| words.with(&format!("ignored-{name}"), [("codes", Language::codes().into())]));
    let notices =
        save.error().map(|error| words.save_error(error)).into_iter().chain(ignored).map(Block::Notice);
    let rows = Matchup::all(data.rules).map(|matchup| matchup_row(&words, data, matchup));
    let button = |id, route| Button::named(&words, id, Action::Open(route));
    let trailing = vec![
        button("games", Route::Games).with_face(Face::History),
        button("settings", Route::Settings).with_face(Face::Settings),
    ];
    page.set_if_neq(Page {
        header: Header { back: None, title: words.get("title"), trailing },
        focus: if resume.is_some() { "resume" } else { "play-easy" }.into(),
        top: resume
            .or_else(|| result.take())
            .or_else(|| lessons_card(&words, data))
            .or_else(|| last_game_card(&words, data))
            .map(Block::Card)
            .into_iter()
            .chain([Block::Tabs(Rules::ALL.iter().map(tab).collect())])
            .collect(),
        footer: vec![button("puzzles", Route::Puzzles), button("lessons", Route::Lessons)],
        body: notices
            .chain(result.map(Block::Card))
            .chain([Block::Label(words.get("play-the-bot"))])
            .chain(rows)
            .chain(other_games(&words, data))
            .collect(),
        ..default()
    });
}

fn describe_question(
    words: Res<Words>,
    navigation: Res<Navigation>,
    save: Res<Save>,
    mut page: ResMut<Page>,
) {
    let &Route::NewGame(matchup) = navigation.current() else { return };
    let saved = save.data().unfinished_of(matchup).map(|record| {
        let go_on = ("resume-saved", Action::Replace(Route::Game(record.id.number)));
        Block::Card(card(record, words.get("saved-game"), words.saved_game(record), go_on))
    });
    page.set_if_neq(question(&words, words.matchup(matchup), saved, "give-up", Action::StartOver(matchup)));
}
