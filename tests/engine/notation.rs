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
fn classic_games_read_as_they_are_handed_over() {
    for text in [
        "4 4 5 5.",
        "4455.",
        "4 4 5 5...",
        "[4,4,5,5]",
        "(4, 4, 5, 5),",
        "4455 # note",
        "4 4 5 5.\t#1 of https://example.org/#classic/44",
        "4455# like classic/44",
        "- 4 - 4 - 5 - 5",
        "17. 4455.",
        "4. 4 4 5 5.",
        "1. 4 4 2. 5 5.",
        "1. 4 4 2. 5 5 3.",
        "1. 4 1... 4 2. 5 2... 5 3.",
        "1. 4 2. 4 3. 5 4. 5 5.",
        "1. d1 d2 2. e1 e2",
        "D1,D2,E1,E2.",
        "https://example.org/?pos=4455",
    ] {
        assert_eq!(game(Rules::Classic, text).to_string(), "4455", "{text}");
    }
    for (text, moves) in [
        ("4.", "4"),
        ("1. 4 2.", "4"),
        ("1. 4 4 2. 5 3.", "4453"),
        ("1. 4 4 2. 3.", "443"),
        ("12. 1. 4 5.", "45"),
    ] {
        assert_eq!(game(Rules::Classic, text).to_string(), moves, "{text}");
    }
    for text in ["b2 c3.", "['b2', 'c3']", "1. b2 c3 2.", "b2 c3 # or a1"] {
        assert_eq!(game(Rules::Orbit, text).to_string(), "b2 c3", "{text}");
    }
}

#[test]
fn a_score_is_never_played() {
    for text in
        ["4 -1", "4,4,5,5,-1", "4\t\u{2212}1", "\"4\";\"-1\"", "4 +1", "4 -1.", "4 -4 -2 -2", "classic/4 -1"]
    {
        assert_eq!(Game::parse(Rules::Classic, text), Err(NotationError::Score), "{text}");
    }
    assert_eq!(Game::parse(Rules::Orbit, "b2 c3 -1"), Err(NotationError::Score));
}

#[test]
fn a_score_is_found_inside_brackets_and_at_either_end() {
    for text in
        ["[4, 4, 5, 3, -1]", "(4 4 5 3 -1).", "{4;4;+1}", "4-4-5-3--1", "-1,4,4,5,3", "1. 4 4 2. 5 -3."]
    {
        assert_eq!(Game::parse(Rules::Classic, text), Err(NotationError::Score), "{text}");
    }
}

#[test]
fn a_move_number_may_end_in_a_bracket() {
    for (rules, text, moves) in [
        (Rules::Classic, "1) D1 e1 2) d2", "454"),
        (Rules::Classic, "1) 4 4 2) 5 5 3)", "4455"),
        (Rules::Classic, "1)4 4 2)5 5", "4455"),
        (Rules::Classic, "1) 4 4 2.", "442"),
        (Rules::Classic, "(1) 4 4 2) 5 5)", "4455"),
        (Rules::Classic, "classic/1) 4 4 2) 5 5 3)", "4455"),
        (Rules::Orbit, "1) b2 c3 2)a1", "b2 c3 a1"),
    ] {
        assert_eq!(game(rules, text).to_string(), moves, "{text}");
    }
}

#[test]
fn among_columns_a_number_out_of_count_is_no_move_number() {
    for (text, blamed) in [
        ("4 4 2.5", "move 3 (2.5)"),
        ("1. 4 4 2. 5 5 0.5", "move 5 (0.5)"),
        ("1. 4 4. 5 5", "move 2 (4.)"),
        ("4. 4. 5", "move 1 (4.)"),
        ("4.0 4.0 5.0", "move 1 (4.0)"),
    ] {
        let error = Game::parse(Rules::Classic, text).unwrap_err().to_string();
        assert!(error.starts_with(blamed), "{text}: {error}");
    }
}

#[test]
fn a_run_that_a_spreadsheet_only_dressed_up_is_read() {
    for text in ["4453.0", "4453.00", "=\"4453\"", "\"=\"\"4453\"\"\"", "'4453", "\"4453.0\","] {
        assert_eq!(game(Rules::Classic, text).to_string(), "4453", "{text}");
    }
}

#[test]
fn a_run_that_a_spreadsheet_rewrote_is_refused() {
    let numbers = ["4.453E+3", "4,45E+15", "4E+3", "4.453", "1.453", "4.453.121", "4.000", "44.53", "1.0"];
    let groups = ["4,453", "\"44,531\"", "4 453", "4\u{202f}453", "4'453", "4\u{2019}453\u{2019}121"];
    let dates = ["4/4/2005", "04.04.05", "2005-04-04", "4-Apr", "Apr-05"];
    for text in [&numbers[..], &groups, &dates, &["343434434343551000"]].concat() {
        for parse in [Game::parse, Game::parse_zero_based] {
            let error = parse(Rules::Classic, text).unwrap_err().to_string();
            assert!(error.contains("spreadsheet"), "{text}: {error}");
        }
    }
}

