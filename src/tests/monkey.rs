//! Random taps, keys, resizes and backs through every screen.

use std::{collections::BTreeSet, mem::discriminant};

use bevy::{
    input::{keyboard::Key, touch::TouchPhase},
    prelude::*,
};

use super::{friends::link, rig::Rig};
use crate::{
    engine::Chance,
    model::{Route, Seat, Strength},
    play::{Front, Restore, Save, SaveEdit, Table, activities::matches::Match},
    view::{
        board::Playback,
        input::UiSnapshot,
        page::Phase,
        shell::{Navigate, Navigation, Reply},
    },
};

pub const SCREENS: &[&str] = &[
    "home",
    "new/classic-two",
    "game/1",
    "remove/1",
    "new-match/orbit",
    "practice/nudge?moves=b2&from=1",
    "lesson/final",
    "puzzle/orbit-1",
    "nudge/a1-b1b2b1",
    "moment/orbit?moves=b3-d3-c1-a1-c3-a2-b1",
    "set-up/orbit?board=xo2:4:4:4",
    "rules/orbit",
    "games",
    "lessons",
    "good-to-know",
    "puzzles",
    "settings",
    "reset-stats",
    "restore",
    "ladder/nudge",
    "opponent/orbit?moves=b2&from=1",
    "clear-study/orbit",
    "dailies",
    "challenge/orbit?board=x3:2o1:1x2:3o",
    "finished/orbit",
    "settings/text",
    "backups",
    "friends",
    "even-game/classic",
];

fn fraction(chance: &mut Chance) -> f32 {
    (chance.number() % 1000) as f32 / 1000.0
}

fn stir(rig: &mut Rig, chance: &mut Chance, size: &mut Vec2) {
    let anywhere = Vec2::new(fraction(chance), fraction(chance)) * *size;
    // Back and hints are rare, or no game would ever reach its end and count.
    let places: Vec<_> = rig
        .get::<UiSnapshot>()
        .controls()
        .filter(|placed| {
            !["back", "show-hint"].contains(&placed.item.id.as_str()) && placed.item.is_enabled()
        })
        .map(|placed| placed.rect.center())
        .collect();
    let control = chance.pick(&places).unwrap_or(anywhere);
    let keys = [
        Key::Tab,
        Key::Enter,
        Key::Space,
        Key::ArrowUp,
        Key::ArrowDown,
        Key::ArrowLeft,
        Key::ArrowRight,
        Key::PageDown,
    ];
    match chance.number() % 200 {
        0 => rig.key(Key::Escape),
        1 => (0..chance.number() % 5).for_each(|_| rig.key(Key::BrowserBack)),
        2 => {
            *size = Vec2::splat(320.0) + (Vec2::new(fraction(chance), fraction(chance)) * 900.0).floor();
            rig.resize(size.x, size.y);
        }
        3 => {
            let texts =
                ["milk", "nudge/a1-b1b2b1", "#game/3", "#lesson/final", "orbit/b2-x9", "o3:1x1x:1x2:2o1"];
            rig.app.world_mut().write_message(Reply::Link(chance.pick(&texts).unwrap().into()));
        }
        4 if rig.address() == "backups" => {
            let backup = Reply::Backup(rig.get::<Save>().data().to_json().into());
            rig.app.world_mut().write_message(backup);
        }
        4 if chance.number().is_multiple_of(4) => {
            let moves = chance.pick(&["start", "b3", "b3 d3", "b3 a1", "b3 d3 c1 a1 c3 a2 b1"]).unwrap();
            rig.app.world_mut().write_message(Reply::Link(link(chance.number() % 40, moves)));
        }
        4..12 => rig.tap_at(anywhere),
        12..36 => rig.touch(
            chance
                .pick(&[TouchPhase::Started, TouchPhase::Moved, TouchPhase::Ended, TouchPhase::Canceled])
                .unwrap(),
            control,
        ),
        36..44 => rig.hover(anywhere),
        44..64 => rig.key(keys[chance.number() as usize % keys.len()].clone()),
        64..90 => rig
            .type_in(&chance.pick(&['a', 'b', 'c', 'd', '1', '2', '3', '4', '7', 'é']).unwrap().to_string()),
        _ => rig.tap_at(control),
    }
}

/// Left to pure chance, hardly a game would reach its end. So half the time the monkey taps only
/// what starts a game or plays on in one, and otherwise goes back.
fn play_on(rig: &mut Rig, chance: &mut Chance) {
    let is_elsewhere = rig.try_front::<Table>().is_some() && rig.try_front::<Match>().is_none();
    let is_wanted = |id: &str| {
        ["cell-", "column-", "play-", "rules-", "confirm"].iter().any(|start| id.starts_with(start))
    };
    let places: Vec<_> = rig
        .get::<UiSnapshot>()
        .controls()
        .filter(|placed| is_wanted(&placed.item.id))
        .map(|placed| placed.rect.center())
        .collect();
    match chance.pick(&places) {
        Some(place) if !is_elsewhere => rig.tap_at(place),
        _ => rig.key(Key::Escape),
    }
}

