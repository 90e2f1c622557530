//! An app to play with.

use std::time::{Duration, Instant};

use bevy::{
    camera::RenderTargetInfo,
    ecs::schedule::{ScheduleLabel, SingleThreadedExecutor},
    input::{
        ButtonState,
        keyboard::{Key, KeyboardInput},
        touch::TouchPhase,
    },
    prelude::*,
    time::TimeUpdateStrategy,
    window::{RequestRedraw, WindowEvent},
};

use super::memory::Memory;
use crate::{
    app::{self, Launch},
    engine::{Game, Rules},
    model::{Record, Seat},
    platform::native::clipboard::text_of,
    play::{EngineTasks, Front, Save, Table},
    view::{
        board::{Mark, Playback, PlaybackClock},
        input::{AccessibleText, Input, InputQueue, Item, UiSnapshot},
        page::{Page, Phase},
        shell::{Action, Delivery, Host, LaunchOptions, Navigation, Reply, Request},
        style::{Art, plain},
    },
};

const FRAME: Duration = Duration::from_millis(50);

/// The longest that anything moves is "Show me" over a whole game of Classic.
const MOST_FRAMES: u32 = 3000;

/// The time after which thinking counts as stuck. No search in a test comes near it.
const LONGEST_WAIT: Duration = Duration::from_secs(60);

pub struct Rig {
    pub app: App,
    pub memory: Memory,
    pub window: Entity,
    /// The last request that a test has taken, or left, and that handed a text over.
    outgoing: Option<Request>,
}

/// The messages of one kind since a test last took them. They are read as any system reads them, so
/// they last as long as in the real app.
#[derive(Resource)]
struct Overheard<M>(Vec<M>);

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct AfterFrame;

impl Rig {
    pub fn new() -> Self {
        Self::on(&Memory::default())
    }

    pub fn on(memory: &Memory) -> Self {
        Self::launch(memory, |_| {})
    }

    /// The app, already back in the saved game.
    pub fn resuming(game: Game, opponent: Seat) -> Self {
        let mut rig = Self::on(&Memory::with_game(game, opponent));
        rig.click("resume");
        rig
    }

    /// The app in a saved game between two players.
    pub fn friends(rules: Rules, moves: &str) -> Self {
        Self::resuming(Game::parse(rules, moves).unwrap(), Seat::Local)
    }

    /// What a platform would start the app with.
    pub fn start_with(memory: &Memory, adjust: impl FnOnce(&mut Launch)) -> Launch {
        let mut launch = Launch {
            window: Window::default(),
            save: Save::open(Ok(memory.clone())),
            seed: 7,
            host: Host::default(),
            options: LaunchOptions::default(),
            tasks: EngineTasks::default(),
        };
        adjust(&mut launch);
        launch
    }

    /// The app before its first frame, without an event loop or a GPU.
    pub fn app(memory: &Memory, adjust: impl FnOnce(&mut Launch)) -> App {
        app::build(Self::start_with(memory, adjust), |app: &mut App| {
            // As the renderer does.
            let (sender, receiver) = bevy::time::create_time_channels();
            let send_time = move || _ = sender.0.try_send(Instant::now());
            app.insert_resource(receiver).add_systems(Last, send_time);
        })
    }

    pub fn launch(memory: &Memory, adjust: impl FnOnce(&mut Launch)) -> Self {
        let mut app = Self::app(memory, adjust);
        app.insert_resource(TimeUpdateStrategy::ManualDuration(FRAME));
        app.init_schedule(AfterFrame);
        // Handing tiny systems between threads would take longer than running them.
        for (_, schedule) in app.world_mut().resource_mut::<Schedules>().iter_mut() {
            schedule.set_executor(SingleThreadedExecutor::new());
        }
        app.finish();
        app.update();
        let window = app.world_mut().query_filtered::<Entity, With<Window>>().single(app.world()).unwrap();
        let mut rig = Self { app, memory: memory.clone(), window, outgoing: None };
        rig.listen::<Request>();
        rig.listen::<RequestRedraw>();
        rig.resize(390.0, 844.0);
        rig.settle();
        rig
    }

    pub fn get<R: Resource>(&self) -> &R {
        self.app.world().resource()
    }

    /// A component of the activity in front, if that has one.
    pub fn try_front<C: Component>(&self) -> Option<&C> {
        let world = self.app.world();
        world.get(world.try_query_filtered::<Entity, With<Front>>()?.single(world).ok()?)
    }

