//! Addresses print and parse, and only a review's is a link to a game.

use orbita::{
    engine::{Chance, Game, Level, NotationError, Rules, Side, Tier},
    model::{
        BadAddress, Colour, Matchup, PuzzleName, Record, Route, Seat, Setup, Stakes, Strength, save::Menu,
    },
};

use crate::below;

fn random_record(rules: Rules, chance: &mut Chance) -> Record {
    let mut record = Record::from_moves(Game::new(rules));
    for _ in 0..below(20, chance) {
        if let Some(mv) = chance.pick(&record.game.position().moves()) {
            record.game.try_play(mv).unwrap();
        }
    }
    let seats = [Seat::Local, Seat::bot(Level::Hard), Seat::Bot(Strength::Rank(12)), Seat::Distant];
    record.opponent = chance.pick(&seats).unwrap();
    record.stakes = chance.pick(&[Stakes::Usual, Stakes::Guest, Stakes::Deep(4)]).unwrap();
    record.player = chance.pick(&Side::BOTH).unwrap();
    record.starter = chance.pick(&Colour::BOTH).unwrap();
    record.id.seed = chance.pick(&[0, 7, u32::MAX]).unwrap();
    record
}

fn routes() -> Vec<Route> {
    use Route::{Games, GoodToKnow, Home, Lessons, Puzzles, ResetStats, Settings};
    let mut routes =
        vec![Home, Games, GoodToKnow, Lessons, Puzzles, ResetStats, Settings, Route::Daily, Route::Game(12)];
    routes.extend([Route::Rematch(3), Route::Remove(3), Route::NewMatch(Rules::Nudge), Route::Restore]);
    routes.extend(Menu::ALL.map(Route::Menu).into_iter().chain([
        Route::Backups,
        Route::Friends,
        Route::EvenGame(Rules::Nudge),
        Route::Reunion(orbita::model::Pair(7)),
    ]));
    routes.extend((0..12).map(Route::lesson));
    routes.extend(Tier::ALL.map(|tier| Route::Puzzle(PuzzleName::Daily(20_000, tier))));
    routes.extend([Route::Dailies(None), Route::Dailies(Some(3)), Route::Finished(Rules::Classic)]);
    routes.push(Route::Puzzle(PuzzleName::InSeries(Rules::Nudge, 0)));
    let mut chance = Chance::new(1);
    for &rules in Rules::ALL {
        routes.extend(
            Matchup::all(rules).map(Route::NewGame).chain([Route::Rules(rules), Route::Ladder(rules)]),
        );
        for _ in 0..50 {
            let record = random_record(rules, &mut chance);
            let length = below(record.game.moves().len() + 1, &mut chance);
            let (mut tried, position) = (record.game.truncated(length), record.game.position());
            routes.push(Route::review_at(&record, length));
            chance.pick(&tried.position().moves()).into_iter().for_each(|mv| tried.try_play(mv).unwrap());
            let line =
                if record.game.truncated(tried.moves().len()) == tried { record.game.clone() } else { tried };
            let cursor = below(line.moves().len() + 1, &mut chance);
            let setup = Setup::of(position, record.starter);
            routes.extend([
                Route::Review(record.clone(), line.into(), cursor),
                Route::Moment(record.clone()),
                Route::Challenge(record.game.clone()),
                Route::Opponent(record.clone(), length),
                Route::Practice(record, length),
                Route::Puzzle(PuzzleName::MissedBlock(position)),
                Route::Puzzle(PuzzleName::Block(rules, length as u32)),
                Route::Puzzle(PuzzleName::Missed(position)),
                Route::SetUp(setup),
                Route::Challenge(setup.record().unwrap().game),
                Route::review(&setup.record().unwrap()),
                Route::practice(setup.record().unwrap()),
            ]);
        }
    }
    routes
}

#[test]
fn every_route_reads_back_alone_and_in_a_url() {
    for route in routes() {
        for start in ["", "#", "https://example.org/blue/orbit/?lang=it#"] {
            assert_eq!(format!("{start}{route}").parse(), Ok(route.clone()), "{start}{route}");
        }
    }
}

#[test]
fn no_other_address_can_be_taken_for_a_link_to_a_game() {
    for route in routes().into_iter().filter(|route| !matches!(route, Route::Review(..))) {
        assert!(Game::from_link(&route.to_string()).is_err(), "{route}");
    }
}

#[test]
fn a_link_is_the_address_of_its_review() {
    let record = Record::from_moves(Game::parse(Rules::Orbit, "b2 c3").unwrap());
    assert_eq!(Route::review(&record).to_string(), "orbit/b2-c3");
    for link in ["orbit/b2-c3", "https://example.org/?game=ORBIT/b2 c3", "orbit/b2-c3?move=99"] {
        assert_eq!(link.parse(), Ok(Route::review(&record)), "{link}");
    }
}

#[test]
fn an_address_of_nothing_is_refused() {
    for address in [
        "",
        "lesson/none",
        "puzzle/orbit-0",
        "puzzle/orbit-4294967295",
        "game/x",
        "new/orbit-rank13",
        "practice/orbit?from=1",
    ] {
        assert!(address.parse::<Route>().is_err(), "{address}");
    }
}

#[test]
fn every_address_with_moves_or_a_board_says_what_is_wrong_with_them() {
    let bad_move = Game::parse(Rules::Orbit, "b2 c4 a1 b3").unwrap_err();
    assert!(matches!(bad_move, NotationError::BadMove { number: 4, .. }));
    for kind in ["practice", "opponent", "moment", "blue/moment"] {
        let address = format!("{kind}/orbit?moves=b2-c4-a1-b3&from=0");
        assert_eq!(address.parse::<Route>(), Err(bad_move.clone().into()), "{address}");
    }
    let bad_board = |kind: &str, board: &str| {
        let read = format!("{kind}/orbit?board={board}").parse::<Route>();
        assert!(matches!(read, Err(BadAddress::Notation(NotationError::BadBoard(_)))), "{kind}: {read:?}");
    };
    for kind in ["missed", "missed-block", "challenge"] {
        bad_board(kind, "x3:4:4");
        bad_board(kind, "xxx1:4:4:4");
    }
    bad_board("set-up", "x3:4:4");
}

#[test]
fn moves_without_a_link_are_a_game_under_the_rules_that_allow_them() {
    for (text, link) in [
        ("4 4 5 5.", "classic/4455"),
        ("[4,4,5,5]", "classic/4455"),
        ("4455 # note", "classic/4455"),
        ("1. d1 d2 2. e1 e2", "classic/4455"),
        ("https://example.org/?pos=4455", "classic/4455"),
        ("1. b2 c3 2. a1", "orbit/b2-c3-a1"),
        ("a1 b1b2b1", "nudge/a1-b1b2b1"),
        ("see blue/orbit/b2-c3?fbclid=x today", "blue/orbit/b2-c3"),
    ] {
        assert_eq!(text.parse::<Route>().map(|route| route.to_string()).as_deref(), Ok(link), "{text}");
    }
}

#[test]
fn a_query_is_read_by_whole_names_and_values() {
    for (text, address) in [
        ("orbit/b2?notyou=second", "orbit/b2"),
        ("orbit/b2?you=secondly", "orbit/b2"),
        ("orbit/b2?note=you=second", "orbit/b2"),
        ("Look at #orbit/b2?against=hard&you=second, and weep", "orbit/b2?against=hard&you=second"),
        ("moment/orbit?moves=b2+c3", "moment/orbit?moves=b2-c3"),
    ] {
        assert_eq!(text.parse::<Route>().map(|route| route.to_string()).as_deref(), Ok(address), "{text}");
    }
}
