//! Backing the save up, and the question before one is restored.

use std::sync::Arc;

use bevy::prelude::*;

use super::parts::question;
use crate::{
    engine::{Rules, coach::LESSONS},
    model::{
        Day, Route,
        save::{BadExport, SaveData, SaveError},
    },
    play::{Restore, Restored, Save, Today},
    view::{
        input::ScrollBy,
        page::{Block, Button, Page},
        shell::{Action, ActionTaken, Delivery, Host, Navigate, Navigation, Reply, Request, ViewSystems, on},
        style::Words,
    },
};

/// What Settings knows about backups.
#[derive(Resource, Default)]
pub struct Backups {
    /// What the question is about.
    offer: Option<Restore>,
    /// How the last step went, until the next action.
    report: Option<Report>,
    /// The save that the last restore replaced.
    replaced: Option<Arc<SaveData>>,
}

#[derive(Message, Clone, Copy, Debug, PartialEq)]
enum Step {
    BackUp,
    OfferUndo,
}

enum Report {
    BackedUp,
    NotBackedUp,
    Bad(BadExport),
    NotRestored(SaveError),
    Restored,
    Undone,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Backups>().add_message::<Step>();
    app.add_systems(Update, (act, read_replies).chain().in_set(ViewSystems::Act));
    let look_for_undo = look_for_undo.run_if(resource_changed::<Navigation>.and_then(on(Route::Settings)));
    app.add_systems(Update, (note_restores, look_for_undo).chain().in_set(ViewSystems::Cue));
    app.add_systems(Update, describe_question.in_set(ViewSystems::Describe).run_if(on(Route::Restore)));
}

/// Whether pasted text is meant as a backup, and not as a link.
pub fn looks_like_one(text: &str) -> bool {
    text.contains('{') && text.to_ascii_lowercase().contains("version")
}

impl Backups {
    pub fn buttons(words: &Words, host: &Host, save: &Save) -> Vec<Button> {
        let read = |id, from_file| Button::named(words, id, Request::ReadBackup { from_file });
        let back_up = Button::named(words, "back-up", Step::BackUp).enabled_if(save.is_readable());
        let paste = host.has_files.then(|| read("paste-backup", false));
        [back_up, read("restore", host.has_files)].into_iter().chain(paste).collect()
    }

    /// What stands above the settings: how the last step went.
    pub fn report(&self, words: &Words, host: &Host) -> Vec<Block> {
        let done =
            |id: &str| Block::Status { headline: words.get(id), detail: words.get(&format!("{id}-detail")) };
        let refused = |cause: String| Block::Notice(words.with("not-restored", [("cause", cause.into())]));
        let block = self.report.as_ref().map(|report| match report {
            Report::BackedUp => done(if host.has_files { "backup-saved" } else { "backup-copied" }),
            Report::NotBackedUp => Block::Notice(words.get("backup-not-copied")),
            Report::Bad(cause) => refused(bad_export(words, cause)),
            Report::NotRestored(error) => refused(words.get(match error {
                SaveError::InUse => "restore-in-use",
                SaveError::Newer(_) => "restore-over-newer",
                _ => "restore-cannot-write",
            })),
            Report::Restored => done("restored"),
            Report::Undone => done("undone"),
        });
        let undo = self.undo_button(words).filter(|_| self.is_fresh());
        block.into_iter().flat_map(|block| [Some(block), undo.clone(), Some(Block::Gap)]).flatten().collect()
    }

    /// What stands under the settings.
    pub fn section(&self, words: &Words, host: &Host) -> Vec<Block> {
        let text = words.get(if host.has_files { "backups-as-files" } else { "backups-as-text" });
        let about = Block::Article { title: words.get("backups"), text };
        [Block::Gap, about].into_iter().chain(self.undo_button(words).filter(|_| !self.is_fresh())).collect()
    }

    fn is_fresh(&self) -> bool {
        matches!(self.report, Some(Report::Restored))
    }

    fn undo_button(&self, words: &Words) -> Option<Block> {
        let undo = Action::from(Step::OfferUndo).and(Navigate::To(Route::Restore));
        self.replaced.as_ref().map(|_| Block::Buttons(vec![Button::named(words, "undo-restore", undo)]))
    }
}

fn bad_export(words: &Words, cause: &BadExport) -> String {
    let damaged = |detail: &str| words.with("backup-damaged", [("detail", detail.into())]);
    match cause {
        BadExport::TooLarge => words.get("backup-too-large"),
        BadExport::Empty | BadExport::NoSave => words.get("backup-none"),
        BadExport::CutOff(_) => words.get("backup-cut-off"),
        BadExport::Newer(_) => words.get("backup-newer"),
        BadExport::Damaged(detail) => damaged(detail),
        BadExport::TooManyGames | BadExport::Duplicate(_) => damaged(&cause.to_string()),
    }
}

