//! The card at the top of Games: how the player's last games compare with those before.

use crate::{
    engine::{
        Rules,
        coach::{GAMES_COMPARED, Share, Skill, Trend},
    },
    model::{
        Route,
        save::{Played, SaveData},
    },
    play::Insights,
    view::{
        page::{Block, Button, Figure, Report},
        shell::Navigate,
        style::{RankChart, Words},
    },
};

pub fn card(words: &Words, data: &SaveData, insights: &Insights, rules: Rules) -> Block {
    let form = insights.form(data, rules);
    // Until all is worked out the card has its full size, so that the list under it does not jump.
    let games = form.clone().unwrap_or_else(|| data.form(rules, |_| Some(Skill::default())));
    let mut periods = games.rchunks(GAMES_COMPARED);
    let (now, before) =
        (periods.next().unwrap_or_default(), periods.next().filter(|it| it.len() == GAMES_COMPARED));
    let skill = |games: &[Played]| games.iter().map(Played::skill).sum::<Skill>();
    let headline = match before.map(|before| skill(now).trend_from(skill(before))) {
        None => "progress-too-few",
        _ if form.is_none() => "thinking",
        Some(Trend::BlocksMore) => "progress-blocks-more",
        Some(Trend::WinsMore) => "progress-wins-more",
        Some(Trend::Steady) => "progress-steady",
        Some(Trend::Worse) => "progress-worse",
    };
    let note = match before {
        Some(_) => words.with("progress-compared", [("games", GAMES_COMPARED.into())]),
        None => words
            .with("progress-needs", [("games", games.len().into()), ("needed", (2 * GAMES_COMPARED).into())]),
    };
    let was = |value: String| words.with("progress-was", [("value", value.into())]);
    let counted = |Share { used, of }| match form {
        Some(_) => words.with("progress-share", [("used", used.into()), ("of", of.into())]),
        None => "…".into(),
    };
    let figure = |id, pick: fn(Skill) -> Share| Figure {
        name: words.get(id),
        value: counted(pick(skill(now))),
        remark: before.map(|before| was(counted(pick(skill(before))))).unwrap_or_default(),
        share: Some(pick(skill(now)).fraction() as f32),
    };
    let ranking = data.ranking(rules);
    let usual = usual_rank(now).map(|rank| {
        let earlier = before.and_then(usual_rank).map(|rank| was(words.world(rank)));
        let best = words.with("progress-best", [("world", words.world(ranking.best.max(rank)).into())]);
        let remark = Vec::from_iter(earlier.into_iter().chain([best])).join(" · ");
        Figure { name: words.get("progress-rank"), value: words.world(rank), remark, share: None }
    });
    let skills =
        [figure("progress-threats", |skill| skill.threats), figure("progress-wins", |skill| skill.wins)];
    let ranks = Vec::from_iter(games.iter().filter_map(|game| game.rank).chain([ranking.rank]));
    Block::Report(Report {
        headline: words.get(headline),
        note,
        chart: RankChart::of(&ranks),
        figures: if games.is_empty() { Vec::new() } else { usual.into_iter().chain(skills).collect() },
        button: practise(words, data, insights, rules).primary(),
    })
}

/// The median.
fn usual_rank(games: &[Played]) -> Option<u8> {
    let mut ranks = Vec::from_iter(games.iter().filter_map(|game| game.rank));
    ranks.sort();
    ranks.get(ranks.len().saturating_sub(1) / 2).copied()
}

fn practise(words: &Words, data: &SaveData, insights: &Insights, rules: Rules) -> Button {
    let mut missed = insights.to_practise(&data.progress);
    missed.retain(|name| name.rules() == rules);
    let first = missed.first().copied().unwrap_or(data.progress.next_puzzle(rules));
    let label = words.with("practise", [("count", missed.len().into())]);
    Button::new("practise", label, Navigate::To(Route::Puzzle(first)))
}
