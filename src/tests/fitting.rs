//! Every screen, in every language, from the smallest phone to 4K.

use bevy::prelude::*;

use super::{
    backups::BACKUP,
    coach::ranked,
    deals::at_rank,
    even_game::warned,
    friends::link,
    games::{before_the_end, game_ending},
    memory::Memory,
    moments::{MISSED_BLOCK, missing_a_win},
    progress::having_played,
    ranks::finish_game,
    rig::Rig,
};
use crate::{
    engine::{Game, Level, Rules, coach::LESSONS},
    model::{
        Seat, Strength,
        save::{Tally, TextScale},
    },
    play::Today,
    view::{
        input::{Scroller, UiSnapshot},
        page::{Page, Phase},
        shell::{Delivery, Host, Insets, LaunchOptions, Reply},
        style::{LANGUAGES, Language, Layout, Words},
    },
};

const SIZES: [(f32, f32); 8] = [
    (320.0, 568.0),
    (568.0, 320.0),
    (360.0, 640.0),
    (390.0, 844.0),
    (700.0, 700.0),
    (960.0, 640.0),
    (2160.0, 3840.0),
    (3840.0, 2160.0),
];

pub fn check(rig: &mut Rig, safe: Rect, may_scroll: bool) {
    let may_scroll = may_scroll || rig.get::<Layout>().is_enlarged();
    let context = format!("{safe:?}: {}", rig.text());
    let controls: Vec<_> = rig.get::<UiSnapshot>().controls().collect();
    for (index, placed) in controls.iter().enumerate() {
        let (id, visible) = (&placed.item.id, placed.visible());
        // Seven columns cannot be 48 wide on a small phone, so they are tall instead.
        let column = Vec2::new(if rig.get::<Layout>().is_enlarged() { 34.0 } else { 38.0 }, 48.0);
        let least =
            if id.starts_with("column") || id.starts_with("daily-") { column } else { Vec2::splat(47.5) };
        assert!(placed.rect.size().cmpge(least).all(), "{id} is {} in {context}", placed.rect.size());
        assert!(
            visible.is_empty() || safe.inflate(0.5).union(visible) == safe.inflate(0.5),
            "{id} at {visible:?} is outside {context}"
        );
        assert!(may_scroll || visible.size().cmpge(least).all(), "{id} is cut off in {context}");
        for other in &controls[..index] {
            assert!(
                other.visible().intersect(visible).size().min_element() < 1.0,
                "{id} covers {} in {context}",
                other.item.id
            );
        }
    }
    assert!(may_scroll || overflow(rig) <= 1.0, "{} too tall in {context}", overflow(rig));
    let world = rig.app.world_mut();
    let body = world.query_filtered::<&ComputedNode, With<Scroller>>().single(world).unwrap();
    assert!(body.size.y >= body.content_size.y.min(48.0) - 1.0, "only {} scrolls in {context}", body.size.y);
    for (text, node, parent) in world.query::<(&Text, &bevy::text::TextLayoutInfo, &ChildOf)>().iter(world) {
        let holder = world.get::<ComputedNode>(parent.parent()).unwrap().size;
        // The space at which a line wraps is measured, but not seen.
        let space = world.resource::<Layout>().enlarged(5.0) * world.resource::<UiScale>().0;
        let is_tiny = text.0.chars().count() == 1;
        assert!(
            is_tiny || (node.size - holder).cmple(Vec2::new(space, 1.0)).all(),
            "{:?} of {} spills from {holder} in {context}",
            text.0,
            node.size
        );
    }
}

/// Checks the current screen at each size. Words are tightest in the first three, so outside the long run only
/// English goes on to the others.
fn check_sizes(rig: &mut Rig, may_scroll: bool) {
    let is_thorough = super::soak_seed().is_some() || rig.get::<Words>().language == "en";
    for &(width, height) in if is_thorough { &SIZES[..] } else { &SIZES[..3] } {
        rig.resize(width, height);
        rig.settle();
        check(rig, Rect::new(0.0, 0.0, width, height), may_scroll);
    }
}

/// Presses each control in turn, and checks each screen. A `~` marks lists, which may scroll.
fn tour(rig: &mut Rig, route: &str) {
    for step in route.split(' ') {
        let id = step.trim_start_matches('~');
        rig.activate(id);
        check_sizes(rig, step.starts_with('~'));
    }
}