    #[track_caller]
    pub fn front<C: Component>(&self) -> &C {
        self.try_front().unwrap_or_else(|| panic!("no {} at {}", std::any::type_name::<C>(), self.address()))
    }

    /// Keeps the messages of that kind from now on, for [`Self::take`].
    pub fn listen<M: Message + Clone>(&mut self) {
        let keep = |mut messages: MessageReader<M>, mut kept: ResMut<Overheard<M>>| {
            kept.0.extend(messages.read().cloned())
        };
        self.app.insert_resource(Overheard::<M>(Vec::new())).add_systems(AfterFrame, keep);
    }

    pub fn take<M: Message>(&mut self) -> Vec<M> {
        std::mem::take(&mut self.app.world_mut().resource_mut::<Overheard<M>>().0)
    }

    /// Does what a control with that action would, in the next frame.
    pub fn act(&mut self, action: impl Into<Action>) {
        action.into().take(self.app.world_mut());
    }

    pub fn resize(&mut self, width: f32, height: f32) {
        let world = self.app.world_mut();
        world.get_mut::<Window>(self.window).unwrap().resolution.set(width, height);
        // What the renderer would work out.
        let target =
            RenderTargetInfo { physical_size: Vec2::new(width, height).as_uvec2(), scale_factor: 1.0 };
        world.query::<&mut Camera>().single_mut(world).unwrap().computed.target_info = Some(target);
    }

    /// Runs one frame. Returns whether it asked for another.
    pub fn frame(&mut self) -> bool {
        self.app.update();
        self.app.world_mut().run_schedule(AfterFrame);
        !self.take::<RequestRedraw>().is_empty()
    }

    /// Runs for as long as the game asks for frames, as the event loop would.
    pub fn settle(&mut self) {
        assert!(
            (0..MOST_FRAMES).any(|_| {
                self.await_tasks();
                !self.frame()
            }),
            "the game never comes to rest: {}",
            self.text()
        );
    }

    /// Gives the thinking threads time, without time passing in the game.
    pub fn await_tasks(&mut self) {
        self.set_frame_time(Duration::ZERO);
        let began = Instant::now();
        while self.get::<EngineTasks>().is_busy() {
            assert!(began.elapsed() < LONGEST_WAIT, "the thinking never ends: {}", self.text());
            std::thread::sleep(Duration::from_micros(200));
            self.frame();
        }
        self.set_frame_time(FRAME);
    }