/// Opens a screen for the monkey to start from, so that none is left to chance.
fn visit(rig: &mut Rig, address: &str) {
    let open = |rig: &mut Rig, route: &Route| {
        rig.settle();
        rig.act(Navigate::To(route.clone()));
        rig.settle();
    };
    let mut route: Route = address.parse().unwrap();
    if let Route::NewGame(_) | Route::Game(_) = route {
        // Both need a game that has begun.
        open(rig, &"new/classic-two".parse().unwrap());
        rig.play("4");
    }
    if let Route::Game(number) = &mut route {
        *number = rig.get::<Save>().data().unfinished[0].id.number;
    }
    if let Route::Finished(rules) = route {
        let mut data = rig.get::<Save>().data().clone();
        data.ranks.get_mut(rules).is_finished = true;
        rig.act(Restore { data: data.into(), is_undo: false });
    }
    open(rig, &route);
    assert_eq!(discriminant(rig.get::<Navigation>().current()), discriminant(&route), "at {}", rig.address());
}

#[test]
fn the_monkey_visits_every_screen() {
    // A new route stops this from compiling. It then needs a place here, and an address in `SCREENS`.
    let place = |route| match route {
        Route::Friend(_) | Route::Rematch(_) | Route::Reunion(_) | Route::Daily => {
            unreachable!("it only leads to another screen")
        }
        Route::Home => 0,
        Route::NewGame(_) => 1,
        Route::Game(_) => 2,
        Route::Remove(_) => 3,
        Route::NewMatch(_) => 4,
        Route::Practice(..) => 5,
        Route::Lesson(_) => 6,
        Route::Puzzle(_) => 7,
        Route::Review(..) => 8,
        Route::Moment(_) => 9,
        Route::SetUp(_) => 10,
        Route::Rules(_) => 11,
        Route::Games => 12,
        Route::Lessons => 13,
        Route::GoodToKnow => 14,
        Route::Puzzles => 15,
        Route::Settings => 16,
        Route::ResetStats => 17,
        Route::Restore => 18,
        Route::Ladder(_) => 19,
        Route::Opponent(..) => 20,
        Route::ClearStudy(_) => 21,
        Route::Dailies(_) => 22,
        Route::Challenge(_) => 23,
        Route::Finished(_) => 24,
        Route::Menu(_) => 25,
        Route::Backups => 26,
        Route::Friends => 27,
        Route::EvenGame(_) => 28,
    };
    assert!(SCREENS.iter().map(|address| place(address.parse().unwrap())).eq(0..SCREENS.len()));
}

fn entities(rig: &Rig) -> u32 {
    rig.app.world().entities().count_spawned()
}

#[test]
fn a_monkey_breaks_nothing() {
    let (mut rig, mut chance, mut size) = (Rig::new(), Chance::new(super::seed()), Vec2::new(390.0, 844.0));
    let at_home = entities(&rig);
    rig.listen::<SaveEdit>();
    rig.listen::<Restore>();
    let mut finished = BTreeSet::new();
    let mut counted = 0;
    // A short run still starts from every screen once.
    let (events, on_each_screen) =
        if super::soak_seed().is_some() { (100_000, 1000) } else { (400 * SCREENS.len(), 400) };
    for event in 0..events {
        if event % on_each_screen == 0 {
            visit(&mut rig, SCREENS[event / on_each_screen % SCREENS.len()]);
        }
        if event % on_each_screen < on_each_screen / 2 {
            stir(&mut rig, &mut chance, &mut size);
        } else {
            play_on(&mut rig, &mut chance);
        }
        if chance.toss() {
            continue;
        }
        // Frames run far faster than real time here, so the bot is waited for, and the run repeats.
        rig.frame();
        rig.await_tasks();
        if event % 7 == 0 {
            rig.settle();
            assert_ne!(rig.phase(), Phase::Busy, "stuck after event {event}");
        }
        let world = rig.app.world_mut();
        let fronts = world.query::<&Front>().iter(world).count();
        // The most is a demo, over practice, over its review.
        assert!(fronts <= 1 && world.query::<&Table>().iter(world).count() <= 3, "after event {event}");
        if !rig.is_moving() {
            rig.check_pieces();
        }
        if let (Some(table), Some(shown)) = (rig.try_front::<Table>(), rig.get::<Playback>().shown()) {
            assert!(rig.phase() != Phase::Turn || shown.game == table.record.game);
        }
        let (edits, restores) = (rig.take::<SaveEdit>(), rig.take::<Restore>());
        let data = rig.get::<Save>().data();
        let total = super::memory::results(data);
        if let Some(record) = data.history.first()
            && finished.insert(record.id.number)
        {
            counted +=
                u32::from(matches!(record.opponent, Seat::Bot(Strength::Level(_))) && !record.practice);
        }
        if edits.contains(&SaveEdit::ResetStats) {
            counted = 0;
        } else if !restores.is_empty() {
            counted = total;
            finished = data.history.iter().map(|record| record.id.number).collect();
        }
        assert_eq!(total, counted, "after event {event}");
    }
    println!("{events} events: {} games ended", finished.len());
    assert!(finished.len() > events / 5000, "only {} games ended", finished.len());
    assert_eq!(&rig.memory.data(), rig.get::<Save>().data());

    for _ in 0..rig.get::<Navigation>().len() + 2 {
        rig.key(Key::Escape);
    }
    rig.settle();
    // Home may show a whole Classic board, and the other games are listed.
    assert!(entities(&rig) < at_home + 500, "{} entities, from {at_home}", entities(&rig));
}