pub fn launch(memory: &Memory, language: &Language, text: TextScale) -> Rig {
    let mut rig = Rig::launch(memory, |launch| {
        launch.options.language = Some(language.code);
        launch.host.text_size = text;
    });
    rig.app.insert_resource(Today(20_812));
    rig
}

/// The sizes above normal. Outside the long run, only the largest is tried.
fn enlarged() -> impl Iterator<Item = TextScale> {
    [TextScale::Largest].into_iter().chain(super::soak_seed().map(|_| TextScale::Large))
}

/// Outside the long run, enlarged text is tried only in German, which has the longest words.
fn languages(text: TextScale) -> impl Iterator<Item = &'static Language> {
    LANGUAGES.iter().filter(move |language| {
        text == TextScale::Normal || language.code == "de" || super::soak_seed().is_some()
    })
}

fn every_screen_fits(text: TextScale) {
    let launch = |memory: &Memory, language| launch(memory, language, text);
    let veteran = Memory::holding(&having_played([[3; 20], [7; 20]].concat()));
    for language in languages(text) {
        for &rules in Rules::ALL {
            let (game, last) = before_the_end(&game_ending(rules, |_| true));
            let mut data = Memory::with_game(game, Seat::Local).data();
            *data.stats.get_mut(rules).get_mut(Level::Hard) = Tally { wins: 23, draws: 4, losses: 67 };
            let mut rig = launch(&Memory::holding(&data), language);
            tour(&mut rig, &format!("rules-{rules} play-two back resume ~help back"));
            rig.play(&last);
            check_sizes(&mut rig, false);
            tour(
                &mut rig,
                "learn-from-it review copy-link previous-move previous-move play-bot back back back ~games back",
            );

            let mut rig = launch(&Memory::default(), language);
            tour(&mut rig, &format!("rules-{rules} ~ladder play-rank"));
            rig.play(&rig.game().position().moves()[0].to_string());
            check_sizes(&mut rig, false);
        }
        for opponent in [Seat::bot(Level::Hard), Seat::Bot(Strength::Rank(1))] {
            let about_to_win = Game::parse(Rules::Orbit, "c4 c2 c4 d2 a1 a4").unwrap();
            tour(
                &mut launch(&Memory::with_game(about_to_win, opponent), language),
                "resume cell-a1 back ~games",
            );
        }
        let slow_win =
            Memory::with_game(Game::parse(Rules::Classic, "4455331177").unwrap(), Seat::bot(Level::Hard));
        tour(&mut launch(&slow_win, language), "resume column-2");
        let mut rig = launch(&missing_a_win().memory, language);
        for (address, route) in [
            (
                "game/1",
                "learn-from-it cell-d1 try-again cell-d1 try-again cell-a1 back ~back ~puzzles puzzle-missed",
            ),
            (
                &format!("moment/{MISSED_BLOCK}"),
                "cell-c1 cell-a2 try-again ahead-3 ahead-0 cell-a1 review cell-a1 back-to-game next-move next-move",
            ),
            ("classic/7:7:7:7:3oo2:3xx2-326", "learn-from-it"),
            ("nudge/start", "set-up cell-a1 cell-a2 place-blue cell-b1 cell-b2 mover-blue study"),
            (
                "practice/orbit?moves=b2-a4-b3-a1-a4-d3-a4&from=7&against=easy&you=second",
                "hint show-move ~choose-opponent play-bot",
            ),
            ("block/nudge-1", "hint show-move"),
            ("orbit/a1-a1-a4-a1-c3-a2-c2?against=hard&you=second", "turning-point ahead-1"),
            ("orbit/start", "cell-b2 clear-board"),
        ] {
            rig.paste(address);
            check_sizes(&mut rig, false);
            tour(&mut rig, route);
        }
        tour(&mut launch(&veteran, language), "~games ~rules-nudge");
        let unwary = Memory::with_game(
            Game::parse(Rules::Orbit, "b3 d3 c1 a1 c3").unwrap(),
            Seat::Bot(Strength::Rank(8)),
        );
        tour(&mut launch(&unwary, language), "resume cell-a2 back ~games practise cell-a2 try-again cell-a1");
        let mut rig = launch(&Memory::default(), language);
        tour(&mut rig, "~daily daily-medium hint show-hint");
        while rig.phase() == Phase::Turn {
            rig.play(&ranked(&rig).pop().unwrap().0.to_string());
        }
        tour(&mut rig, "share");
        rig.deliver(Delivery::Copied(String::new()));
        check_sizes(&mut rig, false);
        tour(
            &mut rig,
            "~back ~share back ~settings ~setting-language ~back ~setting-text ~back back ~puzzles puzzle-nudge hint show-move ~back back play-two hint show-hint back ~lessons lesson-1",
        );
        for lesson in &LESSONS {
            let wrong = rig.game().position().moves().into_iter().find(|&mv| !lesson.accepts(mv));
            tour(&mut rig, "hint show-move");
            let is_last = lesson == LESSONS.last().unwrap();
            for (mv, then) in [
                (wrong, "try-again"),
                (lesson.answer(), if is_last { "~next-lesson" } else { "next-lesson" }),
            ] {
                rig.play(&mv.unwrap().to_string());
                check_sizes(&mut rig, false);
                tour(&mut rig, then);
            }
        }
    }
}

