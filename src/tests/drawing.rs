//! The real renderer, drawing into an image. Without a GPU, Mesa's software driver does the work.

use std::{sync::mpsc, time::Duration};

use bevy::{
    app::Plugins,
    asset::RenderAssetUsages,
    camera::RenderTarget,
    core_pipeline::CorePipelinePlugin,
    prelude::*,
    render::{
        RenderApp,
        render_phase::ViewSortedRenderPhases,
        render_resource::{Extent3d, TextureDimension, TextureFormat},
        view::screenshot::{Screenshot, ScreenshotCaptured},
    },
    time::TimeUpdateStrategy,
    ui_render::TransparentUi,
};

use super::{memory::Memory, rig::Rig};
use crate::{
    app,
    renderer::{self, backdrop, one_pass},
    view::{
        board::PlaybackClock,
        input::{Input, InputQueue, UiRoot},
        shell::Host,
        style::{material, pipelines},
    },
};

const SIZE: UVec2 = UVec2::new(360, 640);
const FRAME: Duration = Duration::from_millis(100);
const FORMAT: TextureFormat = TextureFormat::Rgba8UnormSrgb;

struct Screen {
    app: App,
    image: Handle<Image>,
}

impl Screen {
    fn new<Marker>(address: &str, drawing: impl Plugins<Marker>) -> Self {
        let launch = Rig::start_with(&Memory::default(), |launch| {
            launch.window.resolution = SIZE.into();
            launch.host.prefers_reduced_motion = true;
            launch.options.open = address.parse().ok();
        });
        let mut app = app::build(launch, renderer::device(default()));
        app.add_plugins(drawing);
        app.finish();
        app.cleanup();
        app.update();
        let world = app.world_mut();
        let image = world.add_asset(Image::new_target_texture(SIZE.x, SIZE.y, FORMAT, None));
        let camera = world.query_filtered::<Entity, With<Camera>>().single(world).unwrap();
        world.entity_mut(camera).insert((RenderTarget::from(image.clone()), IsDefaultUiCamera));
        let mut screen = Self { app, image };
        screen.set_frame_time(FRAME);
        screen
    }

    fn of_the_game(address: &str) -> Self {
        Self::new(address, (one_pass::plugin, renderer::plugin, backdrop::plugin, pipelines::plugin))
    }

    /// A screenshot, once the game has asked for no frame for a while.
    fn look(&mut self) -> Image {
        let mut redraws = self.app.world().resource::<Messages<bevy::window::RequestRedraw>>().get_cursor();
        let mut still_frames = 0;
        while still_frames < 3 {
            self.app.update();
            let is_busy = redraws.read(self.app.world().resource()).count() > 0;
            still_frames = if is_busy { 0 } else { still_frames + 1 };
        }
        self.screenshot()
    }

    /// The next frame. Time stands still from then until it has been read back.
    fn screenshot(&mut self) -> Image {
        let (sender, receiver) = mpsc::channel();
        let send = move |shot: On<ScreenshotCaptured>| sender.send(shot.image.clone()).unwrap();
        self.app.world_mut().spawn(Screenshot::image(self.image.clone())).observe(send);
        let taken = (0..200).find_map(|_| {
            self.app.update();
            self.set_frame_time(Duration::ZERO);
            receiver.try_recv().ok()
        });
        self.set_frame_time(FRAME);
        taken.expect("no screenshot was taken")
    }

    fn set_frame_time(&mut self, time: Duration) {
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(time));
    }

    /// How many boxes, texts and pictures the last frame drew into the window.
    fn items_drawn(&self) -> usize {
        let phases = self.app.sub_app(RenderApp).world().resource::<ViewSortedRenderPhases<TransparentUi>>();
        phases.values().map(|phase| phase.items.len()).sum()
    }
}

/// A square of 40 pixels at the top of the screen, over the game.
fn square(left: f32) -> impl Bundle {
    let node = Node {
        position_type: PositionType::Absolute,
        left: px(left),
        top: px(0),
        width: px(40),
        height: px(40),
        ..default()
    };
    (node, ZIndex(1))
}

fn one_pixel(colour: Srgba) -> Image {
    Image::new_fill(
        Extent3d::default(),
        TextureDimension::D2,
        &colour.to_u8_array(),
        FORMAT,
        RenderAssetUsages::all(),
    )
}

fn has_colour(shot: &Image, x: u32, y: u32, wanted: Srgba) -> bool {
    shot.get_color_at(x, y).unwrap().to_srgba().to_vec4().distance(wanted.to_vec4()) < 0.05
}

