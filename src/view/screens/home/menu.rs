//! What home offers.

use bevy::prelude::default;

use crate::{
    engine::{Level, Outcome, Rank, coach::LESSONS},
    model::{
        Day, Matchup, Opponent, Route, Seat,
        save::{SaveData, Tally},
    },
    view::{
        input::Control,
        page::{Block, Gauge, Tile, sentences},
        screens::{daily, friends, parts::row, score},
        shell::Navigate,
        style::Words,
    },
};

pub fn blocks(words: &Words, data: &SaveData, today: Day) -> Vec<Block> {
    let resume = data.unfinished.first().map(|record| {
        let title = match (data.waits_for_player(record), record.is_friends_turn()) {
            (true, true) => words.get("send-now-headline"),
            (true, false) => words.about("turn", record, record.player),
            (false, _) => words.get("resume"),
        };
        let route = Route::Game(record.id.number);
        let spoken = tile("resume", title, words.saved_game(record), route);
        let note = match record.opponent {
            Seat::Distant => words.game_name(record),
            _ if record.practice => words.game_name(record),
            _ if record.game.rules() == data.rules => words.opponent(record.opponent),
            _ => words.rules(record.game.rules()),
        };
        Tile { primary: !record.is_friends_turn() || data.waits_for_player(record), note, ..spoken }
    });
    let play =
        Tile { primary: !resume.as_ref().is_some_and(|resume| resume.primary), ..play_tile(words, data) };
    let standing = data.scores.find(data.rules).filter(|score| score.games() > 0);
    let standing = standing.map(|&standing| score::in_words(words, standing));
    let two = new_game(words, data, Seat::Local, standing.unwrap_or_else(|| words.get("on-this-device")));
    let invite = Route::NewGame(Matchup { rules: data.rules, opponent: Opponent::Seat(Seat::Distant) });
    let invite = tile("invite", words.get("invite"), words.get("invite-note"), invite);
    let streak = daily::summary(words, &data.progress, today);
    let mut daily = tile("daily", words.get("daily"), streak, Route::Daily);
    daily.gauge = Some(daily::week(&data.progress, today));
    if let Some(control) = &mut daily.control {
        control.label = sentences(&control.label, &daily::week_in_words(words, &data.progress, today));
    }
    let rows = [
        Level::ALL.iter().map(|&level| level_tile(words, data, level)).collect(),
        vec![two, invite],
        Vec::from_iter(
            [Some(daily), lessons_tile(words, data), last_game_tile(words, data)].into_iter().flatten(),
        ),
    ];
    let first = Block::Tiles(resume.into_iter().chain([play]).collect());
    [
        vec![first],
        waiting_games(words, data, today),
        rows.map(Block::Tiles).into(),
        other_games(words, data, today),
    ]
    .concat()
}

fn tile(id: &str, title: String, note: String, route: Route) -> Tile {
    let control = Control::new(id, sentences(&title, &note), Navigate::To(route));
    Tile { control: Some(control), title, note, ..default() }
}

fn play_tile(words: &Words, data: &SaveData) -> Tile {
    let (rank, matchup) =
        (data.ranking(data.rules).rank, Matchup { rules: data.rules, opponent: Opponent::OwnRank });
    let note = words.with("rank-of", [("rank", rank.into()), ("total", Rank::TOP.into())]);
    let title = words.get(if data.unfinished.is_empty() { "play" } else { "new-game" });
    Tile { gauge: Some(Gauge::Rank(rank)), ..tile("play-rank", title, note, Route::NewGame(matchup)) }
}

/// A screen reader also hears whether such a game is in progress.
fn new_game(words: &Words, data: &SaveData, seat: Seat, note: String) -> Tile {
    let matchup = Matchup { rules: data.rules, opponent: Opponent::Seat(seat) };
    let is_begun = data.unfinished_of(matchup).is_some_and(|record| !record.is_blank());
    let spoken = sentences(&note, &if is_begun { words.get("in-progress") } else { String::new() });
    Tile { note, ..tile(&format!("play-{seat}"), words.opponent(seat), spoken, Route::NewGame(matchup)) }
}

fn level_tile(words: &Words, data: &SaveData, level: Level) -> Tile {
    let (spoken, note) = match data.tally(data.rules, level) {
        Tally { wins: 0, draws: 0, losses: 0 } => (words.get("not-played"), "–".into()),
        tally @ Tally { wins, draws, losses } => (words.tally(tally), format!("{wins} · {draws} · {losses}")),
    };
    Tile { note, ..new_game(words, data, Seat::bot(level), spoken) }
}

/// The next lesson, while one is left. Those of the chosen rules come first, once Orbit's spin is known.
fn lessons_tile(words: &Words, data: &SaveData) -> Option<Tile> {
    let left: Vec<_> = (0..LESSONS.len()).filter(|&index| !data.progress.has_learnt(index)).collect();
    let is_ready = !data.rules.grid().spins() || data.progress.has_learnt(0);
    let &next = left.iter().find(|&&index| is_ready && LESSONS[index].rules == data.rules).or(left.first())?;
    let id = if left.len() == LESSONS.len() { "learn-note-all" } else { "learn-note" };
    Some(tile(
        "learn",
        words.get("learn"),
        words.with(id, [("left", left.len().into())]),
        Route::Lesson(next),
    ))
}

/// The result of a game that ended after the player had left it, or else the last game's review.
fn last_game_tile(words: &Words, data: &SaveData) -> Option<Tile> {
    if let Some(record) = data.unseen_games().next() {
        let title = match record.game.position().outcome()? {
            Outcome::Won(side) => words.about("wins", record, side),
            Outcome::Draw => words.get("draw"),
        };
        return Some(tile("see-result", title, words.get("see-result"), Route::Game(record.id.number)));
    }
    let record = data.history.first()?;
    let spoken = sentences(&words.standing(record), &words.get("review"));
    Some(Tile {
        note: words.get("review"),
        ..tile("review-last", words.get("review-last"), spoken, Route::review(record))
    })
}

/// The games with friends that wait for the player, but for the one that Resume opens.
fn waiting_games(words: &Words, data: &SaveData, today: Day) -> Vec<Block> {
    let others = data.games().skip(data.unfinished.len().min(1));
    let waiting = others.filter(|record| data.waits_for_player(record));
    waiting.map(|record| friends::game_card(words, record, data, today, Navigate::To)).collect()
}

/// The unfinished games that are not shown above.
fn other_games(words: &Words, data: &SaveData, today: Day) -> Vec<Block> {
    let begun = data.unfinished.iter().skip(1).filter(|record| !record.is_blank());
    let rows = begun.filter(|record| !data.waits_for_player(record)).map(|record| {
        if record.opponent == Seat::Distant {
            return friends::game_card(words, record, data, today, Navigate::To);
        }
        let id = format!("resume-{}-{}", record.game.rules(), record.matchup().opponent);
        // Only an import, or two tabs without storage, can make two games of one matchup.
        let is_first = data.unfinished_of(record.matchup()) == Some(record);
        let id = if is_first { id } else { format!("{id}-{}", record.id.number) };
        let title = words.game_name(record);
        let turn = words.about("resume-turn", record, record.game.position().mover());
        row(id, title, turn, Route::Game(record.id.number))
    });
    let mut rows = rows.peekable();
    rows.peek().map(|_| Block::Label(words.get("other-games"))).into_iter().chain(rows).collect()
}