fn act(
    (mut actions, mut steps): (MessageReader<ActionTaken>, MessageReader<Step>),
    (mut backups, save): (ResMut<Backups>, Res<Save>),
    mut requests: MessageWriter<Request>,
) {
    if actions.read().count() > 0 {
        backups.report = None;
    }
    for step in steps.read() {
        match step {
            Step::BackUp => _ = requests.write(Request::BackUp(save.data().to_json())),
            Step::OfferUndo => {
                backups.offer = backups.replaced.clone().map(|data| Restore { data, is_undo: true })
            }
        }
    }
}

fn read_replies(
    mut replies: MessageReader<Reply>,
    navigation: Res<Navigation>,
    mut backups: ResMut<Backups>,
    (mut navigate, mut scroll): (MessageWriter<Navigate>, MessageWriter<ScrollBy>),
) {
    for reply in replies.read().filter(|_| *navigation.current() == Route::Settings) {
        let read = match reply {
            Reply::Delivered(Request::BackUp(_), Delivery::NotCopied(_)) => Err(Report::NotBackedUp),
            Reply::Delivered(Request::BackUp(_), _) => Err(Report::BackedUp),
            Reply::Backup(bytes) => SaveData::from_export(bytes).map_err(Report::Bad),
            Reply::Link(text) if looks_like_one(text) => {
                SaveData::from_export(text.as_bytes()).map_err(Report::Bad)
            }
            _ => continue,
        };
        match read {
            Ok(data) => {
                backups.offer = Some(Restore { data: data.into(), is_undo: false });
                navigate.write(Navigate::To(Route::Restore));
            }
            Err(report) => {
                backups.report = Some(report);
                scroll.write(ScrollBy(f32::MIN));
            }
        }
    }
}

fn note_restores(mut answers: MessageReader<Restored>, mut backups: ResMut<Backups>) {
    for Restored(request, result) in answers.read() {
        backups.offer = None;
        backups.report = Some(match result {
            Ok(()) if request.is_undo => Report::Undone,
            Ok(()) => Report::Restored,
            Err(error) => Report::NotRestored(error.clone()),
        });
    }
}

fn look_for_undo(save: Res<Save>, mut backups: ResMut<Backups>) {
    backups.replaced = save.replaced().map(Arc::new);
}

/// What a save holds, in a few lines.
fn summary(words: &Words, data: &SaveData, today: Day) -> String {
    if !data.has_progress() && data.stats == default() {
        return words.get("holds-nothing");
    }
    let tallies = data.stats.iter().flat_map(|(_, levels)| levels.iter());
    let puzzles: u32 = Rules::ALL.iter().map(|&rules| data.progress.puzzles_solved(rules)).sum();
    let counts = [
        ("unfinished", data.unfinished.iter().filter(|record| !record.is_blank()).count().into()),
        ("finished", data.history.len().into()),
        ("wins", tallies.map(|(_, tally)| tally.wins).sum::<u32>().into()),
        ("rank", Rules::ALL.iter().map(|&rules| data.ranking(rules).rank).max().unwrap_or(1).into()),
        ("lessons", (0..LESSONS.len()).filter(|&index| data.progress.has_learnt(index)).count().into()),
        ("puzzles", puzzles.into()),
    ];
    let last = data.games().filter_map(|record| record.last_moved_on).max();
    let last =
        last.map(|day| words.with("holds-last-move", [("date", words.recent_date(day, today).into())]));
    Vec::from_iter([words.with("holds", counts)].into_iter().chain(last)).join("\n")
}

fn describe_question(
    (words, today): (Res<Words>, Res<Today>),
    (backups, save): (Res<Backups>, Res<Save>),
    mut page: ResMut<Page>,
) {
    let holding =
        |id, data: &SaveData| Block::Article { title: words.get(id), text: summary(&words, data, today.0) };
    let (topic, offered) = match &backups.offer {
        Some(Restore { data, is_undo: true }) => ("undo", holding("holds-before", data)),
        Some(Restore { data, is_undo: false }) => ("restore", holding("holds-backup", data)),
        // The page was loaded again.
        None => ("restore", Block::Notice(words.get("restore-choose-again"))),
    };
    let (at_stake, action) = (
        [offered, holding("holds-now", save.data())],
        Action::maybe(backups.offer.clone().map(|offer| Action::from(offer).and(Navigate::Back))),
    );
    page.set_if_neq(question(&words, words.get("settings"), at_stake, topic, action));
}
