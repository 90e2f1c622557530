//! The real renderer, drawing into an image. Without a GPU, Mesa's software driver does the work.

use std::sync::mpsc;

use bevy::{
    app::Plugins,
    asset::RenderAssetUsages,
    camera::RenderTarget,
    core_pipeline::CorePipelinePlugin,
    prelude::*,
    render::{
        render_resource::{Extent3d, TextureDimension, TextureFormat},
        view::screenshot::{Screenshot, ScreenshotCaptured},
    },
};

use super::{memory::Memory, rig::Rig};
use crate::{
    app,
    renderer::{self, one_pass},
    view::style::{material, pipelines},
};

const SIZE: UVec2 = UVec2::new(360, 640);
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
        Self { app, image }
    }

    fn of_the_game(address: &str) -> Self {
        Self::new(address, (one_pass::plugin, renderer::plugin, pipelines::plugin))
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
        let (sender, receiver) = mpsc::channel();
        let send = move |shot: On<ScreenshotCaptured>| sender.send(shot.image.clone()).unwrap();
        self.app.world_mut().spawn(Screenshot::image(self.image.clone())).observe(send);
        let taken = (0..200).find_map(|_| {
            self.app.update();
            receiver.try_recv().ok()
        });
        taken.expect("no screenshot was taken")
    }
}

/// A square of 40 pixels at the top of the screen, over the game.
fn square(left: f32) -> impl Bundle {
    let node = Node {
        position_type: PositionType::Absolute,
        left: px(left),
        width: px(40),
        height: px(40),
        ..default()
    };
    (node, ZIndex(1))
}

#[test]
fn images_shadows_gradients_and_screenshots_work_and_a_box_can_cover_a_text() {
    let mut screen = Screen::of_the_game("settings");
    let world = screen.app.world_mut();
    let (red, green, blue) = (Srgba::RED, Srgba::GREEN, Srgba::BLUE);
    let one_pixel = Extent3d::default();
    let image = Image::new_fill(
        one_pixel,
        TextureDimension::D2,
        &red.to_u8_array(),
        FORMAT,
        RenderAssetUsages::all(),
    );
    let image = world.add_asset(image);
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
    let is = |x, y, wanted: Srgba| {
        shot.get_color_at(x, y).unwrap().to_srgba().to_vec4().distance(wanted.to_vec4()) < 0.05
    };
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
#[cfg(debug_assertions)]
#[should_panic = "draws only UI nodes"]
fn a_sprite_is_told_that_it_would_not_be_drawn() {
    Screen::of_the_game("home").app.world_mut().spawn(Sprite::default());
}
