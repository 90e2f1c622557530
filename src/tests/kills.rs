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
    platform::native::folder::Folder,
    play::{
        self, Draws, MoveChosen, Purpose, Session, Thinker,
        save::{Save, SaveData, Store},
    },
};

const FOLDER: &str = "ORBITA_VICTIM_FOLDER";

/// Rises with every write: games begun, then moves made in the latest.
fn progress(data: &SaveData) -> (u32, usize) {
    let latest = data.game.as_ref().or(data.history.first());
    (data.started, latest.map_or(0, |record| record.game.moves().len()))
}

/// Plays without pause through the game's own systems, and says so after each write.
fn play_until_killed(path: &Path) -> ! {
    let mut app = App::new();
    app.add_plugins((MinimalPlugins, play::plugin)).insert_resource(Thinker::new(None));
    let (mut save, mut draws) =
        (Save::open(Ok(Box::new(Folder::open(path, path).unwrap()))), Draws(Chance::new(1)));
    println!("\nready");
    loop {
        let session = match save.data().game.clone() {
            Some(record) => Session::new(record, Purpose::Match),
            None => Session::start_match("orbit/easy".parse().unwrap(), &mut draws, &mut save),
        };
        let position = session.record.game.position();
        app.insert_resource(save).insert_resource(Session { held: false, ..session });
        app.world_mut().write_message(MoveChosen { position, mv: draws.pick(&position.moves()).unwrap() });
        app.update();
        save = app.world_mut().remove_resource().unwrap();
        assert_eq!(save.trouble(), None);
        let (games, moves) = progress(save.data());
        println!("saved {games} {moves} .");
    }
}

#[test]
fn two_hundred_kills_lose_no_move_and_miscount_no_game() {
    if let Some(path) = env::var_os(FOLDER) {
        play_until_killed(path.as_ref());
    }
    let (mut chance, mut games) = (Chance::new(1), 0);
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

            let data =
                Folder::open(folder.path(), folder.path()).unwrap().load().unwrap().unwrap_or_default();
            assert!(progress(&data) >= acknowledged, "{:?} is behind {acknowledged:?}", progress(&data));
            let tally = data.tally(Rules::Orbit, Level::Easy);
            assert_eq!(
                tally.wins + tally.draws + tally.losses + u32::from(data.game.is_some()),
                data.started
            );
        }
        games += acknowledged.0;
    }
    assert!(games > 0, "no kill fell on a game in progress");
}