fn dealt_boards_and_spent_tries_fit(text: TextScale) {
    for language in languages(text) {
        let mut rig = launch(&at_rank(Rules::Orbit, 12), language, text);
        for (to_the_board, wins, from_the_result) in [
            ("play-rank", true, "go-on deep-space"),
            ("hint cancel", true, "play-again"),
            ("send-board", false, "learn-from-it review previous-move back back"),
            ("~ladder against-rank10", true, "~back back"),
        ] {
            tour(&mut rig, to_the_board);
            finish_game(&mut rig, wins);
            check_sizes(&mut rig, false);
            tour(&mut rig, from_the_result);
        }
        rig.paste("challenge/orbit?board=x3:2o1:1x2:3o");
        check_sizes(&mut rig, false);
        finish_game(&mut rig, false);
        tour(&mut rig, "try-again back ~daily daily-easy");
        for _ in 0..3 {
            rig.play(&ranked(&rig)[0].0.to_string());
            check_sizes(&mut rig, false);
            let next = if rig.has("try-again") { "try-again" } else { "~back" };
            tour(&mut rig, next);
        }
    }
}

#[test]
fn the_screens_of_dealt_boards_and_of_spent_tries_fit() {
    dealt_boards_and_spent_tries_fit(TextScale::Normal);
    enlarged().for_each(dealt_boards_and_spent_tries_fit);
}

fn playing_with_others_fits(text: TextScale) {
    for language in languages(text) {
        let mut rig = launch(&Memory::default(), language, text);
        tour(&mut rig, "invite cell-b2 send-move");
        rig.deliver(Delivery::Copied(String::new()));
        check_sizes(&mut rig, false);
        tour(&mut rig, "remove-game cancel");
        for moves in ["b3", "b3", "c3", "b3 d3 c1 a1 c3 a2 b1"] {
            rig.paste(&link(4, moves));
            check_sizes(&mut rig, false);
        }
        tour(&mut rig, "play-again");
        rig.paste(&link(8, "b3 d3 c1 a1 c3 a2"));
        tour(
            &mut rig,
            "previous-move back-to-game cell-b1 change-move cell-b1 send-move mark-sent review previous-move previous-move",
        );
        rig.paste(&link(12, "b3"));
        tour(&mut rig, "cell-a1 send-move mark-sent");
        rig.reply(Reply::History(Vec::new()));
        check_sizes(&mut rig, true);
        tour(&mut rig, "~games ~friends");

        let mut data = warned(Rules::Orbit, "b3 d3 c1 a1 c3").data();
        data.scores.get_mut(Rules::Orbit).draws = 12;
        for face_to_face in [false, true] {
            data.settings.face_to_face = face_to_face;
            tour(
                &mut launch(&Memory::holding(&data), language, text),
                "resume cell-a2 play-anyway cell-b1 play-again ~even-game ~adjust-on play-two hint show-hint show-move",
            );
        }

        let mut rig = launch(
            &Memory::with_game(Game::parse(Rules::Classic, "121212").unwrap(), Seat::Local),
            language,
            text,
        );
        tour(&mut rig, "resume column-1 play-again column-1 new-match cancel ~back ~settings ~backups");
        rig.reply(Reply::Backup(BACKUP.into()));
        check_sizes(&mut rig, true);
        tour(&mut rig, "~confirm ~undo-restore");
    }
}

