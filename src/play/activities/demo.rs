//! "Show me": plays a sequence of moves on a temporary table, in front of the activity that asked for it.

use std::collections::VecDeque;

use bevy::prelude::*;

use crate::{
    engine::{
        Game, Move,
        coach::{Idea, next_in_line},
    },
    model::Record,
    play::{EngineTask, EngineTasks, Front, Mover, PlaySystems, Table, Turns, bot, placement::MoveChosen},
};

/// A request to show a line.
#[derive(Message, Clone, Debug, PartialEq)]
pub struct ShowLine {
    pub from: Game,
    /// The moves that come first. After them, both sides play best.
    pub script: VecDeque<Move>,
    /// The most moves to show.
    pub longest: usize,
    /// Whether the line begins by replaying the move that went wrong in the game.
    pub is_recalled: bool,
}

impl ShowLine {
    pub fn new(from: Game, script: &[Move]) -> Self {
        Self { from, script: script.to_vec().into(), longest: usize::MAX, is_recalled: false }
    }
}

/// A request to end the demo.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub struct Stop;

#[derive(Component)]
pub struct Demo {
    pub line: ShowLine,
    /// What the last move does.
    pub idea: Option<Idea>,
    /// The activity that gets the board back.
    behind: Entity,
}

/// The moves that a demo has yet to play, and the search for the next move and its idea.
#[derive(Component)]
struct Script {
    moves: VecDeque<Move>,
    search: Option<EngineTask<Option<(Move, Idea)>>>,
}

pub fn plugin(app: &mut App) {
    app.add_message::<ShowLine>().add_message::<Stop>();
    app.add_systems(Update, advance.after(bot::take_turn).in_set(PlaySystems::Choose));
    app.add_systems(Update, start.in_set(PlaySystems::Edit));
}

impl Demo {
    /// Whether the demo's last move has been played on the table.
    pub fn is_complete(&self, table: &Table) -> bool {
        table.position().outcome().is_some() || table.new_moves().len() >= self.line.longest
    }
}

fn start(
    mut requests: MessageReader<ShowLine>,
    front: Single<(Entity, &mut Table), With<Front>>,
    mut commands: Commands,
) {
    let Some(line) = requests.read().last().cloned() else { return };
    let (behind, mut table) = front.into_inner();
    table.entry.refusal = None;
    let own = Table::new(
        Record { game: line.from.clone(), ..table.record },
        line.from.moves().len(),
        Turns::Scripted,
    );
    commands.entity(behind).remove::<Front>();
    let script = Script { moves: line.script.clone(), search: None };
    commands.spawn((Name::new("demo"), Demo { line, idea: None, behind }, script, own, Front));
}

pub fn stop(demo: Single<(Entity, &Demo)>, mut commands: Commands) {
    let (entity, demo) = *demo;
    commands.entity(entity).despawn();
    commands.entity(demo.behind).insert(Front);
}

/// The next move is worked out while the last is being shown.
fn advance(
    demo: Single<(&mut Demo, &mut Script, &Table)>,
    tasks: Res<EngineTasks>,
    (mut chosen, mut stop): (MessageWriter<MoveChosen>, MessageWriter<Stop>),
) {
    let (mut demo, mut script, table) = demo.into_inner();
    if demo.is_complete(table) {
        if !table.viewing.is_catching_up() {
            stop.write(Stop);
        }
        return;
    }
    let position = table.position();
    let Script { moves, search } = &mut *script;
    let task = search.get_or_insert_with(|| {
        let scripted = moves.pop_front();
        tasks.spawn(|solver| async move {
            let mv = match scripted {
                Some(mv) => mv,
                None => next_in_line(&solver, position).await?,
            };
            Some((mv, Idea::of(&solver, position, mv).await))
        })
    });
    if let Some(Some((mv, idea))) = task.poll().cloned()
        && table.mover() == Mover::Script
    {
        *search = None;
        demo.idea = Some(idea);
        chosen.write(MoveChosen { position, mv });
    }
}
