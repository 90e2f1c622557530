//! Backing the save up, and the question before one is restored.

use bevy::prelude::*;

use super::question;
use crate::{
    engine::{Rules, coach::LESSONS},
    model::{
        Day, Route,
        save::{BadExport, SaveData, SaveError},
    },
    play::{Save, Today},
    view::{
        input::ScrollBy,
        page::{Block, Button, Page},
        shell::{Action, Host, Navigation, Reply, Request, ViewSystems, on},
        style::Words,
    },
};

/// What Settings knows about backups.
#[derive(Resource, Default)]
pub struct Backups {
    /// The save that the question is about.
    offer: Option<Offer>,
    /// Until the next action.
    report: Option<Report>,
    can_undo: bool,
}

struct Offer {
    data: SaveData,
    is_undo: bool,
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
    app.init_resource::<Backups>();
    app.add_systems(Update, (act, read_replies).chain().in_set(ViewSystems::Act));
    let look_for_undo = look_for_undo.run_if(resource_changed::<Navigation>.and_then(on(Route::Settings)));
    app.add_systems(Update, look_for_undo.in_set(ViewSystems::Cue));
    app.add_systems(Update, describe_question.in_set(ViewSystems::Describe).run_if(on(Route::Restore)));
}

/// Whether pasted text is meant as a backup, and not as a link.
pub fn looks_like_one(text: &str) -> bool {
    text.contains('{') && text.to_ascii_lowercase().contains("version")
}

impl Backups {
    pub fn buttons(words: &Words, host: &Host, save: &Save) -> Vec<Button> {
        let read = |id, from_file| Button::named(words, id, Action::ReadBackup { from_file });
        let back_up = Button::named(words, "back-up", save.is_readable().then_some(Action::BackUp));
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
        self.can_undo.then(|| Block::Buttons(vec![Button::named(words, "undo-restore", Action::UndoRestore)]))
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
    mut actions: MessageReader<Action>,
    (mut backups, mut save): (ResMut<Backups>, ResMut<Save>),
    mut requests: MessageWriter<Request>,
    mut commands: Commands,
) {
    for action in actions.read() {
        backups.report = None;
        match *action {
            Action::BackUp => _ = requests.write(Request::BackUp(save.data().to_json())),
            Action::ReadBackup { from_file } => _ = requests.write(Request::ReadBackup { from_file }),
            Action::UndoRestore => {
                backups.offer = save.replaced().map(|data| Offer { data, is_undo: true });
                commands.write_message(Action::Open(Route::Restore));
            }
            Action::Restore if let Some(Offer { data, is_undo }) = backups.offer.take() => {
                let done = match is_undo {
                    true => save.undo_restore(data).map(|()| Report::Undone),
                    false => save.restore(data).map(|()| Report::Restored),
                };
                backups.report = Some(done.unwrap_or_else(Report::NotRestored));
            }
            _ => {}
        }
    }
}

fn read_replies(
    mut replies: MessageReader<Reply>,
    navigation: Res<Navigation>,
    mut backups: ResMut<Backups>,
    (mut actions, mut scroll): (MessageWriter<Action>, MessageWriter<ScrollBy>),
) {
    for reply in replies.read().filter(|_| *navigation.current() == Route::Settings) {
        let read = match reply {
            Reply::Copied(_) => Err(Report::BackedUp),
            Reply::NotCopied(_) => Err(Report::NotBackedUp),
            Reply::Backup(bytes) => SaveData::from_export(bytes).map_err(Report::Bad),
            Reply::Link(text) if looks_like_one(text) => {
                SaveData::from_export(text.as_bytes()).map_err(Report::Bad)
            }
            _ => continue,
        };
        match read {
            Ok(data) => {
                backups.offer = Some(Offer { data, is_undo: false });
                actions.write(Action::Open(Route::Restore));
            }
            Err(report) => {
                backups.report = Some(report);
                scroll.write(ScrollBy(f32::MIN));
            }
        }
    }
}

fn look_for_undo(mut save: ResMut<Save>, mut backups: ResMut<Backups>) {
    backups.can_undo = save.bypass_change_detection().replaced().is_some();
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
    let holding = |id, data| Block::Article { title: words.get(id), text: summary(&words, data, today.0) };
    let (topic, offered) = match &backups.offer {
        Some(Offer { data, is_undo: true }) => ("undo", holding("holds-before", data)),
        Some(Offer { data, is_undo: false }) => ("restore", holding("holds-backup", data)),
        // The page was loaded again.
        None => ("restore", Block::Notice(words.get("restore-choose-again"))),
    };
    let (at_stake, action) =
        ([offered, holding("holds-now", save.data())], backups.offer.as_ref().map(|_| Action::Restore));
    page.set_if_neq(question(&words, words.get("settings"), at_stake, topic, action));
}