#[test]
fn a_few_zeros_past_the_fifteenth_digit_are_moves_only_where_columns_count_from_zero() {
    for (text, moves) in
        [("3434344343435510", "4545455454546621"), ("34343443434355100", "45454554545466211")]
    {
        assert_eq!(Game::parse_zero_based(Rules::Classic, text).unwrap().to_string(), moves);
        assert!(Game::parse(Rules::Classic, text).unwrap_err().to_string().contains("spreadsheet"));
    }
}

#[test]
fn only_columns_count_from_zero() {
    for text in ["3344", "1. 3 3 2. 4 4 3.", "d1 d2 e1 e2", "classic/4455"] {
        assert_eq!(Game::parse_zero_based(Rules::Classic, text).unwrap().to_string(), "4455", "{text}");
    }
}

#[test]
fn a_link_opens_whatever_surrounds_it() {
    let before =
        ["", "#", "#blue/", "https://example.org/classic/?fbclid=x#", "Try\n<https://example.org/", "(see "];
    let after = [
        "",
        "%3E",
        "%E2%80%9D",
        "\"",
        "!",
        "?",
        "**",
        ").",
        "\u{1f600}",
        "?fbclid=x",
        "&utm_source=x",
        "/?a=1&from=classic/44#top",
        "#_=_",
        "\">this</a>",
        " and tell me if a1 wins",
        ", it is a good one!",
        " # not orbit/a1",
        " beats orbit/nudge",
        "\r\n2 days ago",
        "\n10:45",
        " https://example.org/2",
    ];
    for (link, moves) in [
        ("orbit/b2-c3-a1", "orbit/b2-c3-a1"),
        ("orbit/b2 c3 a1", "orbit/b2-c3-a1"),
        ("orbit/b2-c3-\r\na1", "orbit/b2-c3-a1"),
        ("orbit/b2", "orbit/b2"),
        ("nudge/start", "nudge/start"),
        ("classic/1", "classic/1"),
        ("classic/4455", "classic/4455"),
        ("classic/1. d1 d2\n2. e1 e2", "classic/4455"),
        ("classic/1. 4 4 2. 5 5 3.", "classic/4455"),
    ] {
        for text in before.iter().flat_map(|before| after.map(|after| format!("{before}{link}{after}"))) {
            assert_eq!(Game::from_link(&text).map(|game| game.link()).as_deref(), Ok(moves), "{text}");
        }
    }
    for text in [
        "https://example.org/?pos=4455",
        "See https://example.org/orbit/index.html?lang=en&pos=4455&x=1.",
        "classic/4455 3 moves from a win",
        "https://example.org/out?to=https%3A%2F%2Fexample.org%2F%23classic%2F4455&h=1",
    ] {
        assert_eq!(Game::from_link(text), Ok(game(Rules::Classic, "4455")), "{text}");
    }
}

#[test]
fn a_mistyped_move_in_a_link_is_blamed() {
    for (link, blamed) in [
        ("orbit/b2-x9-a1", "move 2 (x9)"),
        ("orbit/b2-c3-a9", "move 3 (a9)"),
        ("orbit/b2-c3-oops", "move 3 (oops)"),
        ("orbit/oops", "move 1 (oops)"),
        ("orbit/b2 c3 a9", "move 3 (a9)"),
        ("orbit/b2 cc a1", "move 2 (cc)"),
        ("orbit/b2-c3?-a1", "move 2 (c3?)"),
        ("orbit/b2 c3/a1", "move 2 (c3/a1)"),
        ("orbit/b2&c3", "move 1 (b2&c3)"),
        ("orbit/b2-<img/src=x>a", "move 2 (<img/src=x>a)"),
        ("classic/44{$x}", "move 3 ({)"),
        ("classic/44#5", "move 3 (#)"),
        ("classic/44$", "move 3 ($)"),
        ("https://example.org/?pos=4405", "move 3 (0)"),
    ] {
        for text in [link.into(), format!("See {link}, and tell me"), format!("{link}?fbclid=x")] {
            let error = Game::from_link(&text).unwrap_err().to_string();
            assert!(error.starts_with(blamed), "{text}: {error}");
        }
    }
    for text in ["orbit/b2 c3 al", "orbit/b2-c3 a9"] {
        assert!(matches!(Game::from_link(text), Err(NotationError::BadMove { number: 3, .. })), "{text}");
    }
}

