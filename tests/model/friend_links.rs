//! A friend's link: short, whole or refused, and never a review.

use orbita::{
    engine::{Chance, Game, Rules},
    model::{BadAddress, FriendLink, Route},
};

/// Games of every length. In Nudge most moves slide, which makes the longest links.
fn links() -> Vec<FriendLink> {
    let (mut chance, mut links) = (Chance::new(1), Vec::new());
    for &rules in Rules::ALL.iter().cycle().take(30) {
        let mut link =
            FriendLink { seed: chance.pick(&[0, 7, 0x1234_abcd, u32::MAX]).unwrap(), game: Game::new(rules) };
        links.push(link.clone());
        while let Some(mv) = chance.pick(&link.game.position().moves()) {
            link.game.try_play(mv).unwrap();
            links.push(link.clone());
        }
    }
    links
}

#[test]
fn a_released_link_keeps_its_spelling() {
    let link = FriendLink { seed: 0x0012_ab34, game: Game::parse(Rules::Orbit, "b2 c3").unwrap() };
    assert_eq!(link.to_string(), "friend/orbit-b2-c3/0012ab340db5");
    assert_eq!(link.rematch().to_string(), "friend/orbit-start/1f7eab3b74ea");
}

#[test]
fn it_is_short_and_is_no_link_to_a_review() {
    let links = links();
    assert!(links.iter().any(|link| link.game.rules() == Rules::Nudge && link.game.moves().len() == 16));
    for link in links {
        assert!(format!("#{link}").len() <= 160, "{link}");
        assert!(Game::from_link(&format!("https://example.org/orbit/#{link}")).is_err(), "{link}");
    }
}

#[test]
fn it_opens_whatever_surrounds_it() {
    let before = [
        "",
        "Your move: #",
        "https://example.org/classic/?fbclid=x#",
        "Not orbit/a1, friend/ but\n<",
        "[go](",
    ];
    let after = [
        "",
        "%3E",
        "\u{201d}",
        ").",
        "**",
        "\u{1f600}",
        "?fbclid=x",
        "&a=1",
        "/#_=_",
        "\">this</a>",
        " 2 days ago",
        "\n10:45",
    ];
    for link in links().into_iter().step_by(11) {
        let text = link.to_string();
        let wrapped = |at| format!("{}\r\n> {}", &text[..at], &text[at..]);
        let changed = [
            text.clone(),
            text.to_uppercase(),
            text.replace('/', "%2F"),
            text.replace('-', "\u{2013}"),
            wrapped(text.len() - 5),
            wrapped(text.len() / 2),
            wrapped(3),
        ];
        for text in before.iter().flat_map(|before| changed.iter().map(move |text| format!("{before}{text}")))
        {
            for text in after.map(|after| format!("{text}{after}")) {
                assert_eq!(text.parse(), Ok(Route::Friend(link.clone())), "{text}");
            }
        }
    }
}

#[test]
fn a_link_that_is_cut_or_changed_is_refused() {
    for link in links().into_iter().step_by(7) {
        let text = link.to_string();
        for at in text.find('-').unwrap() + 1..text.len() {
            let (before, rest) = text.split_at(at);
            let other = if rest.starts_with('1') { '2' } else { '1' };
            for harmed in
                [before.into(), format!("{before}{other}{}", &rest[1..]), format!("{before}{}", &rest[1..])]
            {
                assert_eq!(harmed.parse::<Route>(), Err(BadAddress::BrokenFriendLink), "{harmed}");
            }
        }
    }
}
