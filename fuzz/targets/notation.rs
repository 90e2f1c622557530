//! Lists of games, games and links: refused, or read as a game that prints and reads back.

#![no_main]

use orbita_fuzz::engine::{Game, MAX_GAME_BYTES, Rules, TextLine, TextLines};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for line in TextLines::new(bytes, MAX_GAME_BYTES) {
        let Ok(TextLine::Text(text)) = line else { continue };
        Game::is_blank_or_comment(&text);
        for result in
            Rules::ALL.iter().map(|&rules| Game::parse(rules, &text)).chain([Game::from_link(&text)])
        {
            match result {
                Ok(game) => assert_eq!(Game::from_link(&game.link()), Ok(game)),
                Err(error) => assert!(!error.to_string().contains(char::is_control)),
            }
        }
    }
});
