//! The end of a match: what it has earned, and the next step.

use std::cmp::Ordering::{Equal, Greater, Less};

use bevy::prelude::default;

use super::friend;
use crate::{
    engine::{Level, Outcome, Rank},
    model::{
        Matchup, Opponent, Record, Route, Seat, Stakes, Strength,
        save::{Earned, SaveData, Score},
    },
    play::activities::matches::Match,
    view::{
        page::{Button, Gauge, Tile},
        screens::score::new_match_button,
        shell::{Host, Navigate},
        style::{Art, Words},
        table::Hud,
    },
};

/// A sentence to add to the result: the last move is unsent, the help has changed, a win was missed, or a loss had no mistake.
pub fn remark(words: &Words, state: &Match, record: &Record, data: &SaveData) -> Option<String> {
    if data.unsent.contains(&record.id) {
        return Some(words.get("send-last-move"));
    }
    let help = data.help(record.game.rules());
    if record.is_at_one_table() && help.adjusts && help.helped.is_some() {
        return Some(words.with("next-head-start", [("size", help.head_start.into())]));
    }
    let findings = state.findings?;
    let id = match record.result_of(record.game.position().outcome()?) {
        Greater => "missed-quicker-win",
        Equal => "missed-a-win",
        Less => return findings.is_flawless.then(|| words.get("blameless")),
    };
    findings.has_lesson.then(|| words.get(id))
}

/// The tile that says what the game has earned.
pub fn earned(words: &Words, state: &Match, record: &Record, data: &SaveData) -> Option<Tile> {
    match record.stakes {
        _ if record.practice => None,
        Stakes::Usual => counted(words, state, record),
        Stakes::Guest => {
            let own = words.world(data.ranking(record.game.rules()).rank);
            let note = words.with("guest-note", [("world", own.into())]);
            Some(Tile { title: words.get("guest"), note, ..default() })
        }
        Stakes::Deep(depth) => {
            let (id, won) = if record.is_victory() { ("deep-won", depth) } else { ("deep-over", depth - 1) };
            Some(Tile {
                picture: Some(Art::Portrait(Rank::TOP)),
                title: words.with(id, [("boards", won.into())]),
                note: words.with("deep-best", [("best", data.runs.get(record.game.rules()).best.into())]),
                ..default()
            })
        }
    }
}

/// For a win with no new rank or first win, this waits for the solver, which may find the game flawless.
fn counted(words: &Words, state: &Match, record: &Record) -> Option<Tile> {
    let level = ("level", words.opponent(record.opponent).into());
    let titled = |title| Tile { title, ..default() };
    let earned = state.earned?;
    let is_plain_win = match earned {
        Earned::Rank { before, now, .. } => before == now && record.is_victory(),
        Earned::Wins(wins) => wins > 1,
        Earned::Top => false,
    };
    if is_plain_win && state.findings?.is_flawless {
        return Some(titled(words.get("flawless")));
    }
    Some(match earned {
        Earned::Rank { before, now, is_record } => {
            let id = match now.cmp(&before) {
                Greater if is_record => "rank-record",
                Greater => "rank-up",
                Equal => "rank-same",
                Less => "rank-down",
            };
            Tile {
                picture: Some(Art::Portrait(now)),
                note: words.world_line(now, record.game.rules()),
                gauge: Some(Gauge::Rank(now)),
                ..titled(words.with(id, [("world", words.world(now).into())]))
            }
        }
        Earned::Top => Tile {
            picture: Some(Art::Portrait(Rank::TOP)),
            note: words.get("ladder-finished-note"),
            gauge: Some(Gauge::Rank(Rank::TOP)),
            ..titled(words.get("ladder-finished"))
        },
        Earned::Wins(1) => titled(words.with("first-win", [level])),
        Earned::Wins(wins) => titled(words.with("another-win", [level, ("wins", wins.into())])),
    })
}

pub fn play_again(words: &Words, record: &Record, go: impl Fn(Route) -> Navigate) -> Button {
    let matchup = record.matchup();
    let (label, route) = match matchup.opponent {
        Opponent::Seat(Seat::Distant) => ("rematch", Route::Rematch(record.id.number)),
        Opponent::DeepSpace if record.is_victory() && !record.practice => {
            ("deep-next", Route::NewGame(matchup))
        }
        Opponent::DeepSpace => ("deep-again", Route::NewGame(matchup)),
        Opponent::OwnRank | Opponent::Seat(Seat::Local) => ("next-game", Route::NewGame(matchup)),
        Opponent::Seat(Seat::Bot(_)) => ("play-again", Route::NewGame(matchup)),
    };
    Button::new("play-again", words.get(label), go(route))
}

/// After a win over a level, the button that starts a game against the next level.
fn next_level(words: &Words, record: &Record) -> Option<Button> {
    let Seat::Bot(Strength::Level(beaten)) = record.opponent else { return None };
    let next = Seat::bot(*Level::ALL.iter().find(|&&level| level > beaten)?);
    let label = words.with("next-level", [("level", words.opponent(next).into())]);
    let start = Route::NewGame(Matchup { opponent: Opponent::Seat(next), ..record.matchup() });
    (record.is_victory() && !record.practice)
        .then(|| Button::new("next-level", label, Navigate::Replace(start)))
}

fn is_lost(record: &Record) -> bool {
    record.learner().is_some_and(|side| record.game.position().outcome() == Some(Outcome::Won(side.other())))
}

/// The one button that looks back. It opens "Learn from it" after a loss, and after a win or a draw once a missed
/// win is found. The whole game is a step further, or else it opens that.
fn look_back(hud: &Hud, state: &Match) -> Button {
    let (words, record) = (&hud.words, &hud.table().record);
    let label = match state.findings {
        Some(findings) if findings.introduces_look_ahead && hud.layout.looks_ahead => "ahead-show",
        Some(findings) if is_lost(record) && findings.is_flawless => "see-the-threat",
        _ if is_lost(record) => "learn-from-it",
        Some(findings) if findings.has_lesson => "find-the-win",
        _ => return Button::named(words, "review", Navigate::To(Route::review(record))),
    };
    Button::new("learn-from-it", words.get(label), Navigate::To(Route::Moment(record.unsaved())))
}

/// The result's buttons. One is the suggested next step, which after a loss to the bot is "Learn from it".
pub fn buttons(hud: &Hud, state: &Match, score: Option<Score>, host: &Host) -> Vec<Button> {
    let (words, record, look_back) = (&hud.words, &hud.table().record, look_back(hud, state));
    let again = play_again(words, record, Navigate::Replace);
    let data = hud.save.data();
    if let Some(buttons) = friend::unsent_buttons(words, record, data, host) {
        return buttons.into();
    }
    match (record.opponent, next_level(words, record)) {
        _ if state.earned == Some(Earned::Top) => {
            let finished = Navigate::Replace(Route::Finished(record.game.rules()));
            vec![look_back, Button::named(words, "go-on", finished).primary()]
        }
        (Seat::Bot(_), _) if is_lost(record) => vec![again, look_back.primary()],
        (_, Some(next_level)) => vec![look_back, again, next_level.primary()],
        (Seat::Distant, _) if let Some(next) = friend::next_game_button(words, record, data) => {
            vec![look_back, again, next.primary()]
        }
        _ => {
            let new_match = score.map(|_| new_match_button(words, record));
            [look_back].into_iter().chain(new_match).chain([again.primary()]).collect()
        }
    }
}
