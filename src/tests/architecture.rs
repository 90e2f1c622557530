//! Who may write what, and in which order, from the access that the systems declare.

use bevy::{ecs::schedule::ScheduleLabel, prelude::*};

use super::{memory::Memory, rig::Rig};

/// One of the game's own systems.
struct OurSystem {
    /// Its path within the crate, such as `play::placement::place`.
    name: String,
    /// The paths of the game's own types that it may read, and those that it may write.
    reads: Vec<String>,
    writes: Vec<String>,
}

fn ours(name: impl ToString) -> Option<String> {
    let name = name.to_string();
    name.trim_start_matches("Pipe(").strip_prefix("orbita::").map(String::from)
}

/// The app's world, and its schedules apart from it.
fn world_and_schedules() -> (World, Vec<Schedule>) {
    let mut world = std::mem::take(Rig::app(&Memory::default(), |_| {}).world_mut());
    let labels = [First.intern(), Startup.intern(), Update.intern(), PostUpdate.intern(), Last.intern()];
    let schedules = labels.map(|label| world.resource_mut::<Schedules>().remove(label).unwrap()).into();
    (world, schedules)
}

fn our_systems() -> Vec<OurSystem> {
    let ((mut world, mut schedules), mut found) = (world_and_schedules(), Vec::new());
    for systems in schedules.iter_mut().map(|schedule| &mut schedule.graph_mut().systems) {
        for key in Vec::from_iter(systems.iter().map(|(key, ..)| key)) {
            let Some(name) = ours(systems[key].name()) else { continue };
            let access = systems[key].initialize(&mut world).combined_access().clone();
            let types = || world.components().iter_registered();
            let reads = types()
                .filter(|info| access.has_read(info.id()))
                .filter_map(|info| ours(info.name()))
                .collect();
            let writes = types()
                .filter(|info| access.has_write(info.id()))
                .filter_map(|info| ours(info.name()))
                .collect();
            found.push(OurSystem { name, reads, writes });
        }
    }
    found
}

#[test]
fn only_play_writes_the_save_the_tables_and_the_activities() {
    let (mut seen, systems) = (Vec::new(), our_systems());
    for OurSystem { name, writes, .. } in &systems {
        for written in writes.iter().filter(|written| written.starts_with("play::")) {
            assert!(name.starts_with("play::"), "{name} writes {written}");
            seen.push(written.rsplit("::").next().unwrap());
        }
    }
    assert!(["Save", "Table", "Match", "Review"].iter().all(|name| seen.contains(name)), "{seen:?}");
}

#[test]
fn an_activity_is_written_by_its_own_module_alone() {
    let module = |path: &str| Some(path.strip_prefix("play::activities::")?.split("::").next()?.to_owned());
    for OurSystem { name, writes, .. } in our_systems() {
        // `open` draws from the matches' generator when it starts one.
        for written in
            writes.iter().filter(|written| module(written).is_some() && !written.ends_with("GameRng"))
        {
            assert_eq!(module(&name), module(written), "{name} writes {written}");
        }
    }
}

#[test]
fn the_board_reads_no_save_and_no_activity() {
    let mut systems = our_systems();
    systems.retain(|system| system.name.starts_with("view::board::"));
    assert!(systems.len() > 5);
    for OurSystem { name, reads, .. } in systems {
        assert!(!reads.iter().any(|read| read.starts_with("play::")), "{name} reads {reads:?}");
    }
}

/// What a run condition or a system of the game's may read, by the names of the types.
fn reads_of<Out: 'static, Marker>(system: impl IntoSystem<(), Out, Marker>) -> Vec<String> {
    let mut world = World::new();
    let access = IntoSystem::into_system(system).initialize(&mut world).combined_access().clone();
    let types = world.components().iter_registered().filter(|info| access.has_read(info.id()));
    types.filter_map(|info| ours(info.name())).collect()
}

#[test]
fn the_screens_run_when_anything_that_they_read_has_changed() {
    let watched = reads_of(crate::view::screens::has_changed);
    let mut screens = our_systems();
    screens.retain(|system| system.writes.contains(&"view::page::Page".into()));
    assert!(screens.len() > 20);
    for OurSystem { name, reads, writes } in screens {
        for read in reads.iter().filter(|read| !writes.contains(read)) {
            assert!(watched.contains(read), "{name} reads {read}: add that to view::screens::has_changed");
        }
    }
}

#[test]
fn the_mirror_runs_when_anything_that_it_reads_has_changed() {
    let mut unwatched = reads_of(crate::platform::mirror::describe);
    unwatched.retain(|read| !reads_of(crate::platform::mirror::has_changed).contains(read));
    // Its one figure is for the benchmark, and goes out with the next change.
    assert_eq!(unwatched, ["play::tasks::EngineTasks"]);
}

#[test]
fn no_two_of_our_systems_run_in_an_order_that_matters_and_is_left_open() {
    let (mut world, schedules) = world_and_schedules();
    let mut ambiguities = Vec::new();
    for mut schedule in schedules {
        schedule.initialize(&mut world).unwrap();
        let name = |wanted| ours(schedule.systems().unwrap().find(|&(key, _)| key == wanted)?.1.name());
        for (one, other, ids) in schedule.graph().conflicting_systems().iter() {
            if let (Some(one), Some(other)) = (name(*one), name(*other)) {
                let over: Vec<_> = ids.iter().filter_map(|&id| world.components().get_name(id)).collect();
                ambiguities.push(format!("{one} and {other}, over {over:?}"));
            }
        }
    }
    assert!(ambiguities.is_empty(), "{}", ambiguities.join("\n"));
}
