//! Backing the save up, and the question before one is restored.

use std::sync::Arc;

use bevy::prelude::*;

use crate::{
    engine::{Rules, coach::LESSONS},
    model::{
        Day, Route,
        save::{BadExport, Flaw, SaveData, SaveError},
    },
    play::{Restore, Restored, Save, Today},
    view::{
        input::ScrollBy,
        page::{Block, Button, Page},
        shared::{
            delivery,
            parts::{header, question},
        },
        shell::{
            Action, ActionTaken, Delivery, FileTrouble, Host, Links, Navigate, Navigation, Reply, Request,
            ViewSystems, on,
        },
        style::Words,
    },
};

/// What the page of backups knows.
#[derive(Resource, Default)]
pub struct Backups {
    /// The restore that the player is being asked to confirm.
    offer: Option<Restore>,
    /// How the last step went, until the next action.
    report: Option<Report>,
    /// The saves that restores have replaced, the latest first.
    replaced: Vec<Arc<SaveData>>,
}

#[derive(Message, Clone, Copy, Debug, PartialEq)]
enum Step {
    BackUp,
    CopyText,
    /// Ask whether to go back to the replaced save with this index.
    OfferUndo(usize),
}

enum Report {
    BackedUp(Delivery),
    NoFile(FileTrouble),
    Bad(BadExport),
    NotRestored(SaveError),
    Restored,
    Undone,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Backups>().add_message::<Step>();
    app.add_systems(Update, (act, read_replies).chain().before(delivery::follow).in_set(ViewSystems::Act));
    let is_outdated = resource_changed::<Navigation>.or_eager(resource_changed::<Today>);
    let look_for_undo = look_for_undo.run_if(is_outdated.and_then(on(Route::Backups)));
    app.add_systems(Update, (note_restores, look_for_undo).chain().in_set(ViewSystems::Cue));
}

impl Backups {
    /// How the last step went.
    fn report(&self, words: &Words, host: &Host) -> Vec<Block> {
        let done =
            |id: &str| Block::Status { headline: words.get(id), detail: words.get(&format!("{id}-detail")) };
        let refused = |cause: String| Block::Notice(words.with("not-restored", [("cause", cause.into())]));
        let block = self.report.as_ref().map(|report| match report {
            Report::BackedUp(Delivery::Downloaded) => done("backup-downloaded"),
            Report::BackedUp(Delivery::Saved) => done("backup-saved"),
            Report::NoFile(trouble) => refused(words.get(match trouble {
                FileTrouble::NotChosen => "file-not-chosen",
                FileTrouble::NotWritten => "file-not-written",
                FileTrouble::NotRead => "file-not-read",
                FileTrouble::Interrupted => "file-interrupted",
            })),
            Report::BackedUp(Delivery::NotCopied(_)) => Block::Notice(words.get("backup-not-copied")),
            Report::BackedUp(_) => done("backup-copied"),
            Report::Bad(cause) => refused(bad_export(words, cause)),
            Report::NotRestored(error) => refused(words.get(match error {
                SaveError::InUse => "restore-in-use",
                SaveError::Newer(_) => "restore-over-newer",
                _ => "restore-cannot-write",
            })),
            Report::Restored if self.replaced.is_empty() => {
                Block::Status { headline: words.get("restored"), detail: String::new() }
            }
            Report::Restored => done("restored"),
            Report::Undone => done("undone"),
        });
        let next_step = match &self.report {
            Some(Report::BackedUp(Delivery::Downloaded)) => Some(copy_button(words)),
            // Show the text itself. The web page covers it with a field in which it can be selected.
            Some(Report::BackedUp(Delivery::NotCopied(text))) if host.links == Links::Opened => {
                Some(Block::Notice(text.clone()))
            }
            Some(Report::Restored) => self.undo_buttons(words).next(),
            _ => None,
        };
        block
            .into_iter()
            .flat_map(|block| [Some(block), next_step.clone(), Some(Block::Gap)])
            .flatten()
            .collect()
    }