    pub fn set_frame_time(&mut self, time: Duration) {
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(time));
    }

    pub fn send(&mut self, event: impl Into<WindowEvent>) {
        self.app.world_mut().write_message(event.into());
    }

    pub fn touch(&mut self, phase: TouchPhase, position: Vec2) {
        self.touch_with(1, phase, position);
    }

    /// The same, with the finger of that number.
    pub fn touch_with(&mut self, id: u64, phase: TouchPhase, position: Vec2) {
        let touch = TouchInput { phase, position, window: self.window, force: None, id };
        self.app.world_mut().write_message(touch);
        self.send(touch);
    }

    pub fn hover(&mut self, position: Vec2) {
        self.send(CursorMoved { window: self.window, position, delta: None });
    }

    pub fn mouse(&mut self, button: MouseButton, state: ButtonState) {
        self.send(bevy::input::mouse::MouseButtonInput { button, state, window: self.window });
    }

    /// A whole tap within the next frame.
    pub fn tap_at(&mut self, position: Vec2) {
        self.touch(TouchPhase::Started, position);
        self.touch(TouchPhase::Ended, position);
    }

    #[track_caller]
    pub fn place_of(&self, id: &str) -> Vec2 {
        let placed =
            self.get::<UiSnapshot>().find(id).unwrap_or_else(|| panic!("no {id} in: {}", self.text()));
        assert!(!placed.visible().is_empty(), "{id} is out of view");
        placed.visible().center()
    }

    /// Taps a control after a human pause, and waits for all that follows.
    #[track_caller]
    pub fn click(&mut self, id: &str) {
        self.pause();
        self.tap_at(self.place_of(id));
        self.settle();
    }

    /// Clicks each of those controls, which have spaces between them.
    #[track_caller]
    pub fn click_through(&mut self, ids: &str) {
        for id in ids.split(' ') {
            self.click(id);
        }
    }

    /// Presses a control as a screen reader would, in view or not.
    #[track_caller]
    pub fn activate(&mut self, id: &str) {
        assert!(self.can(id), "no {id} in {}", self.text());
        self.app.world_mut().resource_mut::<InputQueue>().push_back(Input::Activate(id.into()));
        self.settle();
    }

    /// Whether the control is there, and does something.
    pub fn can(&self, id: &str) -> bool {
        self.get::<UiSnapshot>().find(id).is_some_and(|placed| placed.item.is_enabled())
    }

    pub fn pause(&mut self) {
        self.set_frame_time(Duration::from_secs(1));
        self.frame();
        self.set_frame_time(FRAME);
    }

    pub fn key_event(&mut self, logical_key: Key, state: ButtonState, repeat: bool) {
        self.send(KeyboardInput {
            key_code: KeyCode::F35,
            logical_key,
            state,
            text: None,
            repeat,
            window: self.window,
        });
    }

    pub fn key(&mut self, key: Key) {
        self.key_event(key.clone(), ButtonState::Pressed, false);
        self.key_event(key, ButtonState::Released, false);
    }

    /// Types it all within the next frame.
    pub fn type_in(&mut self, text: &str) {
        text.chars().for_each(|typed| self.key(Key::Character(typed.to_string().into())));
    }

    pub fn paste(&mut self, text: &str) {
        self.reply(Reply::Link(text.into()));
    }

    pub fn reply(&mut self, reply: Reply) {
        self.app.world_mut().write_message(reply);
        self.settle();
    }

    pub fn address(&self) -> String {
        self.get::<Navigation>().current().to_string()
    }

    pub fn marks(&self) -> &[Mark] {
        &self.get::<Page>().board.as_ref().unwrap().marks
    }

    /// Presses, moves and lets go after a human pause, and waits for all that follows.
    pub fn drag(&mut self, from: Vec2, to: Vec2) {
        self.pause();
        self.touch(TouchPhase::Started, from);
        self.touch(TouchPhase::Moved, to);
        self.touch(TouchPhase::Ended, to);
        self.settle();
    }

    pub fn play(&mut self, mv: &str) {
        self.type_in(mv);
        self.settle();
    }

    /// Plays any legal moves until the game is over.
    pub fn play_out(&mut self) {
        while let Some(mv) = self.game().position().moves().last() {
            assert_eq!(self.phase(), Phase::Turn);
            self.play(&mv.to_string());
        }
    }

    /// What the game has asked of the platform since the last call.
    pub fn requests(&mut self) -> Vec<Request> {
        let requests = self.take::<Request>();
        self.outgoing =
            requests.iter().rfind(|request| text_of(request).is_some()).cloned().or(self.outgoing.take());
        requests
    }

    /// Answers the last request that handed a text over.
    pub fn deliver(&mut self, delivery: Delivery) {
        self.requests();
        self.reply(Reply::Delivered(self.outgoing.clone().expect("nothing was handed over"), delivery));
    }

    pub fn record(&self) -> Record {
        self.front::<Table>().record.clone()
    }

    pub fn game(&self) -> Game {
        self.record().game
    }

    /// Whether something on the board moves, or is about to.
    pub fn is_moving(&self) -> bool {
        self.get::<Playback>().is_playing() || self.get::<PlaybackClock>().is_moving()
    }

    pub fn phase(&self) -> Phase {
        self.get::<Page>().phase
    }

    pub fn has(&self, id: &str) -> bool {
        self.get::<UiSnapshot>().find(id).is_some()
    }

    /// All that a screen reader would say.
    pub fn text(&self) -> String {
        let words = self.get::<UiSnapshot>().0.iter().map(|placed| match &placed.item {
            Item::Control(control) => control.label.as_str(),
            Item::Text(AccessibleText { text, .. }) => text,
        });
        plain(&words.collect::<Vec<_>>().join(" | "))
    }

    /// All the words that are drawn.
    pub fn drawn(&self) -> Vec<String> {
        let world = self.app.world();
        world.try_query::<&Text>().unwrap().iter(world).map(|text| plain(&text.0)).collect()
    }

    #[track_caller]
    pub fn says(&self, phrase: &str) {
        assert!(self.text().contains(phrase), "{phrase:?} is not in: {}", self.text());
    }

    pub fn pictures(&mut self) -> Vec<Art> {
        let world = self.app.world_mut();
        world.query::<&Art>().iter(world).copied().collect()
    }
}
