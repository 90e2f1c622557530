//! The save only moves forward, whatever several tabs, full storage and restores do to it.

use std::collections::BTreeSet;

use bevy::{prelude::*, window::AppLifecycle};

use super::{coach::opening, memory::Memory, rig::Rig};
use crate::{
    engine::{Chance, Game, Rules},
    model::{
        GameId, Record, Route, Seat,
        save::{MAX_COUNT, SaveData, Setting, Theme},
    },
    play::{
        Ending, EngineTasks, Intent, Open, Restore, Save, SaveEdit, Table,
        activities::matches::{GameRng, SaveChangedElsewhere},
    },
    view::shell::Navigate,
};

fn moves(memory: &Memory) -> String {
    memory.data().unfinished[0].game.to_string()
}

#[test]
fn an_unsaved_move_never_replaces_those_that_another_tab_has_stored() {
    let mut one = Rig::friends(Rules::Classic, "441");
    one.memory.disk().full = true;
    one.play("2");
    one.click("back");
    one.memory.disk().full = false;
    opening(&one.memory, "game/1").play("6776");
    one.click("rules-nudge");
    assert_eq!(moves(&one.memory), "4416776");
}

#[test]
fn a_tab_that_missed_its_events_writes_no_old_game_when_it_is_hidden() {
    let mut one = Rig::friends(Rules::Classic, "441");
    opening(&one.memory, "game/1").play("6");
    one.app.world_mut().write_message(AppLifecycle::Suspended);
    one.settle();
    assert_eq!(moves(&one.memory), "4416");
}

#[test]
fn a_restore_in_another_tab_ends_a_game_that_the_backup_lacks() {
    let mut one = Rig::friends(Rules::Classic, "121212");
    let mut backup = Memory::with_game(Game::parse(Rules::Orbit, "b2").unwrap(), Seat::Local).data();
    backup.unfinished[0].id.seed = 99;
    let mut other = Rig::on(&one.memory);
    other.act(Restore { data: backup.clone().into(), is_undo: false });
    other.settle();
    one.play("1");
    one.says("Restored in another tab");
    assert_eq!(one.memory.data().to_json(), backup.to_json());
}

#[test]
fn a_take_back_is_not_undone_by_a_tab_that_saw_the_move() {
    let mut one = Rig::friends(Rules::Orbit, "b2 a1");
    one.click("hint");
    one.click("show-hint");
    let mut other = opening(&one.memory, "game/1");
    one.click("take-back");
    other.act(Navigate::Back);
    other.settle();
    assert_eq!(moves(&one.memory), "b2");
}

#[test]
fn a_restore_after_the_sites_data_was_cleared_takes_in_no_game_of_a_tab_that_restored_before() {
    let backup = Memory::with_game(Game::parse(Rules::Orbit, "b2").unwrap(), Seat::Local).data();
    let restore = |rig: &mut Rig| {
        rig.act(Restore { data: backup.clone().into(), is_undo: false });
        rig.settle();
    };
    let mut one = Rig::new();
    restore(&mut one);
    one.click_through("play-easy cell-a1 back");
    *one.memory.disk() = default();
    restore(&mut Rig::on(&one.memory));
    one.click("games");
    assert_eq!(one.memory.data().to_json(), backup.to_json());
}

#[test]
fn tabs_that_write_at_once_lose_no_setting_or_study_and_undo_no_later_change() {
    let memory = Memory::holding(&SaveData::default());
    let (mut one, mut other) = (Rig::on(&memory), Rig::on(&memory));
    let set = |rig: &mut Rig, setting| {
        rig.act(SaveEdit::Set(setting));
        rig.settle();
    };
    let hear = |rig: &mut Rig| {
        rig.app.world_mut().write_message(SaveChangedElsewhere);
        rig.settle();
    };
    let read_by_both = memory.disk().text.clone();
    set(&mut one, Setting::Sound(false));
    one.click_through("study cell-b2");
    memory.disk().text = read_by_both;
    set(&mut other, Setting::Theme(Some(Theme::Light)));
    hear(&mut one);
    let data = memory.data();
    assert_eq!((data.settings.sound, data.settings.theme), (false, Some(Theme::Light)));
    assert_eq!(data.study(Rules::Orbit).to_string(), "orbit/start?try=b2");

    set(&mut other, Setting::Sound(true));
    hear(&mut one);
    assert!(memory.data().settings.sound);
}

/// A tab without a view, which makes a step cheap.
struct Tab(App);

impl Tab {
    fn on(memory: &Memory, seed: u64) -> Self {
        let mut app = App::new();
        app.add_plugins((MinimalPlugins, crate::play::plugin)).insert_resource(EngineTasks::default());
        app.insert_resource(Save::open(Ok(memory.clone()))).insert_resource(GameRng(Chance::new(seed)));
        Self(app)
    }

    fn send(&mut self, message: impl Message) {
        self.0.world_mut().write_message(message);
        self.0.update();
    }

    fn data(&self) -> &SaveData {
        self.0.world().resource::<Save>().data()
    }

    fn open_game(&mut self) -> Option<Record> {
        let world = self.0.world_mut();
        let table = world.query::<&Table>().iter(world).next()?;
        assert!(
            table.ending != Some(Ending::Replaced)
                || world.resource::<Save>().data().rewinds.restore_stamp != 0
        );
        table.ending.is_none().then(|| table.record.clone())
    }

