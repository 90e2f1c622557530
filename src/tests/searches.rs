//! The solver's jobs in the hands of a delegate, which in a browser is the Web Worker.

use std::{
    future::pending,
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
    time::Duration,
};

use super::{memory::Memory, rig::Rig};
use crate::{
    engine::{Delegate, Game, Job, Level, Rules, Solver},
    model::Seat,
    play::{
        EngineTasks,
        activities::review::{Review, Seek},
    },
    view::shell::Navigate,
};

#[test]
fn a_game_is_the_same_with_a_delegate_and_with_one_that_fails() {
    for (rules, moves) in
        [(Rules::Classic, "44444432655555"), (Rules::Orbit, "a1 b2"), (Rules::Nudge, "a1 b2")]
    {
        let (searcher, asked) = (Arc::new(Solver::for_jobs()), Arc::new(AtomicUsize::new(0)));
        let counter = asked.clone();
        let working: Delegate = Box::new(move |job| {
            counter.fetch_add(1, Relaxed);
            let (searcher, received) = (searcher.clone(), Job::from_words(&job.to_words()).unwrap());
            Box::pin(async move { Some(received.run(&searcher).await) })
        });
        let failing: Delegate = Box::new(|_| Box::pin(async { None }));
        let games = [None, Some(working), Some(failing)].map(|delegate| {
            let game = Game::parse(rules, moves).unwrap();
            let mut rig = Rig::launch(&Memory::with_game(game, Seat::bot(Level::Perfect)), |launch| {
                launch.tasks = EngineTasks::new(Some(Duration::from_millis(5)), delegate);
            });
            rig.click("resume");
            rig.play_out();
            rig.game()
        });
        assert!(games[0] == games[1] && games[0] == games[2], "{games:?}");
        assert!(asked.load(Relaxed) > 0, "{rules}");
    }
}

/// Runs frames until the condition holds, which the pool's threads need real time for.
fn eventually(rig: &mut Rig, holds: impl Fn(&Rig) -> bool) -> bool {
    (0..5000).any(|_| {
        std::thread::sleep(Duration::from_millis(1));
        rig.frame();
        holds(rig)
    })
}

#[test]
fn a_review_breaks_off_its_search_for_the_position_on_the_board_and_for_practice() {
    let token = Arc::new(());
    let watcher = Arc::downgrade(&token);
    // Each search under way holds the token, as the delegate does.
    let searches = |count: usize| watcher.strong_count() == count + 1;
    let endless: Delegate = Box::new(move |_| {
        let token = token.clone();
        Box::pin(async move { (pending().await, token).0 })
    });
    let mut rig =
        Rig::launch(&Memory::default(), |launch| launch.tasks = EngineTasks::new(None, Some(endless)));
    rig.act(Navigate::To("classic/4444443265".parse().unwrap()));
    assert!(eventually(&mut rig, |_| searches(1)));

    rig.act(Seek::To(2));
    assert!(eventually(&mut rig, |rig| rig.front::<Review>().analysis(2).is_some() && searches(1)));

    let practice = rig.front::<Review>().practice();
    rig.act(Navigate::To(practice));
    assert!(eventually(&mut rig, |_| searches(0)));
}