#[test]
fn other_addresses_are_not_links() {
    for address in [
        "",
        "rules/orbit",
        "new/orbit-hard",
        "puzzle/orbit-3",
        "game/7",
        "settings",
        "practice/orbit?moves=b2-c3&from=1",
        "blue/practice/classic?moves=44&from=1",
    ] {
        for site in [
            "",
            "https://example.org/orbit/#",
            "https://example.org/orbit/?lang=it#",
            "https://example.org/orbit/index.html#",
            "https://example.org/orbit/ has ",
        ] {
            let text = format!("{site}{address}");
            assert_eq!(Game::from_link(&text), Err(NotationError::NotALink), "{text}");
        }
    }
}

#[test]
fn errors_name_the_move_and_the_cause() {
    for (rules, text, message) in [
        (Rules::Orbit, "b2 c2", "move 2 (c2): c2 is taken"),
        (Rules::Orbit, "b2 e5", "move 2 (e5): not a cell from a1 to d4"),
        (Rules::Orbit, "a1 b1b2b1", "move 2 (b1b2b1): only Nudge has slides"),
        (Rules::Orbit, "nudge/a1", "the link is for nudge, not orbit"),
        (Rules::Nudge, "a1 a1a2b1", "move 2 (a1a2b1): a1 holds no piece of the opponent's to slide"),
        (Rules::Nudge, "a1 b1c2a1", "move 2 (b1c2a1): a slide goes one cell up, down, left or right"),
        (Rules::Nudge, "a1 b1b2b2", "move 2 (b1b2b2): b2 is taken"),
        (Rules::Classic, "4444444", "move 7 (4): the column is full"),
        (Rules::Classic, "448", "move 3 (8): not a column from 1 to 7"),
        (Rules::Classic, "12121212", "move 8 (2): the game is already over"),
        (Rules::Classic, "4. 4. 5. 3.", "move 1 (4.): not a column from 1 to 7"),
        (Rules::Classic, "1.", "no moves: the empty game is written as start"),
        (Rules::Classic, "4 4. 5 5", "move 2 (4.): not a column from 1 to 7"),
        (Rules::Classic, "4 4 5 5 0.5", "move 5 (0.5): not a column from 1 to 7"),
        (Rules::Classic, "4 4 5 5 (3)", "move 5 ((3)): not a column from 1 to 7"),
        (Rules::Classic, "4453 yellow", "move 5 (yellow): not a column from 1 to 7"),
        (Rules::Classic, "4493 yellow", "move 3 (9): not a column from 1 to 7"),
        (Rules::Classic, "yellow 4453", "move 1 (yellow): not a column from 1 to 7"),
        (Rules::Classic, "44#5", "move 3 (#): not a column from 1 to 7"),
        (Rules::Classic, "449 # classic/44", "move 3 (9): not a column from 1 to 7"),
        (Rules::Classic, "1. d1 d3", "move 2 (d3): the piece lands on d2"),
        (Rules::Classic, "d1 d1", "move 2 (d1): the piece lands on d2"),
        (Rules::Classic, "d1 h1", "move 2 (h1): not a cell from a1 to g6"),
        (Rules::Classic, "d1 d2 3", "move 3 (3): not a cell from a1 to g6"),
        (Rules::Classic, "d1 d2 d3 d4 d5 d6 d6", "move 7 (d6): the column is full"),
        (Rules::Orbit, "https://example.org/?pos=44", "the link is for classic, not orbit"),
    ] {
        assert_eq!(Game::parse(rules, text).unwrap_err().to_string(), message);
    }
    assert_eq!(Game::parse(Rules::Classic, "4453 2"), Err(NotationError::MixedDigits));
    assert_eq!(Game::from_link("b2 c3"), Err(NotationError::NotALink));
    assert_eq!(Game::from_link(&" ".repeat(5000)), Err(NotationError::TooLong));
}

#[test]
fn errors_quote_only_what_can_be_shown() {
    for (text, start) in [
        ("b2 \u{1b}[2J", "move 2 (?[2j)"),
        ("b2 c\u{202e}3", "move 2 (c?3)"),
        ("orbit/b2-c%E2%81%A6%C2%AD%FF3", "move 2 (c???3)"),
        ("b2 \u{5d0}e\u{301}\u{3164}3", "move 2 (?e??3)"),
        ("b2 é\\3", "move 2 (é\\3)"),
        ("4:\u{202e}3:4:4", "the board: '?' is not"),
    ] {
        let error = Game::parse(Rules::Orbit, text).unwrap_err().to_string();
        assert!(error.starts_with(start), "{error}");
    }
    let error = "or\u{202e}bit".parse::<Rules>().unwrap_err().to_string();
    assert!(error.starts_with("\"or?bit\" is not"), "{error}");
}

#[test]
fn comments_are_told_from_links() {
    for line in ["", " ,, ", "# openings", "# orbit/nudge compared", "#1"] {
        assert!(Game::is_blank_or_comment(line), "{line}");
    }
    for line in ["#orbit/b2", "#blue/orbit/b2", " #CLASSIC/9", "b2"] {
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
    let scraps: Vec<char> = "ad47 09.-/#%?&=[])\né\u{feff}\0💥".chars().collect();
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
