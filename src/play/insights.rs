//! What the solver says of the save's past games and missed wins. It is worked out in the background, and the
//! screens that show it do not wait for it.

use bevy::{platform::collections::HashMap, prelude::*};

use super::{EngineTask, EngineTasks, Opened, PlaySystems, Save, activities::matches::Counted};
use crate::{
    engine::{
        Game, Position, Rules, Verdict,
        coach::{HARDEST, Skill},
    },
    model::{
        GameId, PuzzleName, Record, Route,
        save::{Played, Progress, SaveData},
    },
};

/// What the solver has found so far.
#[derive(Resource, Clone, Default)]
pub struct Insights {
    /// The skill shown in each game. The moves are kept too, since after a restore a game can end in another way.
    skills: HashMap<GameId, (Game, Skill)>,
    /// The verdict on each missed win, searched only as deep as the longest puzzle.
    verdicts: HashMap<Position, Verdict>,
}

/// The work on the [`Insights`].
#[derive(Default)]
struct Work {
    task: Option<EngineTask<Insights>>,
    /// Whether anything has needed the insights yet. Working them out sooner would only slow start-up.
    are_wanted: bool,
    /// Whether to save the form once it is complete. Only a finished game sets this; viewing the form does
    /// not.
    is_form_due: bool,
}

impl Insights {
    fn skill_in(&self, record: &Record) -> Option<Skill> {
        self.skills.get(&record.id).filter(|(game, _)| *game == record.game).map(|&(_, skill)| skill)
    }

    /// The player's form: their last games against the bot, oldest first. `None` until all are analysed.
    pub fn form(&self, data: &SaveData, rules: Rules) -> Option<Vec<Played>> {
        let is_complete = data.games_not_in_form().all(|record| self.skill_in(record).is_some());
        is_complete.then(|| data.form(rules, |record| self.skill_in(record)))
    }

    /// Whether every missed win has been judged, so that [`Self::to_practise`] will not change.
    pub fn has_judged(&self, progress: &Progress) -> bool {
        progress.missed_wins().all(|position| self.verdicts.contains_key(&position))
    }

    /// The missed wins and blocks to offer as puzzles, except wins far longer than the player's current
    /// puzzles.
    pub fn to_practise(&self, progress: &Progress) -> Vec<PuzzleName> {
        let is_in_reach = |name: &PuzzleName| match name {
            PuzzleName::Missed(position) => {
                self.verdicts.get(position) >= Some(&Verdict::Win(progress.longest_offered(name.rules())))
            }
            _ => true,
        };
        progress.missed().filter(is_in_reach).collect()
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Insights>();
    app.add_systems(Update, work_out.after(PlaySystems::Analyse).before(PlaySystems::Save));
}

fn work_out(
    (mut opened, mut counted): (MessageReader<Opened>, MessageReader<Counted>),
    (mut known, mut save): (ResMut<Insights>, ResMut<Save>),
    tasks: Res<EngineTasks>,
    mut work: Local<Work>,
) {
    let Work { task, are_wanted, is_form_due } = &mut *work;
    let shows_them =
        |Opened(route): &Opened| matches!(route, Route::Games | Route::Puzzles | Route::Puzzle(_));
    let (is_asked, is_counted) = (opened.read().any(shows_them), counted.read().count() > 0);
    *are_wanted |= is_asked || is_counted;
    *is_form_due |= is_counted;
    match task.as_mut().map(EngineTask::take) {
        Some(Some(found)) => {
            *known = found;
            *task = None;
        }
        None if *are_wanted && (is_asked || is_counted || save.is_changed()) => {}
        _ => return,
    }
    let (data, mut found) = (save.data(), known.clone());
    let games = data.games_not_in_form().filter(|record| known.skill_in(record).is_none());
    let wins = data.progress.missed_wins().filter(|position| !known.verdicts.contains_key(position));
    let (games, wins) = (Vec::from_iter(games.cloned()), Vec::from_iter(wins));
    if !games.is_empty() || !wins.is_empty() {
        *task = Some(tasks.spawn(|solver| async move {
            for Record { id, game, player, .. } in games {
                let (skill, _) = Skill::shown_in(&solver, &game, player).await;
                found.skills.insert(id, (game, skill));
            }
            let verdicts = solver.foresee(&wins, HARDEST).await;
            found.verdicts.extend(wins.into_iter().zip(verdicts));
            found
        }));
    } else if std::mem::take(is_form_due) && data.games_not_in_form().next().is_some() {
        save.update(move |data| data.keep_form(|record| found.skill_in(record)));
    }
}
