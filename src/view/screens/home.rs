//! The home screen, and the question before a saved game is given up.

use bevy::prelude::*;

use super::{question, row};
use crate::{
    engine::{Rules, coach::LESSONS},
    play::{
        Colour, Draws, Matchup, Opponent, Purpose, Record, Session,
        save::{Save, SaveData, Tally},
    },
    view::{
        Action, Page, ViewSystems,
        blocks::{Block, Button, Card, Face, Header, sentences},
        control::Control,
        host::Wishes,
        locale::Words,
        navigation::{Screen, Trail, on},
    },
};

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, grant_wishes);
    app.add_systems(
        Update,
        (
            act.in_set(ViewSystems::Act),
            (describe.run_if(on(Screen::Home)), describe_question).in_set(ViewSystems::Describe),
        ),
    );
}

fn grant_wishes(wishes: Res<Wishes>, mut save: ResMut<Save>, mut actions: MessageWriter<Action>) {
    let reopen = save.data().reopen;
    if reopen {
        save.update(|data| data.reopen = false);
    }
    let resume = (wishes.resume || reopen) && wishes.open.is_none();
    actions.write_batch(wishes.play.map(Action::Start).or(resume.then_some(Action::Resume)));
}

fn act(
    mut actions: MessageReader<Action>,
    mut save: ResMut<Save>,
    mut draws: ResMut<Draws>,
    mut trail: ResMut<Trail>,
    mut commands: Commands,
) {
    for &action in actions.read() {
        if matches!(action, Action::Resume | Action::Start(_)) {
            save.refresh();
        }
        let saved = save.data().game.clone();
        let session = match action {
            Action::ChooseRules(rules) => {
                save.update(move |data| data.rules = rules);
                None
            }
            Action::Resume => saved.map(|record| Session::new(record, Purpose::Match)),
            Action::Start(matchup) if saved.is_some_and(|record| !record.game.moves().is_empty()) => {
                trail.open(Screen::GiveUp(matchup));
                None
            }
            Action::Start(matchup) | Action::StartOver(matchup) => {
                Some(Session::start_match(matchup, &mut draws, &mut save))
            }
            _ => None,
        };
        if let Some(session) = session {
            commands.insert_resource(session);
            *trail = default();
            trail.open(Screen::Play);
        }
    }
}

fn saved_card(words: &Words, record: &Record, title: String, action: Option<Action>) -> Block {
    let note = words.saved_game(record);
    let control = action.map(|action| Control::new("resume", sentences(&title, &note), action));
    Block::Card(Card {
        control,
        urgent: action.is_some(),
        position: record.game.position(),
        starter: record.starter,
        title,
        note,
    })
}

fn matchup_row(words: &Words, data: &SaveData, matchup: Matchup) -> Block {
    let note = match matchup.opponent {
        Opponent::Friend => words.get("on-this-device"),
        Opponent::Bot(level) => match data.tally(matchup.rules, level) {
            Tally { wins: 0, draws: 0, losses: 0 } => words.get("not-played"),
            Tally { wins, draws, losses } => words
                .with("tally", [("wins", wins.into()), ("draws", draws.into()), ("losses", losses.into())]),
        },
    };
    let id = format!("play-{}", matchup.opponent.name());
    row(id, words.opponent(matchup.opponent), note, Action::Start(matchup))
}

/// In the resume card's place until the first game, or until every lesson is done.
fn lessons_card(words: &Words, data: &SaveData) -> Option<Block> {
    let next =
        (0..LESSONS.len()).find(|&index| !data.progress.has_learnt(index)).filter(|_| data.started == 0)?;
    let (title, note) =
        (words.get("learn"), words.with("learn-note", [("left", (LESSONS.len() - next).into())]));
    let control = Some(Control::new("learn", sentences(&title, &note), Action::Lesson(next)));
    Some(Block::Card(Card {
        control,
        urgent: true,
        position: LESSONS[1].game().position(),
        starter: Colour::Orange,
        title,
        note,
    }))
}

fn last_game_card(words: &Words, data: &SaveData) -> Option<Block> {
    let record = data.history.first()?;
    let (title, note) =
        (words.get("review-last"), format!("{} · {}", words.game_name(record), words.standing(record)));
    let control = Some(Control::new("review-last", sentences(&title, &note), Action::ReviewPast(0)));
    Some(Block::Card(Card {
        control,
        urgent: false,
        position: record.game.position(),
        starter: record.starter,
        title,
        note,
    }))
}

fn describe(words: Res<Words>, save: Res<Save>, wishes: Res<Wishes>, mut page: ResMut<Page>) {
    let data = save.data();
    let tab = |&rules: &Rules| {
        Button::new(format!("rules-{rules}"), words.rules(rules), Action::ChooseRules(rules))
            .chosen(rules == data.rules)
    };
    let resume = data
        .game
        .as_ref()
        .map(|record| saved_card(&words, record, words.get("resume"), Some(Action::Resume)));
    let ignored = wishes.ignored.iter().map(|name| words.get(&format!("ignored-{name}")));
    let notices =
        save.trouble().map(|trouble| words.trouble(trouble)).into_iter().chain(ignored).map(Block::Notice);
    let rows = Matchup::all(data.rules).map(|matchup| matchup_row(&words, data, matchup));
    let icon = |id: &str, face, screen| {
        Button::with_face(face, Control::new(id, words.get(id), Action::Open(screen)))
    };
    let trailing =
        vec![icon("games", Face::History, Screen::Games), icon("settings", Face::Settings, Screen::Settings)];
    let button = |id: &str, screen| Button::new(id, words.get(id), Action::Open(screen));
    page.set_if_neq(Page {
        header: Header { back: None, title: words.get("title"), trailing },
        focus: if resume.is_some() { "resume" } else { "play-easy" }.into(),
        top: resume
            .or_else(|| lessons_card(&words, data))
            .or_else(|| last_game_card(&words, data))
            .into_iter()
            .chain([Block::Tabs(Rules::ALL.iter().map(tab).collect())])
            .collect(),
        footer: vec![button("puzzles", Screen::Puzzles), button("lessons", Screen::Lessons)],
        body: notices.chain([Block::Label(words.get("play-the-bot"))]).chain(rows).collect(),
        ..default()
    });
}

fn describe_question(words: Res<Words>, trail: Res<Trail>, save: Res<Save>, mut page: ResMut<Page>) {
    let Screen::GiveUp(matchup) = trail.screen() else { return };
    let saved =
        save.data().game.as_ref().map(|record| saved_card(&words, record, words.get("saved-game"), None));
    page.set_if_neq(question(&words, words.matchup(matchup), saved, "give-up", Action::StartOver(matchup)));
}
