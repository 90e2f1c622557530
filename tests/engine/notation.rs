//! Games as people write them.

use orbita::engine::{Chance, Game, NotationError, Rules, TextLine, TextLines};

use crate::{game, random_game};

#[test]
fn untidy_games_read_like_clean_ones() {
    for text in [
        "  B2,C3;\tA1 ",
        "b2-c3-a1",
        "1. b2 c3 2. a1",
        "1.b2 1...c3 2.a1",
        "\"b2 \u{2013} c3\u{a0}a1\"",
        "orbit/b2-c3-a1",
        "#Orbit/B2-C3-A1",
        "https://example.org/classic/?lang=it#orbit/b2-c3-a1",
        "<https://example.org/orbit/b2%20c3%20a1/>.",
    ] {
        assert_eq!(game(Rules::Orbit, text).to_string(), "b2 c3 a1", "{text}");
    }
    for text in ["4453", "4 4 5 3", "1. 4 4 2. 5 3", "classic/4453", "classic/4-4-5-3"] {
        assert_eq!(game(Rules::Classic, text).to_string(), "4453", "{text}");
    }
    assert_eq!(game(Rules::Nudge, "nudge/START"), Game::new(Rules::Nudge));
}

#[test]
fn errors_name_the_move_and_the_cause() {
    for (rules, text, message) in [
        (Rules::Orbit, "b2 c2", "move 2 (c2): c2 is taken"),
        (Rules::Orbit, "b2 e5", "move 2 (e5): not a cell from a1 to d4"),
        (Rules::Orbit, "b2 \u{1b}[2J", "move 2 (\\u{1b}[2j): not a cell from a1 to d4"),
        (Rules::Orbit, "a1 b1b2b1", "move 2 (b1b2b1): only Nudge has slides"),
        (Rules::Orbit, "nudge/a1", "the link is for nudge, not orbit"),
        (Rules::Nudge, "a1 a1a2b1", "move 2 (a1a2b1): a1 holds no piece of the opponent's to slide"),
        (Rules::Nudge, "a1 b1c2a1", "move 2 (b1c2a1): a slide goes one cell up, down, left or right"),
        (Rules::Nudge, "a1 b1b2b2", "move 2 (b1b2b2): b2 is taken"),
        (Rules::Classic, "4444444", "move 7 (4): the column is full"),
        (Rules::Classic, "448", "move 3 (8): not a column from 1 to 7"),
        (Rules::Classic, "12121212", "move 8 (2): the game is already over"),
        (Rules::Classic, "4453.", "no moves: the empty game is written as start"),
    ] {
        assert_eq!(Game::parse(rules, text).unwrap_err().to_string(), message);
    }
    assert_eq!(Game::parse(Rules::Classic, "4453 2"), Err(NotationError::MixedDigits));
    assert_eq!(Game::from_link("b2 c3"), Err(NotationError::NotALink));
    assert_eq!(Game::from_link(&" ".repeat(5000)), Err(NotationError::TooLong));
}

#[test]
fn comments_are_told_from_links() {
    for line in ["", " ,, ", "# openings", "# orbit/nudge compared", "#1"] {
        assert!(Game::is_blank_or_comment(line), "{line}");
    }
    for line in ["#orbit/b2", " #CLASSIC/9", "b2"] {
        assert!(!Game::is_blank_or_comment(line), "{line}");
    }
}

#[test]
fn every_encoding_and_line_end_gives_the_same_lines() {
    let expected = ["b2", "", "é"].map(|line| TextLine::Text(line.into()));
    for text in ["b2\n\né", "\u{feff}b2\r\n\r\né\r\n", "b2\r\ré\r"] {
        let units = || "\u{feff}".encode_utf16().chain(text.trim_start_matches('\u{feff}').encode_utf16());
        for bytes in [
            text.as_bytes().to_vec(),
            units().flat_map(u16::to_le_bytes).collect(),
            units().flat_map(u16::to_be_bytes).collect(),
        ] {
            assert_eq!(TextLines::new(&bytes[..], 2).map(Result::unwrap).collect::<Vec<_>>(), expected);
        }
    }
    let lines: Vec<_> = TextLines::new(&b"abc\nabcdefghijk\nab"[..], 2).map(Result::unwrap).collect();
    assert_eq!(lines, [TextLine::TooLong, TextLine::TooLong, TextLine::Text("ab".into())]);
}

#[test]
fn mangled_text_is_refused_or_is_a_legal_game() {
    let scraps: Vec<char> = "ad47 09.-/#%é\u{feff}\0💥".chars().collect();
    let (mut chance, mut accepted) = (Chance::new(1), 0);
    for seed in 0..20_000 {
        let rules = chance.pick(Rules::ALL).unwrap();
        let mut text: Vec<char> =
            random_game(rules, seed % 50).truncated(seed as usize % 9).link().chars().collect();
        for _ in 0..=seed % 3 {
            let place = chance.pick(&Vec::from_iter(0..text.len())).unwrap();
            text.splice(place..place + seed as usize % 2, chance.pick(&scraps));
        }
        let text = String::from_iter(text);
        for result in [Game::from_link(&text), Game::parse(rules, &text)] {
            match result {
                Ok(game) => {
                    accepted += 1;
                    assert_eq!(Game::from_link(&game.link()), Ok(game));
                }
                Err(error) => assert!(!error.to_string().contains(char::is_control), "{text:?}"),
            }
        }
    }
    assert!(accepted > 100);
}
