//! Lists of games, games, boards, links, friends' links and addresses: refused, or read as what prints and reads back.

#![no_main]

use orbita::{
    engine::{Game, MAX_GAME_BYTES, Rules, TextLine, TextLines},
    model::{FriendLink, Route},
};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for line in TextLines::new(bytes, MAX_GAME_BYTES) {
        let Ok(TextLine::Text(text)) = line else { continue };
        Game::is_blank_or_comment(&text);
        if let Ok(route) = text.parse::<Route>() {
            assert_eq!(route.to_string().parse(), Ok(route));
        }
        // Chance would seldom find a friend's link whose checksum fits.
        if let Ok(game) = Game::from_link(&text)
            && !game.link().contains(':')
        {
            let link = FriendLink { seed: bytes.len() as u32, game };
            assert_eq!(format!("#{link}").parse(), Ok(Route::Friend(link)));
        }
        let others = [Game::from_link(&text), Game::parse_zero_based(Rules::Classic, &text)];
        for result in Rules::ALL.iter().map(|&rules| Game::parse(rules, &text)).chain(others) {
            match result {
                Ok(game) => assert_eq!(Game::from_link(&game.link()), Ok(game)),
                Err(error) => assert!(!error.to_string().contains(char::is_control)),
            }
        }
    }
});
