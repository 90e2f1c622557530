//! How results move the player through the ranks.

use orbita::{
    engine::{Game, Level, Outcome, Rules, Side},
    model::{GameId, Matchup, Record, Seat, Strength, save::SaveData},
};
use serde_json::{Map, json};

const WIN: Outcome = Outcome::Won(Side::First);
const LOSS: Outcome = Outcome::Won(Side::Second);

fn start(data: &mut SaveData, matchup: &str) -> Record {
    let matchup: Matchup = matchup.parse().unwrap();
    let id = GameId { number: data.next_number(), seed: 0 };
    let (opponent, stakes) = (data.seat_for(matchup), data.stakes_for(matchup));
    let record = Record { id, opponent, stakes, ..Record::from_moves(Game::new(matchup.rules)) };
    data.keep(record.clone());
    record
}

#[test]
fn a_win_is_two_up_until_the_first_loss_and_the_best_is_kept() {
    let mut data = SaveData::default();
    let results = [(WIN, 3, 3), (Outcome::Draw, 3, 3), (WIN, 5, 5), (LOSS, 4, 5), (LOSS, 3, 5), (WIN, 4, 5)];
    for (outcome, rank, best) in results {
        let record = start(&mut data, "nudge/rank");
        data.finish(record, outcome);
        assert_eq!((data.ranking(Rules::Nudge).rank, data.ranking(Rules::Nudge).best), (rank, best));
    }
    assert!(data.ranking(Rules::Orbit).rank == 1 && data.stats == Default::default());
}

#[test]
fn the_ranks_end_at_1_and_at_12() {
    for (outcome, last) in [(WIN, 12), (LOSS, 1)] {
        let mut data = SaveData::default();
        for _ in 0..8 {
            let record = start(&mut data, "orbit/rank");
            data.finish(record, outcome);
        }
        assert_eq!(data.seat_for("orbit/rank".parse().unwrap()), Seat::Bot(Strength::Rank(last)));
    }
}

#[test]
fn practice_a_game_given_up_and_another_rank_move_nothing() {
    let mut data = SaveData::default();
    let practice = Record { practice: true, ..start(&mut data, "orbit/rank") };
    data.finish(practice, WIN);
    let given_up = start(&mut data, "orbit/rank");
    data.give_up(&given_up);
    data.finish(given_up, WIN);
    let other = start(&mut data, "orbit/rank5");
    assert_eq!(data.unfinished_of("orbit/rank".parse().unwrap()), None);
    data.finish(other, WIN);
    assert_eq!(data.ranking(Rules::Orbit).best, 1);
    assert_eq!(data.wins_against_the_bot(), 0);
}

/// A save of a release that worked the rank out from these wins, draws and losses.
fn with_stats(results: &[(&str, u32, u32, u32)]) -> SaveData {
    let tally = |&(level, wins, draws, losses): &(&str, _, _, _)| {
        (level.into(), json!({"wins": wins, "draws": draws, "losses": losses}))
    };
    let stats: Map<_, _> = results.iter().map(tally).collect();
    SaveData::from_json(&json!({"version": 2, "stats": {"orbit": stats}}).to_string()).unwrap()
}

#[test]
fn a_save_from_before_gets_a_rank_that_fits_its_results() {
    for (results, rank) in [
        (&[("easy", 0, 0, 9), ("perfect", 0, 0, 30)][..], 1),
        (&[("hard", 0, 1, 0), ("perfect", 0, 9, 0)], 1),
        (&[("easy", 2, 0, 8)], 2),
        (&[("easy", 10, 0, 10)], 4),
        (&[("easy", 30, 0, 0), ("medium", 9, 0, 10), ("hard", 0, 0, 4)], 7),
        (&[("perfect", 9_999_999, 0, 0)], 12),
    ] {
        assert_eq!(with_stats(results).ranking(Rules::Orbit).rank, rank, "{results:?}");
    }
}

#[test]
fn only_ranked_games_move_a_rank() {
    let reloaded =
        |data: &SaveData| SaveData::from_stored(&data.to_stored()).unwrap().ranking(Rules::Orbit).rank;
    let mut veteran = with_stats(&[("hard", 6, 0, 2)]);
    veteran.stats = Default::default();
    assert_eq!(reloaded(&veteran), 10);

    let mut newcomer = SaveData::default();
    let game = Game::parse(Rules::Orbit, "b2 b3 b4 d3 c2 a4 c4").unwrap();
    let record = Record { game, ..start(&mut newcomer, "orbit/easy") };
    newcomer.finish(record, WIN);
    assert_eq!((newcomer.tally(Rules::Orbit, Level::Easy).wins, reloaded(&newcomer)), (1, 1));
}

#[test]
fn an_old_save_has_beaten_only_the_ranks_that_it_proves() {
    let game = |number: u32, opponent: &str, player: &str, practice: bool| {
        json!({"number": number, "rules": "orbit", "opponent": opponent, "player": player, "starter": "blue",
            "seed": 1, "practice": practice, "moves": "b3 d3 c1 a1 c3 a2 b1"})
    };
    let history = [
        game(1, "rank3", "first", false),
        game(2, "rank4", "second", false),
        game(3, "rank5", "first", true),
    ];
    let ranking = json!({"rank": 12, "best": 12, "has_lost": true, "is_finished": true, "bot_starts": []});
    let file = json!({"version": 2, "history": history, "ranks": {"orbit": ranking}});
    let data = SaveData::from_json(&file.to_string()).unwrap();
    let beaten = (1..=12).filter(|&rank| data.ranking(Rules::Orbit).has_beaten(rank));
    assert_eq!((Vec::from_iter(beaten), data.wins_against_the_bot()), (vec![3, 12], 2));
    assert_eq!(SaveData::from_stored(&data.to_stored()), Ok(data));
}