#[test]
fn the_screens_for_friends_and_backups_fit() {
    playing_with_others_fits(TextScale::Normal);
    enlarged().for_each(playing_with_others_fits);
}

#[test]
fn every_screen_fits_in_every_language() {
    every_screen_fits(TextScale::Normal);
}

#[test]
fn every_screen_fits_with_large_text_too() {
    enlarged().for_each(every_screen_fits);
}

#[test]
fn a_text_takes_no_more_lines_than_it_was_given_at_any_width() {
    let mut rig = launch(&Memory::default(), Language::find("de").unwrap(), TextScale::Normal);
    rig.paste("moment/orbit?moves=c3-a3-d3-d3-b3-a1-b3-a1-d4-b4&against=hard&you=second");
    assert!(rig.has("play-again"), "three buttons have widths that are no whole numbers");
    for width in 320..400 {
        rig.resize(width as f32, 640.0);
        rig.settle();
        let world = rig.app.world_mut();
        for (text, wrapped, node) in
            world.query::<(&Text, &bevy::text::TextLayoutInfo, &ComputedNode)>().iter(world)
        {
            assert!(
                wrapped.size.y <= node.size.y * node.inverse_scale_factor + 1.0,
                "{:?} at {width}",
                text.0
            );
        }
    }
}

#[test]
fn the_players_cards_are_equally_wide_with_or_without_a_portrait() {
    let mut rig = Rig::new();
    rig.resize(360.0, 640.0);
    rig.settle();
    rig.click("play-rank");
    let world = rig.app.world_mut();
    let mut nodes = world.query::<&ComputedNode>();
    let widths = Vec::from_iter(
        nodes.iter(world).filter(|node| node.border.min_inset.x == 2.0).map(|node| node.size.x),
    );
    assert!(matches!(widths[..], [one, other] if (one - other).abs() <= 1.0), "{widths:?}");
}

#[test]
fn nothing_lies_under_a_notch_or_a_system_bar() {
    let mut rig = Rig::new();
    for id in ["rules-orbit", "play-two"] {
        rig.click(id);
        for (width, height, insets) in [
            (360.0, 740.0, Insets { top: 44.0, bottom: 48.0, ..default() }),
            (740.0, 360.0, Insets { top: 24.0, left: 44.0, right: 48.0, ..default() }),
        ] {
            rig.app.world_mut().resource_mut::<Host>().insets = insets;
            rig.resize(width, height);
            rig.settle();
            check(
                &mut rig,
                Rect::new(insets.left, insets.top, width - insets.right, height - insets.bottom),
                false,
            );
        }
    }
    assert!(rig.get::<Page>().board.is_some());
}

#[test]
fn in_a_very_short_window_the_status_is_whole_and_verdicts_keep_apart() {
    for language in LANGUAGES {
        for address in
            ["new/nudge-two", "classic/444444326555", "classic/4453221166", "orbit/a1-b2-c3?move=2"]
        {
            let options =
                LaunchOptions { language: Some(language.code), open: address.parse().ok(), ..default() };
            let mut rig = Rig::launch(&Memory::default(), |launch| launch.options = options);
            for height in [320.0, 370.0, 416.0, 454.0, 510.0, 568.0] {
                rig.resize(320.0, height);
                rig.settle();
                let context = format!("{address} in {} at {height}", language.code);
                assert!(overflow(&mut rig) <= 1.0, "the status is cut in {context}");
                let world = rig.app.world_mut();
                let mut texts = world.query::<(&bevy::text::TextLayoutInfo, &UiGlobalTransform)>();
                let rects: Vec<_> = texts
                    .iter(world)
                    .map(|(text, at)| Rect::from_center_size(at.translation, text.size))
                    .collect();
                for (index, rect) in rects.iter().enumerate() {
                    let overlaps = |other: &Rect| other.intersect(*rect).size().min_element() > 2.0;
                    assert!(!rects[..index].iter().any(overlaps), "texts overlap at {rect:?} in {context}");
                }
            }
        }
    }
}

/// The length by which the body is taller than its room.
fn overflow(rig: &mut Rig) -> f32 {
    let world = rig.app.world_mut();
    let body = world.query_filtered::<&ComputedNode, With<Scroller>>().single(world).unwrap();
    body.content_size.y - body.size.y
}