#[test]
fn images_shadows_gradients_and_screenshots_work_and_a_box_can_cover_a_text() {
    let mut screen = Screen::of_the_game("settings");
    let world = screen.app.world_mut();
    let (red, green, blue) = (Srgba::RED, Srgba::GREEN, Srgba::BLUE);
    let image = world.add_asset(one_pixel(red));
    world.spawn((square(0.0), ImageNode::new(image).with_mode(NodeImageMode::Stretch)));
    world.spawn((square(50.0), BoxShadow::new(green.into(), px(0), px(0), px(0), px(1))));
    world.spawn((
        square(100.0),
        BackgroundGradient::from(LinearGradient::to_right(vec![blue.into(), blue.into()])),
    ));
    // These two lie over the title.
    world.spawn((square(140.0), BackgroundColor(red.into())));
    world.spawn((square(180.0), BackgroundColor(red.into())));

    let shot = screen.look();
    let is = |x, y, wanted| has_colour(&shot, x, y, wanted);
    assert!(is(20, 20, red), "the image");
    assert!(is(70, 20, green), "the shadow");
    assert!(is(120, 20, blue), "the gradient");
    assert!((141..219).all(|x| (1..39).all(|y| is(x, y, red))), "the title shows through");
}

#[test]
fn the_game_draws_the_same_without_its_departures_from_stock_bevy() {
    for address in ["home", "orbit/c4-c2-c4-d2-a1-a4-a1", "classic/4455"] {
        let ours = Screen::of_the_game(address).look().data.unwrap();
        let stock = Screen::new(address, (CorePipelinePlugin, renderer::plugin, material::plugin))
            .look()
            .data
            .unwrap();
        let differences = ours.iter().zip(&stock).filter(|(one, other)| one.abs_diff(**other) > 4).count();
        assert!(differences < ours.len() / 5000, "{differences} bytes differ at {address}");
        let orange = ours.as_chunks().0.iter().filter(|&&[red, _, blue, _]| red > 200 && blue < 100).count();
        assert!(orange > 1000, "{address} has only {orange} orange pixels");
    }
}

#[test]
fn a_spin_draws_only_what_moves_and_looks_as_if_all_were_drawn() {
    let address = "orbit/c4-c2-c4";
    let whole = Screen::new(address, (one_pass::plugin, renderer::plugin, pipelines::plugin));
    let mut screens = [Screen::of_the_game(address), whole];
    for screen in &mut screens {
        screen.app.world_mut().resource_mut::<Host>().prefers_reduced_motion = false;
        screen.look();
        screen.app.world_mut().resource_mut::<InputQueue>().push_back(Input::Activate("ahead-3".into()));
    }
    let mut frames = Vec::new();
    for frame in 0..10 {
        let [ours, whole] = screens.each_mut().map(|screen| screen.screenshot().data.unwrap());
        assert!(ours == whole, "frame {frame} differs");
        frames.push(ours);
    }
    frames.dedup();
    assert!(frames.len() > 5, "only {} frames differ from the one before", frames.len());

    let screen = &mut screens[0];
    screen.app.world_mut().resource_mut::<InputQueue>().push_back(Input::Activate("ahead-0".into()));
    screen.set_frame_time(Duration::from_millis(20));
    let items = Vec::from_iter((0..12).map(|_| (screen.app.update(), screen.items_drawn()).1));
    assert!(screen.app.world().resource::<PlaybackClock>().is_moving());
    assert!(items[4..].iter().all(|&count| count < items[0] / 2), "{items:?}");
}

#[test]
fn any_change_to_a_still_page_is_drawn() {
    let mut screen = Screen::of_the_game("settings");
    let (red, green, blue) = (Srgba::RED, Srgba::GREEN, Srgba::BLUE);
    let world = screen.app.world_mut();
    let page = world.query_filtered::<Entity, With<UiRoot>>().single(world).unwrap();
    let node = world.spawn((square(0.0), BackgroundColor(red.into()), ChildOf(page))).id();
    let image = world.add_asset(one_pixel(blue));
    let mut shows = |wanted, change: &dyn Fn(&mut World)| {
        change(screen.app.world_mut());
        let is_shown = has_colour(&screen.look(), 20, 20, wanted);
        assert_eq!(screen.items_drawn(), 1, "a still page is one copy");
        is_shown
    };
    let picture = ImageNode::new(image.clone()).with_mode(NodeImageMode::Stretch);
    let gradient = BackgroundGradient::from(LinearGradient::to_right(vec![blue.into(), blue.into()]));
    assert!(shows(red, &|_| {}));
    assert!(
        shows(green, &|world| world.get_mut::<BackgroundColor>(node).unwrap().0 = green.into()),
        "a new value"
    );
    assert!(shows(blue, &|world| _ = world.entity_mut(node).insert(gradient.clone())), "a new shader");
    assert!(shows(green, &|world| _ = world.entity_mut(node).remove::<BackgroundGradient>()), "a removal");
    assert!(shows(blue, &|world| _ = world.entity_mut(node).insert(picture.clone())), "an image");
    assert!(
        shows(red, &|world| world.resource_mut::<Assets<Image>>().insert(&image, one_pixel(red)).unwrap()),
        "its pixels"
    );
    assert!(!shows(red, &|world| _ = world.despawn(node)), "a despawn");
}

#[test]
#[cfg(debug_assertions)]
#[should_panic = "draws only UI nodes"]
fn a_sprite_is_told_that_it_would_not_be_drawn() {
    Screen::of_the_game("home").app.world_mut().spawn(Sprite::default());
}