    fn is_fresh(&self) -> bool {
        matches!(self.report, Some(Report::Restored))
    }

    /// A button for each replaced save. Going back is a restore too, so the first button can also undo an
    /// undo.
    fn undo_buttons(&self, words: &Words) -> impl Iterator<Item = Block> {
        (0..self.replaced.len()).map(|index| {
            let (id, label) = match index {
                0 if self.is_fresh() => ("undo-restore".into(), words.get("undo-restore")),
                0 => ("undo-restore".into(), words.get("previous-save")),
                _ => (
                    format!("undo-restore-{}", index + 1),
                    words.with("earlier-save", [("number", (index + 1).into())]),
                ),
            };
            let ask = Action::from(Step::OfferUndo(index)).and(Navigate::To(Route::Restore));
            Block::Buttons(vec![Button::new(id, label, ask)])
        })
    }
}

pub fn describe(
    words: Res<Words>,
    (backups, save, host): (Res<Backups>, Res<Save>, Res<Host>),
    mut page: ResMut<Page>,
) {
    let mut body = backups.report(&words, &host);
    body.push(Block::Article { title: words.get("backups-about"), text: words.get("backups-text") });
    let is_downloaded = matches!(backups.report, Some(Report::BackedUp(Delivery::Downloaded)));
    if !is_downloaded && save.is_readable() {
        body.push(copy_button(&words));
    }
    let read = |id, from_file| Button::named(&words, id, Request::ReadBackup { from_file });
    body.push(Block::Buttons(vec![read("paste-backup", false)]));
    body.extend(backups.undo_buttons(&words).skip(backups.is_fresh().into()));
    let back_up = Button::named(&words, "back-up", Step::BackUp).enabled_if(save.is_readable());
    page.set_if_neq(Page {
        header: header(&words, words.get("backups")),
        body,
        footer: vec![read("restore", true), back_up.primary()],
        focus: "back-up".into(),
        ..default()
    });
}

fn copy_button(words: &Words) -> Block {
    Block::Buttons(vec![Button::named(words, "copy-backup", Step::CopyText)])
}

