//! From an empty save to a first win, and what each ending says.

use bevy::prelude::*;

use super::{deals::at_rank, memory::Memory, rig::Rig};
use crate::{
    engine::{Game, Level, Rules, Side, Solver, finish},
    model::{
        Seat, Strength,
        save::{Motion, SaveData},
    },
    play::{Table, Today},
    view::{
        board::{Playback, ending::Spark},
        page::{Block, Page, Phase},
        shell::{Request, Sound},
        style::Art,
    },
};

/// Plays the best moves, or the worst, to the end.
pub fn finish_game(rig: &mut Rig, best: bool) {
    let solver = Solver::new();
    while rig.phase() == Phase::Turn && rig.front::<Table>().ending.is_none() {
        let mut verdicts = finish(solver.analyse(rig.game().position()));
        verdicts.sort_by_key(|&(_, verdict)| verdict);
        rig.play(&verdicts[if best { verdicts.len() - 1 } else { 0 }].0.to_string());
    }
}

fn next_step(rig: &Rig) -> String {
    let primary = rig.get::<Page>().footer.iter().filter(|button| button.primary);
    primary.map(|button| format!("{}: {}", button.control.id, button.control.label)).collect()
}

#[test]
fn play_leads_up_and_down_the_ranks_and_starts_alternate_within_each() {
    let mut rig = Rig::new();
    rig.says("Play. World 1 of 12");
    rig.click("play-rank");
    for (rank, side, best, fact) in [
        (1, Side::First, true, "A new world: Pluto"),
        (3, Side::First, false, "Down to Comet"),
        (2, Side::First, true, "Up to Pluto"),
        (3, Side::Second, true, "A new world: Moon"),
    ] {
        assert_eq!((rig.record().opponent, rig.record().player), (Seat::Bot(Strength::Rank(rank)), side));
        finish_game(&mut rig, best);
        rig.says(fact);
        let world = Art::Portrait(rig.memory.data().ranking(Rules::Orbit).rank);
        assert!(rig.pictures().contains(&world));
        assert_eq!(
            next_step(&rig),
            if best { "play-again: Next game" } else { "learn-from-it: Learn from it" }
        );
        rig.click("play-again");
    }
    rig.click("back");
    rig.says("New game. World 4 of 12");
}

#[test]
fn a_loss_without_a_mistake_is_a_loss() {
    let mut data = Memory::with_game(Game::parse(Rules::Orbit, "b2").unwrap(), Seat::world(12)).data();
    data.ranks = at_rank(Rules::Orbit, 12).data().ranks;
    let mut rig = Rig::on(&Memory::holding(&data));
    rig.click("resume");
    finish_game(&mut rig, true);
    rig.says("You made no mistake");
    rig.says("Down to Sun");
    assert_eq!(rig.memory.data().ranking(Rules::Orbit).rank, 11);
}

