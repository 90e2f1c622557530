//! The real database on a real disk, in a process that is killed while it saves.

use std::{
    env,
    io::{BufRead, BufReader},
    path::Path,
    process::{Command, Stdio},
    thread,
    time::Duration,
};

use bevy::prelude::*;

use crate::{
    engine::{Chance, Level, Rules},
    model::{
        Route,
        save::{SaveData, Store},
    },
    platform::native::folder::Folder,
    play::{EngineTasks, Intent, Open, Save, Table, activities::matches::GameRng},
};

const FOLDER: &str = "ORBITA_VICTIM_FOLDER";

/// A pair that rises with every write: games begun, then moves made in the latest.
fn progress(data: &SaveData) -> (u32, usize) {
    let latest = data.games().next();
    (data.started, latest.map_or(0, |record| record.game.moves().len()))
}

/// Plays without pause through the game's own systems, and says so after each write.
fn play_until_killed(path: &Path) -> ! {
    let mut app = App::new();
    app.add_plugins((MinimalPlugins, crate::play::plugin)).insert_resource(EngineTasks::default());
    app.insert_resource(Save::open(Folder::open(path))).insert_resource(GameRng(Chance::new(1)));
    let mut chance = Chance::new(2);
    println!("\nready");
    loop {
        let world = app.world_mut();
        match world.query::<&Table>().iter(world).find(|table| table.ending.is_none()) {
            Some(table) => {
                let position = table.position();
                let tap = Intent::Tap(chance.pick(&position.moves()).unwrap().target);
                world.write_message_batch([Intent::Shown(position), tap]);
            }
            None => {
                let saved = world.resource::<Save>().data().unfinished.first();
                let route =
                    saved.map_or("new/orbit-easy".parse().unwrap(), |record| Route::Game(record.id.number));
                world.write_message(Open(route));
            }
        }
        app.update();
        let save = app.world().resource::<Save>();
        assert_eq!(save.error(), None);
        let (games, moves) = progress(save.data());
        println!("saved {games} {moves} .");
    }
}

#[test]
fn two_hundred_kills_lose_no_move_and_miscount_no_game() {
    if let Some(path) = env::var_os(FOLDER) {
        play_until_killed(path.as_ref());
    }
    let (mut chance, mut games) = (Chance::new(super::seed()), 0);
    // Several folders, so that some kills fall on the very first write.
    for _ in 0..10 {
        let folder = tempfile::tempdir().unwrap();
        let mut acknowledged = (0, 0);
        for kill in 0..20 {
            let mut victim = Command::new(env::current_exe().unwrap());
            victim.args(["two_hundred_kills", "--nocapture"]).env(FOLDER, folder.path());
            let mut victim = victim.stdout(Stdio::piped()).spawn().unwrap();
            let mut lines = BufReader::new(victim.stdout.take().unwrap()).lines().map(Result::unwrap);
            assert!(lines.any(|line| line == "ready"));
            thread::sleep(Duration::from_micros(
                (chance.number() % if kill == 0 { 8000 } else { 60_000 }).into(),
            ));
            assert!(victim.try_wait().unwrap().is_none(), "it died by itself");
            victim.kill().unwrap();
            victim.wait().unwrap();
            for line in lines {
                if let ["saved", games, moves, "."] = line.split(' ').collect::<Vec<_>>()[..] {
                    acknowledged = (games.parse().unwrap(), moves.parse().unwrap());
                }
            }

            let data = Folder::open(folder.path()).unwrap().load().unwrap().unwrap_or_default();
            assert!(progress(&data) >= acknowledged, "{:?} is behind {acknowledged:?}", progress(&data));
            let tally = data.tally(Rules::Orbit, Level::Easy);
            assert_eq!(
                tally.wins + tally.draws + tally.losses + u32::from(!data.unfinished.is_empty()),
                data.started
            );
        }
        games += acknowledged.0;
    }
    println!("200 kills, in {games} games");
    assert!(games > 0, "no kill fell on a game in progress");
}