/// Says why a backup was refused. Text from the file is only ever a message's argument, never its id.
fn bad_export(words: &Words, cause: &BadExport) -> String {
    let numbered = |id, number: usize| words.with(id, [("number", number.into())]);
    let named = |id, name: &str| words.with(id, [("name", name.into())]);
    match *cause {
        BadExport::TooLarge => words.get("backup-too-large"),
        BadExport::Empty | BadExport::NoSave => words.get("backup-none"),
        BadExport::Newer(_) => words.get("backup-newer"),
        BadExport::UnknownField(ref name) => named("backup-unknown-field", name),
        BadExport::TooManyGames(limit) => numbered("backup-too-many-games", limit),
        BadExport::Duplicate(number) => numbered("backup-duplicate", number as usize),
        BadExport::Damaged(Flaw::CutOff, _) => words.get("backup-cut-off"),
        BadExport::Damaged(Flaw::Line(line), _) => numbered("backup-bad-line", line),
        BadExport::Damaged(Flaw::Game(number), _) => numbered("backup-bad-game", number as usize),
        BadExport::Damaged(Flaw::Value(field), _) => named("backup-bad-value", field),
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
            Step::CopyText => {
                _ = requests.write(Request::Copy(Request::BackUp(save.data().to_json()).into()))
            }
            &Step::OfferUndo(index) => {
                backups.offer =
                    backups.replaced.get(index).cloned().map(|data| Restore { data, is_undo: true })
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
    let takes_text = matches!(navigation.current(), Route::Backups | Route::Settings);
    for reply in replies.read() {
        // A file can come on any screen: dropped on the window, or from a picker that has outlived the app.
        let read = match reply {
            Reply::Delivered(Request::BackUp(_), delivery) => Err(Report::BackedUp(delivery.clone())),
            &Reply::NoFile(trouble) => Err(Report::NoFile(trouble)),
            Reply::Backup(bytes) => SaveData::from_export(bytes).map_err(Report::Bad),
            Reply::Link(text) if takes_text && SaveData::looks_like_export(text) => {
                SaveData::from_export(text.as_bytes()).map_err(Report::Bad)
            }
            _ => continue,
        };
        let below = navigation.iter().take_while(|route| !matches!(route, Route::Backups | Route::Restore));
        let trail = Vec::from_iter(below.cloned().chain([Route::Backups]));
        match read {
            Ok(data) => {
                backups.offer = Some(Restore { data: data.into(), is_undo: false });
                navigate.write(Navigate::Along([&trail[..], &[Route::Restore]].concat()));
            }
            Err(report) => {
                backups.report = Some(report);
                navigate.write_batch((trail != **navigation).then(|| Navigate::Along(trail.clone())));
                scroll.write(ScrollBy(f32::MIN));
            }
        }
    }
}

fn note_restores(
    mut answers: MessageReader<Restored>,
    mut backups: ResMut<Backups>,
    mut scroll: MessageWriter<ScrollBy>,
) {
    for Restored(request, result) in answers.read() {
        scroll.write(ScrollBy(f32::MIN));
        backups.offer = None;
        backups.report = Some(match result {
            Ok(()) if request.is_undo => Report::Undone,
            Ok(()) => Report::Restored,
            Err(error) => Report::NotRestored(error.clone()),
        });
    }
}

fn look_for_undo((save, today): (Res<Save>, Res<Today>), mut backups: ResMut<Backups>) {
    backups.replaced = save.replaced(today.0).into_iter().rev().map(Arc::new).collect();
}

/// What a save holds, in a few lines.
fn summary(words: &Words, data: &SaveData, today: Day) -> String {
    if !data.has_progress() {
        return words.get("holds-nothing");
    }
    let puzzles: u32 = Rules::ALL.iter().map(|&rules| data.progress.puzzles_solved(rules)).sum();
    let puzzles = puzzles as usize + data.progress.dailies_solved();
    let rank = Rules::ALL.iter().map(|&rules| data.ranking(rules).rank).max().unwrap_or(1);
    let counts = [
        ("unfinished", data.unfinished.iter().filter(|record| !record.is_blank()).count().into()),
        ("finished", data.history.len().into()),
        ("wins", data.wins_against_the_bot().into()),
        ("world", words.world(rank).into()),
        ("lessons", (0..LESSONS.len()).filter(|&index| data.progress.has_learnt(index)).count().into()),
        ("puzzles", puzzles.into()),
    ];
    let last = data.games().filter_map(|record| record.last_moved_on).max();
    let last =
        last.map(|day| words.with("holds-last-move", [("date", words.recent_date(day, today).into())]));
    Vec::from_iter([words.with("holds", counts)].into_iter().chain(last)).join("\n")
}

pub fn describe_question(
    (words, today): (Res<Words>, Res<Today>),
    (backups, save): (Res<Backups>, Res<Save>),
    mut page: ResMut<Page>,
) {
    let holding =
        |id, data: &SaveData| Block::Article { title: words.get(id), text: summary(&words, data, today.0) };
    let (topic, offered) = match &backups.offer {
        Some(Restore { data, is_undo: true }) => ("undo", holding("holds-before", data)),
        Some(Restore { data, is_undo: false }) => ("restore", holding("holds-backup", data)),
        // The web page was reloaded, so the chosen backup is gone.
        None => ("restore", Block::Notice(words.get("restore-choose-again"))),
    };
    let (at_stake, action) = (
        [offered, holding("holds-now", save.data())],
        Action::maybe(backups.offer.clone().map(|offer| Action::from(offer).and(Navigate::Back))),
    );
    page.set_if_neq(question(&words, words.get("backups"), at_stake, topic, action));
}