    /// Makes a move, or opens a game to make one in.
    fn play(&mut self, chance: &mut Chance) {
        if let Some(record) = self.open_game().filter(|_| !chance.number().is_multiple_of(8)) {
            let position = record.game.position();
            self.0.world_mut().write_message(Intent::Shown(position));
            return self.send(Intent::Tap(chance.pick(&position.moves()).unwrap().target));
        }
        let saved = self.data().unfinished.iter().map(|record| Route::Game(record.id.number));
        let new = Rules::ALL.iter().map(|rules| format!("new/{rules}-two").parse().unwrap());
        let routes: Vec<Route> = saved.chain(new).collect();
        self.send(Open(Route::Home));
        self.send(Open(routes[chance.number() as usize % routes.len()].clone()));
    }
}

/// Every game that has a move is still there, with those moves. A seed names a game here, since its number may change.
#[track_caller]
fn assert_holds(now: &SaveData, before: &SaveData, given_up: &BTreeSet<u32>) {
    for old in before.games().filter(|old| !old.is_blank() && !given_up.contains(&old.id.seed)) {
        let kept = now.games().find(|record| record.id.seed == old.id.seed);
        assert!(kept.is_some_and(|kept| kept.game.starts_with(&old.game)), "{old:?} became {kept:?}");
    }
}

#[test]
fn no_write_drops_a_stored_move_that_the_player_did_not_ask_to_drop() {
    let (mut chance, mut finished) = (Chance::new(super::seed()), 0);
    for round in 0..12 {
        let memory = Memory::holding(&SaveData { started: (MAX_COUNT - 2) * (round % 2), ..default() });
        let mut tabs = [0, 1, 2].map(|_| Tab::on(&memory, chance.number().into()));
        let (mut backup, mut given_up) = (memory.data(), BTreeSet::new());
        for _ in 0..250 {
            let mut before = memory.data();
            let tab = &mut tabs[chance.number() as usize % 3];
            match chance.number() % 40 {
                0 => memory.disk().full = true,
                1..4 => memory.disk().full = false,
                4 => backup = memory.data(),
                5 if chance.toss() => {
                    tab.send(Restore { data: backup.clone().into(), is_undo: false });
                    before = if memory.disk().full { before } else { backup.clone() };
                }
                6 => {
                    let id = tab.open_game().map(|record| record.id).unwrap_or_default();
                    given_up.insert(id.seed);
                    tab.send(SaveEdit::GiveUp(id));
                }
                7 => tab.send(AppLifecycle::Suspended),
                8 => tab.send(SaveChangedElsewhere),
                9 => tab.send(SaveEdit::ChooseRules(Rules::Nudge)),
                _ => tab.play(&mut chance),
            }
            let now = memory.data();
            assert_holds(&now, &before, &given_up);
            let stored = memory.disk().text.clone().unwrap();
            assert_eq!(now.to_stored(), stored, "it needed mending, as when two games share a number");
            let scored: u32 = now.scores.iter().map(|(_, score)| score.games()).sum();
            assert_eq!(scored as usize, now.history.len());
        }
        finished += memory.data().history.len();
    }
    assert!(finished > 12, "only {finished} games ended");
}

#[test]
fn tabs_that_write_at_once_lose_no_move_and_count_each_game_once() {
    let (mut chance, memory) = (Chance::new(super::seed()), Memory::holding(&SaveData::default()));
    let mut tabs = [0, 1, 2].map(|_| Tab::on(&memory, chance.number().into()));
    // Each reads what was there before any of them wrote, and the last one wins.
    let mut at_once = |step: &mut dyn FnMut(&mut Tab, Rules)| {
        let read = memory.disk().text.clone();
        let mut written = read.clone();
        for (tab, &rules) in tabs.iter_mut().zip(Rules::ALL) {
            memory.disk().text.clone_from(&read);
            step(tab, rules);
            written = Some(memory.disk().text.clone()).filter(|text| *text != read).unwrap_or(written);
        }
        memory.disk().text = written;
        tabs.each_ref().map(|tab| tab.data().clone())
    };
    for _ in 0..60 {
        let known = at_once(&mut |tab, rules| match tab.open_game().map(|record| record.game.position()) {
            Some(position) => {
                tab.0.world_mut().write_message(Intent::Shown(position));
                tab.send(Intent::Tap(chance.pick(&position.moves()).unwrap().target));
            }
            None => tab.send(Open(format!("new/{rules}-two").parse().unwrap())),
        });
        (0..3).for_each(|_| _ = at_once(&mut |tab, _| tab.send(SaveChangedElsewhere)));
        let now = memory.data();
        known.iter().for_each(|known| assert_holds(&now, known, &BTreeSet::new()));
        let ids: Vec<GameId> = now.games().map(|record| record.id).collect();
        assert_eq!(BTreeSet::from_iter(ids.iter().map(|id| id.seed)).len(), ids.len());
        assert_eq!(
            now.scores.iter().map(|(_, score)| score.games()).sum::<u32>() as usize,
            now.history.len()
        );
    }
    assert!(memory.data().history.len() > 5);
}
