//! Tests of background jobs: cancelling, panics, priorities and the order of file tasks.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::JobPriority::{Background, Files, Foreground, Immediate};
use super::*;
use crate::game::platform::{storage, wake};
use crate::store::{MemoryFileSystem, Store};

/// The output of a [`TestRequest`].
#[derive(Component, Event, Debug, PartialEq, Serialize, Deserialize)]
struct Word(String);

#[derive(Serialize, Deserialize)]
enum TestRequest {
    Say(String),
    Panic,
    /// Reports some progress, and then runs until it is cancelled.
    RunUntilCancelled,
}

impl JobRequest for TestRequest {
    type Output = Word;

    fn run(self, context: &JobContext) -> Word {
        match self {
            Self::Say(word) => Word(word),
            Self::Panic => panic!("a bug"),
            Self::RunUntilCancelled => {
                context.set_progress(0.5);
                while !context.cancel.is_cancelled() {
                    std::thread::sleep(Duration::from_millis(1));
                }
                Word("out of date".into())
            }
        }
    }
}

impl FileRequest for TestRequest {
    type Output = Word;

    fn run(self, context: &FileContext) -> Word {
        JobRequest::run(self, &JobContext::new(context.cancel.clone(), &|_| {}))
    }
}

fn new_app() -> App {
    let mut app = App::new();
    app.add_plugins((TaskPoolPlugin::default(), wake::plugin, plugin));
    app.add_message::<bevy::window::RequestRedraw>();
    storage::open_store(
        &mut app,
        &Store::new(Arc::new(MemoryFileSystem::default()), std::path::PathBuf::from("data")),
    );
    app
}

fn spawn_job(app: &mut App, priority: JobPriority, request: TestRequest) -> Entity {
    app.world_mut().spawn(Job::new(priority, request)).id()
}

/// Waits until all threads have finished, and then runs a frame in which their outputs arrive.
fn finish_jobs(app: &mut App) {
    while app.world().resource::<WorldSender>().is_in_use() {
        std::thread::yield_now();
    }
    app.update();
}

#[test]
fn a_job_ends_with_its_entity_and_one_that_is_replaced_delivers_nothing() {
    let mut app = new_app();
    let [despawned, replaced] = [Foreground, Background].map(|priority| {
        let entity = spawn_job(&mut app, priority, TestRequest::RunUntilCancelled);
        while app.world().get::<Job<Word>>(entity).unwrap().progress() == 0.0 {
            std::thread::yield_now();
        }
        entity
    });
    app.world_mut().despawn(despawned);
    app.world_mut().entity_mut(replaced).insert(Job::new(Immediate, TestRequest::Say("new".into())));
    finish_jobs(&mut app);
    assert_eq!(app.world().get::<Word>(replaced), Some(&Word("new".into())));
    assert!(app.world().get::<Job<Word>>(replaced).is_none());
}

#[test]
fn later_jobs_still_run_after_one_has_panicked() {
    for priority in [Immediate, Foreground, Files, Background] {
        let mut app = new_app();
        let faulty = spawn_job(&mut app, priority, TestRequest::Panic);
        let later = spawn_job(&mut app, priority, TestRequest::Say("later".into()));
        finish_jobs(&mut app);
        assert_eq!(app.world().get::<Word>(later), Some(&Word("later".into())), "{priority:?}");
        assert!(app.world().get::<Job<Word>>(faulty).unwrap().has_panicked());
    }
}

#[test]
fn a_foreground_job_does_not_wait_for_background_jobs() {
    let mut app = new_app();
    let background = [(); 20].map(|()| spawn_job(&mut app, Background, TestRequest::RunUntilCancelled));
    let awaited = spawn_job(&mut app, Foreground, TestRequest::Say("first".into()));
    while app.world().get::<Word>(awaited).is_none() {
        app.update();
    }
    assert!(background.iter().all(|&entity| app.world().get::<Job<Word>>(entity).is_some()));
}

#[test]
fn file_tasks_end_in_order_and_a_panic_does_not_block_input() {
    #[derive(Resource, Default)]
    struct Heard(Vec<String>);

    let mut app = new_app();
    app.init_resource::<Heard>()
        .add_observer(|word: On<Word>, mut heard: ResMut<Heard>| heard.0.push(word.0.clone()));
    for request in [TestRequest::Say("first".into()), TestRequest::Panic, TestRequest::Say("second".into())] {
        file_task(request)(app.world_mut());
    }
    assert!(!app.world_mut().run_system_cached(no_file_task_is_running).unwrap());
    finish_jobs(&mut app);
    assert_eq!(app.world().resource::<Heard>().0, ["first", "second"]);
    assert!(app.world_mut().run_system_cached(no_file_task_is_running).unwrap());
}
