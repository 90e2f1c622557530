//! The boards of a day's three puzzles, for the page that offers them. They are found in the background.

use bevy::prelude::*;

use super::{EngineTask, EngineTasks, Opened, PlaySystems, Today};
use crate::{
    engine::{Position, Puzzle, Tier},
    model::{Day, Route},
};

/// The boards of the day that was last looked at.
#[derive(Resource, Default)]
pub struct DailyBoards(Option<(Day, Vec<Position>)>);

impl DailyBoards {
    /// That puzzle's board, once it is found.
    pub fn get(&self, day: Day, tier: Tier) -> Option<Position> {
        let (found_for, boards) = self.0.as_ref()?;
        (*found_for == day).then(|| boards[tier as usize])
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<DailyBoards>().add_systems(Update, find.in_set(PlaySystems::Analyse));
}

fn find(
    mut opened: MessageReader<Opened>,
    (tasks, today): (Res<EngineTasks>, Res<Today>),
    mut boards: ResMut<DailyBoards>,
    mut screen: Local<Option<Route>>,
    mut search: Local<Option<(Day, EngineTask<Vec<Position>>)>>,
) {
    if let Some(Opened(route)) = opened.read().last() {
        *screen = Some(route.clone());
    }
    let wanted = if let Some(Route::Dailies(day)) = *screen { Some(day.unwrap_or(today.0)) } else { None };
    if wanted != search.as_ref().map(|&(day, _)| day) {
        *search = wanted.map(|day| (day, search_for(day, &tasks)));
    }
    if let Some((day, task)) = &mut *search
        && let Some(found) = task.take()
    {
        boards.0 = Some((*day, found));
    }
}

fn search_for(day: Day, tasks: &EngineTasks) -> EngineTask<Vec<Position>> {
    tasks.spawn(|solver| async move {
        let mut boards = Vec::new();
        for tier in Tier::ALL {
            boards.push(Puzzle::of_the_day(&solver, day, tier).await.game.position());
        }
        boards
    })
}
