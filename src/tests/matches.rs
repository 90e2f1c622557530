//! Whole games, and what the screen says during them.

use std::{collections::HashSet, time::Duration};

use super::{
    games::{before_the_end, game_ending},
    memory::Memory,
    rig::Rig,
};
use crate::{
    engine::{Game, Level, Outcome, Rules, Step},
    model::{Matchup, Seat, Strength},
    play::EngineTasks,
    view::{
        board::{Playback, pieces::Pose},
        page::{Block, Page, Phase},
    },
};

#[test]
fn every_matchup_can_be_played_to_its_end_and_only_bot_games_count() {
    let mut rig = Rig::new();
    for matchup in Rules::ALL.iter().flat_map(|&rules| Matchup::all(rules)) {
        if ["friend", "deep"].contains(&matchup.opponent.to_string().as_str()) {
            continue;
        }
        rig.click(&format!("rules-{}", matchup.rules));
        rig.click(&format!("play-{}", matchup.opponent));
        rig.play_out();
        rig.check_pieces();
        let (record, data) = (rig.record(), rig.memory.data());
        let outcome = record.game.position().outcome().unwrap();
        assert_eq!(rig.phase(), Phase::Over(outcome));
        assert_eq!((data.unfinished.len(), &data.history[0]), (0, &record));
        if let Seat::Bot(Strength::Level(level)) = record.opponent {
            let tally = data.tally(matchup.rules, level);
            let expected = [Outcome::Won(record.player), Outcome::Draw, Outcome::Won(record.player.other())];
            assert_eq!(
                [tally.wins, tally.draws, tally.losses],
                expected.map(|kind| u32::from(kind == outcome))
            );
        }
        rig.click("back");
    }
    let levels = Rules::ALL.len() * Level::ALL.len();
    assert_eq!(super::memory::results(&rig.memory.data()) as usize, levels);
    rig.says("Hard. 0 won · 0 drawn · 1 lost");
}

#[test]
fn colour_and_starter_are_drawn_anew() {
    let mut rig = Rig::new();
    let mut draws = HashSet::new();
    for _ in 0..16 {
        rig.click("play-easy");
        if rig.has("confirm") {
            rig.click("confirm");
        }
        draws.insert((rig.record().player, rig.record().starter.name()));
        rig.click("back");
    }
    assert_eq!(draws.len(), 4);
}

#[test]
fn a_seed_gives_one_game_however_thinking_is_sliced() {
    let games = [None, Some(Duration::from_micros(50))].map(|per_frame| {
        let mut rig = Rig::launch(&Memory::default(), |launch| {
            launch.tasks = EngineTasks::new(per_frame, None);
            launch.options.open = "new/nudge-medium".parse().ok();
        });
        rig.play_out();
        rig.record()
    });
    assert_eq!(games[0], games[1]);
}

#[test]
fn a_seed_gives_the_game_that_the_browser_plays() {
    let mut rig = Rig::new();
    rig.click("play-hard");
    while let Some(mv) = rig.game().position().moves().first() {
        rig.play(&mv.to_string());
    }
    assert_eq!(rig.game().to_string(), include_str!("../../tests/fixtures/seed-7.txt").trim());
}

#[test]
fn final_spins_play_one_by_one_and_the_result_waits_for_them() {
    let (game, last) = before_the_end(&game_ending(
        Rules::Orbit,
        |steps| matches!(steps, [.., Step::Ended { lines, .. }] if lines.is_empty()),
    ));
    let mut rig = Rig::resuming(game, Seat::Local);
    rig.type_in(&last);
    for spin in 1..=5 {
        assert!((0..100).any(|_| rig.frame() && rig.text().contains(&format!("Final spin {spin} of 5"))));
        assert_eq!(rig.phase(), Phase::Busy);
        assert!(
            matches!(&rig.get::<Page>().top[0], Block::Players(both, _) if both.iter().all(|one| !one.to_move))
        );
    }
    rig.settle();
    rig.says("Draw. No line after five final spins");
}

#[test]
fn a_draw_by_two_lines_lights_both() {
    let two_lines = |steps: &[Step]| matches!(steps, [_, _, Step::Ended { outcome: Outcome::Draw, lines }] if lines.len() == 2);
    let (game, last) = before_the_end(&game_ending(Rules::Orbit, two_lines));
    let mut rig = Rig::resuming(game, Seat::Local);
    rig.play(&last);
    rig.says("The same spin gave both sides a line");
    let world = rig.app.world_mut();
    assert_eq!(world.query::<&Pose>().iter(world).filter(|pose| pose.dim == 0.0).count(), 8);
    rig.click("play-again");
    assert_eq!(rig.game(), Game::new(Rules::Orbit));
}

#[test]
fn leaving_a_game_stops_the_bot() {
    let memory = Memory::with_game(Game::parse(Rules::Classic, "44").unwrap(), Seat::bot(Level::Hard));
    // With no time to think in, the bot cannot finish by itself.
    let mut rig = Rig::launch(&memory, |launch| launch.tasks = EngineTasks::new(Some(Duration::ZERO), None));
    rig.click("resume");
    rig.type_in("1");
    (0..20).for_each(|_| _ = rig.frame());
    assert!(rig.get::<EngineTasks>().is_busy());
    rig.key(bevy::input::keyboard::Key::Escape);
    rig.frame();
    assert!(!rig.get::<EngineTasks>().is_busy());
    assert_eq!(memory.data().unfinished[0].game.to_string(), "441");
}

#[test]
fn dropping_a_task_ends_its_work() {
    let (rig, (running, watcher)) = (Rig::new(), std::sync::mpsc::sync_channel(0));
    let task = rig.get::<EngineTasks>().spawn(|_| async move {
        while running.send(()).is_ok() {
            bevy::tasks::futures_lite::future::yield_now().await;
        }
    });
    assert_eq!(watcher.iter().take(3).count(), 3);
    drop(task);
    assert!(watcher.iter().take(3).count() < 3);
}

#[test]
fn a_resize_in_mid_spin_does_not_disturb_it() {
    let mut rig = Rig::resuming(Game::parse(Rules::Orbit, "b2 a1").unwrap(), Seat::Local);
    rig.type_in("d4");
    for frame in 0..9 {
        rig.resize(320.0 + 200.0 * frame as f32, 568.0);
        rig.frame();
        assert!(rig.get::<Playback>().is_playing());
    }
    rig.settle();
    rig.check_pieces();
    rig.click("cell-a4");
    assert_eq!(rig.game().to_string(), "b2 a1 d4 a4");
}