#[test]
fn only_a_world_that_was_beaten_has_a_tick_and_its_win_is_in_a_backups_summary() {
    let mut rig = Rig::new();
    rig.click("play-rank");
    finish_game(&mut rig, true);
    rig.click_through("back ladder");
    let Some(Block::List(worlds)) = rig.get::<Page>().body.get(1) else { panic!("no worlds") };
    let ticked = worlds.iter().filter(|world| world.badge.is_some());
    assert_eq!(Vec::from_iter(ticked.map(|world| world.title.as_str())), ["1. Pebble"]);
    rig.click_through("back settings");
    rig.paste(r#"{"version":2}"#);
    rig.says("World: Pluto · Wins: 1");
}

#[test]
fn the_ladder_shows_every_world_with_the_players_place_and_their_best() {
    let mut rig = Rig::new();
    for best in [true, false] {
        rig.click("play-rank");
        finish_game(&mut rig, best);
        rig.click("back");
    }
    rig.click("ladder");
    assert_eq!(rig.address(), "ladder/orbit");
    for phrase in
        ["1. Pebble. It", "2. Comet. You are here", "3. Pluto. Your best", "12. Black hole. It never slips"]
    {
        rig.says(phrase);
    }
    assert!((1..=12).all(|rank| rig.pictures().contains(&Art::Portrait(rank))));
    rig.click("play-rank");
    assert_eq!(rig.record().opponent, Seat::Bot(Strength::Rank(2)));
}

#[test]
fn only_the_first_game_says_the_goal_and_explains_the_spin() {
    let mut rig = Rig::new();
    rig.click("play-rank");
    rig.says("Get four in a row");
    rig.type_in("b2");
    (0..8).for_each(|_| _ = rig.frame());
    assert!(rig.get::<Playback>().is_playing());
    rig.says("both rings turn one step");
    rig.settle();
    rig.says("both rings turn one step");
    finish_game(&mut rig, true);
    rig.click("play-again");
    rig.says("Your turn. Place a piece");
}

/// The player wins with `a1`. They threw a win away with their first move.
const FLAWED: &str = "c4 c2 c4 d2 a1 a4";

#[test]
fn a_win_over_a_level_earns_one_true_fact_and_leads_to_the_next() {
    for (moves, wins, fact) in [
        (FLAWED, 0, "Your first win over Easy"),
        (FLAWED, 4, "Win number 5 over Easy"),
        ("start", 4, "No mistake all game"),
    ] {
        let mut data =
            Memory::with_game(Game::parse(Rules::Orbit, moves).unwrap(), Seat::bot(Level::Easy)).data();
        data.stats.get_mut(Rules::Orbit).get_mut(Level::Easy).wins = wins;
        let mut rig = Rig::on(&Memory::holding(&data));
        rig.click("resume");
        finish_game(&mut rig, true);
        rig.says(fact);
        assert_eq!(next_step(&rig), "next-level: Try Medium");
        rig.click("next-level");
        assert_eq!(rig.record().opponent, Seat::bot(Level::Medium));
    }
}

#[test]
fn only_a_win_has_sparks_and_a_fanfare_and_reduced_motion_has_no_sparks() {
    for (player, motion, sparks, sound) in [
        (Side::First, Motion::Normal, true, Sound::Fanfare),
        (Side::First, Motion::Reduced, false, Sound::Fanfare),
        (Side::Second, Motion::Normal, false, Sound::Loss),
    ] {
        let mut data =
            Memory::with_game(Game::parse(Rules::Orbit, FLAWED).unwrap(), Seat::bot(Level::Easy)).data();
        (data.unfinished[0].player, data.settings.motion) = (player, motion);
        let mut rig = Rig::on(&Memory::holding(&data));
        rig.tap_at(rig.place_of("resume"));
        let mut frames_with_sparks = 0;
        for frame in 0..120 {
            rig.await_tasks();
            rig.type_in(if frame == 20 && player == Side::First { "a1" } else { "" });
            rig.frame();
            let world = rig.app.world_mut();
            frames_with_sparks += u32::from(world.query::<&Spark>().iter(world).next().is_some());
        }
        assert!((frames_with_sparks > 0) == sparks && frames_with_sparks <= 22, "{frames_with_sparks}");
        assert_eq!(rig.requests().last(), Some(&Request::Sound(sound)));
    }
}

#[test]
fn past_games_have_their_dates_and_the_recent_results() {
    let mut rig = Rig::on(&Memory::holding(&SaveData::default()));
    for (day, best) in [(20_000, true), (20_700, false), (20_811, true)] {
        rig.app.insert_resource(Today(day));
        rig.click("play-rank");
        finish_game(&mut rig, best);
        rig.click("back");
    }
    rig.app.insert_resource(Today(20_812));
    rig.click("games");
    for phrase in ["you have 3.", "Pebble, 4 Oct 2024 ·", "Pluto, 4 Sep ·", "Comet, yesterday ·"] {
        rig.says(phrase);
    }
}

#[test]
fn the_goal_is_still_said_once_the_bot_has_moved_first() {
    let game = Game::parse(Rules::Orbit, "b2").unwrap();
    let mut rig = Rig::on(&Memory::with_game(game, Seat::bot(Level::Hard)));
    rig.click("resume");
    rig.says("Your turn. Get four in a row");
}
