//! What home offers.

use bevy::prelude::default;

use super::games::{other_games, waiting_games};
use crate::{
    engine::{Level, Rank, coach::LESSONS},
    model::{
        Day, Matchup, Opponent, Route, Seat, Stakes,
        save::{SaveData, Tally},
    },
    view::{
        input::Control,
        page::{Block, Caption, Gauge, Tile, sentences},
        screens::score,
        shared::daily,
        shell::Navigate,
        style::{Art, Icon, Role, Words},
    },
};

/// The two sentences under the picture. While a lesson is unsolved, the second links to it.
pub fn caption(words: &Words, data: &SaveData) -> Block {
    let (goal, about) = (words.get("goal"), words.get(&format!("about-{}", data.rules)));
    let left: Vec<_> = (0..LESSONS.len()).filter(|&index| !data.progress.has_learnt(index)).collect();
    // Lessons of the chosen rules come first, but spinning rules need the first lesson, on the spin.
    let is_ready = !data.rules.grid().spins() || data.progress.has_learnt(0);
    let next = left.iter().find(|&&index| is_ready && LESSONS[index].rules == data.rules).or(left.first());
    let Some(&next) = next else { return Block::Caption(Caption { lead: goal, text: about, control: None }) };
    let (offer, count) = if left.len() == LESSONS.len() {
        ("first-lesson", "learn-note-all")
    } else {
        ("next-lesson-offer", "learn-note")
    };
    let spoken =
        [goal.clone(), about.clone(), words.get(offer), words.with(count, [("left", left.len().into())])];
    let spoken = spoken.iter().fold(String::new(), |all, next| sentences(&all, next));
    let control = Control::new("learn", spoken, Navigate::To(Route::Lesson(next)));
    let lead = if data.rules == default() && data.is_new_to(data.rules) { goal } else { about };
    Block::Caption(Caption { lead, text: words.get(offer), control: Some(control) })
}

pub fn blocks(words: &Words, data: &SaveData, today: Day) -> Vec<Block> {
    let resume = resume_tile(words, data);
    let play =
        Tile { primary: !resume.as_ref().is_some_and(|resume| resume.primary), ..play_tile(words, data) };
    let standing = data.scores.find(data.rules).filter(|score| score.games() > 0);
    let standing = standing.map(|&standing| score::in_words(words, standing));
    let two = new_game(words, data, Seat::Local, standing.unwrap_or_else(|| words.get("on-this-device")));
    let invite = Route::NewGame(Matchup { rules: data.rules, opponent: Opponent::Seat(Seat::Distant) });
    let invite = tile("invite", words.get("invite"), &words.get("invite-note"), invite);
    let legend =
        if data.stats.find(data.rules).is_some() { words.get("tally-legend") } else { String::new() };
    let with_icon = |(tile, icon)| Tile { picture: Some(Art::Icon(icon, Role::SoftText)), ..tile };
    [
        vec![Block::Leading(resume.into_iter().chain([play]).collect())],
        waiting_games(words, data, today),
        vec![
            Block::Split {
                tiles: Level::ALL.iter().map(|&level| level_tile(words, data, level)).collect(),
                legend,
            },
            Block::Split {
                tiles: [(two, Icon::Pair), (invite, Icon::Send)].map(with_icon).into(),
                legend: String::new(),
            },
            Block::Tile(daily::tile(words, "daily", &data.progress, today)),
        ],
        other_games(words, data, today),
    ]
    .concat()
}

/// `spoken` is what a screen reader hears after the title.
fn tile(id: &str, title: String, spoken: &str, route: Route) -> Tile {
    let control = Control::new(id, sentences(&title, spoken), Navigate::To(route));
    Tile { control: Some(control), title, ..default() }
}

fn resume_tile(words: &Words, data: &SaveData) -> Option<Tile> {
    let record = data.to_resume()?;
    let title = match (data.waits_for_player(record), record.is_friends_turn()) {
        (true, true) => words.get("send-now-headline"),
        (true, false) => words.about("turn", record, record.player),
        (false, _) => words.get("resume"),
    };
    let is_chosen = record.game.rules() == data.rules;
    let is_plain = is_chosen && !record.practice && record.opponent != Seat::Distant;
    let is_due = !record.is_friends_turn() && !record.is_blank_invitation() || data.waits_for_player(record);
    Some(Tile {
        primary: is_chosen && is_due,
        picture: Some(Art::Thumbnail(record.game.position(), record.starter)),
        note: match record.stakes {
            Stakes::Deep(_) if is_plain => words.get("deep-space"),
            _ if is_plain => words.opponent(record.opponent),
            _ => words.game_name(record),
        },
        ..tile("resume", title, &words.saved_game(record), Route::Game(record.id.number))
    })
}

/// Whether the chosen rules have a game in progress.
pub fn has_game_to_resume(data: &SaveData) -> bool {
    data.to_resume().is_some_and(|record| record.game.rules() == data.rules && !record.is_blank_invitation())
}

fn play_tile(words: &Words, data: &SaveData) -> Tile {
    let (rank, matchup) = (data.ranking(data.rules).rank, data.matchup_of_play(data.rules));
    let play = |title, spoken: &str| tile("play-rank", words.get(title), spoken, Route::NewGame(matchup));
    if matchup.opponent == Opponent::DeepSpace {
        let depth = data.runs.get(data.rules).depth();
        let (title, note) = if has_game_to_resume(data) {
            ("deep-space", words.with("deep-board", [("depth", depth.into())]))
        } else {
            ("play", words.deep_board(depth))
        };
        return Tile { picture: Some(Art::Portrait(Rank::TOP)), note: note.clone(), ..play(title, &note) };
    }
    let (world, place) =
        (words.world(rank), words.with("rank-of", [("rank", rank.into()), ("total", Rank::TOP.into())]));
    let spoken = sentences(&place, &world);
    let (title, note) = if has_game_to_resume(data) { ("new-game", world) } else { ("play", world) };
    Tile { picture: Some(Art::Portrait(rank)), note, gauge: Some(Gauge::Rank(rank)), ..play(title, &spoken) }
}

/// A tile that starts a game against `seat`. A screen reader also hears if such a game is in progress.
fn new_game(words: &Words, data: &SaveData, seat: Seat, spoken: String) -> Tile {
    let matchup = Matchup { rules: data.rules, opponent: Opponent::Seat(seat) };
    let is_begun = data.unfinished_of(matchup).is_some_and(|record| !record.is_blank());
    let spoken = sentences(&spoken, &if is_begun { words.get("in-progress") } else { String::new() });
    tile(&format!("play-{seat}"), words.opponent(seat), &spoken, Route::NewGame(matchup))
}

fn level_tile(words: &Words, data: &SaveData, level: Level) -> Tile {
    let (spoken, note) = match data.tally(data.rules, level) {
        Tally { wins: 0, draws: 0, losses: 0 } => (words.get("not-played"), "–".into()),
        tally @ Tally { wins, draws, losses } => (words.tally(tally), format!("{wins} · {draws} · {losses}")),
    };
    Tile { note, ..new_game(words, data, Seat::bot(level), spoken) }
}
