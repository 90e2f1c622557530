//! What each list of the save drops at its limit.

use orbita::{
    engine::{Game, Rules, Side},
    model::{FriendLink, GameId, Record, save::SaveData},
};
use serde_json::{Value, json};

use crate::format::exported;

fn read(file: &Value) -> SaveData {
    SaveData::from_export(file.to_string().as_bytes()).unwrap()
}

#[test]
fn a_backups_long_lists_lose_their_oldest_entries() {
    let ids = Vec::from_iter((0..1000).map(|number| json!({"number": number, "seed": 1})));
    let names = Vec::from_iter((1000..2000).map(|number| json!(format!("name-{number}"))));
    let links =
        Vec::from_iter((0..49).map(|index| json!(format!("classic/{}{}", index / 7 + 1, index % 7 + 1))));
    let form = Vec::from_iter(
        ids.iter().map(|id| json!({"game": id, "rank": 1, "threats": [0, 0], "wins": [0, 0]})),
    );
    let streaks = Vec::from_iter((0..99).rev().map(|week| json!({"last": 7 * week, "days": 1})));
    let file = exported(&read(&json!({
        "version": 2, "given_up": ids, "unseen": ids, "unsent": ids, "form": {"orbit": form},
        "progress": {"missed_wins": links, "missed_blocks": links, "lessons": names, "spoiled": names, "other_streaks": streaks},
    })));
    for (list, kept) in [
        ("/given_up", &ids[..50]),
        ("/unseen", &ids[..50]),
        ("/unsent", &ids[650..]),
        ("/form/orbit", &form[940..]),
        ("/progress/missed_wins", &links[29..]),
        ("/progress/missed_blocks", &links[29..]),
        ("/progress/spoiled", &names[940..]),
        ("/progress/other_streaks", &streaks[..16]),
        ("/progress/lessons", &names[..100]),
    ] {
        assert_eq!(file.pointer(list).unwrap().as_array().unwrap(), kept, "{list}");
    }
}

#[test]
fn the_scores_that_go_are_those_of_the_friends_played_longest_ago() {
    let game = Game::parse(Rules::Orbit, "b3 d3 c1 a1 c3 a2 b1").unwrap();
    let links = Vec::from_iter((1..=130).map(|friend| FriendLink { seed: 4 * friend, game: game.clone() }));
    let mut data = SaveData::default();
    for link in &links {
        let id = GameId { number: data.next_number(), seed: link.seed };
        data.keep(Record { id, ..link.record(Side::First) });
    }
    let kept = Vec::from_iter(links.iter().map(|link| data.pairs.find(link.pair()).is_some()));
    assert_eq!(kept, [[false; 30].as_slice(), &[true; 100]].concat());
    assert!(links[30..].iter().all(|link| data.friend_game(link).is_some()));
    assert_eq!((data.history.len(), data.last_games.len()), (50, 50));
}

#[test]
fn games_that_share_a_number_are_parted_beside_a_very_long_list() {
    let game = |seed: u32| {
        json!({"number": 1, "rules": "orbit", "opponent": "two", "player": "first", "starter": "blue",
            "seed": seed, "practice": false, "moves": "a1"})
    };
    let given_up = Vec::from_iter((2..30_000).map(|number| json!({"number": number, "seed": 0})));
    let data = read(
        &json!({"version": 2, "other_games": Vec::from_iter((1..=300).map(game)), "given_up": given_up}),
    );
    let numbers = Vec::from_iter(data.games().map(|record| record.id.number));
    assert_eq!(numbers, Vec::from_iter([1].into_iter().chain(52..=350)));
}
