//! Study, the coach and puzzles, driven as the window drives them.

mod analysis;
mod boards;
mod coach;
mod drills;
mod editing;
mod insight;
mod late_store;
mod practice;
mod proofs;
mod searches;

use std::ops::ControlFlow;
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use tempfile::TempDir;
use tokio::runtime::Runtime;
use tokio::sync::watch;
use wuzi_library::{ImportReport, Library};
use wuzi_problem::Problem;
use wuzi_record::Record;
use wuzi_record::files::ReadOptions;
use wuzi_rules::{Game, Point, Settings, Size};
use wuzi_store::Store;
use wuzi_study::{DrillView, Exercise, Screens, StudyOrder, StudyView, Subject, Update};

const STUDY: u32 = 1;
const DRILL: u32 = 2;

struct Window {
    screens: Screens,
    store: Store,
    is_paused: watch::Sender<bool>,
    runtime: Runtime,
    _folder: TempDir,
}

struct Screen<View>(Receiver<Update<View>>);

fn at(name: &str) -> Point {
    Point::parse(name, Size::STANDARD).unwrap()
}

fn record(settings: Settings, actions: &str) -> Record {
    Record::from_game(&Game::from_text(settings, actions).unwrap())
}

impl Window {
    fn new() -> Window {
        let folder = tempfile::tempdir().unwrap();
        Window::with_store(Store::open(folder.path()).unwrap().0, folder)
    }

    fn with_store(store: Store, folder: TempDir) -> Window {
        let (runtime, is_paused) = (Runtime::new().unwrap(), watch::Sender::new(false));
        let screens = Screens::new(runtime.handle().clone(), store.clone(), is_paused.subscribe());
        Window { screens, store, is_paused, runtime, _folder: folder }
    }

    /// With one game, `played`, in which the user had Black against the computer.
    fn having_played(moves: &str) -> Window {
        let window = Window::new();
        let sgf = record(Settings::default(), moves).to_sgf();
        let sgf = sgf.replace("SZ[", "WZID[played]WZT[1000]WZB[own]WZW[2]SZ[");
        let (options, mut report) = (ReadOptions::default(), ImportReport::default());
        window.library().import(sgf.as_bytes(), &options, &mut report, |_, _| ControlFlow::Continue(())).unwrap();
        window
    }

    fn library(&self) -> Library {
        Library::new(self.store.clone())
    }

    fn stored(&self, game_id: &str) -> Record {
        self.runtime.block_on(self.library().load(game_id.to_owned())).unwrap().record
    }

    fn open(&self, subject: Subject) -> Screen<StudyView> {
        let (sender, updates) = channel();
        self.screens.open_study(STUDY, subject, move |update| _ = sender.send(update));
        Screen(updates)
    }

    fn open_game(&self) -> Screen<StudyView> {
        self.open(Subject::Game { game_id: "played".to_owned() })
    }

    fn open_drill(&self, exercise: Exercise) -> Screen<DrillView> {
        let (sender, updates) = channel();
        self.screens.open_drill(DRILL, exercise, move |update| _ = sender.send(update));
        Screen(updates)
    }

    fn send(&self, orders: impl IntoIterator<Item = StudyOrder>) {
        orders.into_iter().for_each(|order| self.screens.study(STUDY, order));
    }

    fn play(&self, points: &str) {
        self.send(points.split(' ').map(|name| StudyOrder::Play { point: at(name) }));
    }
}

impl<View> Screen<View> {
    fn updates(&self) -> impl Iterator<Item = Update<View>> {
        std::iter::repeat_with(|| self.0.recv_timeout(Duration::from_secs(120)).expect("the screen fell silent"))
    }

    #[track_caller]
    fn see(&self, is_wanted: impl Fn(&View) -> bool) -> View {
        let mut views = self.updates().map(|update| match update {
            Update::View(view) => view,
            Update::Problem(problem) => panic!("{problem}"),
        });
        views.find(is_wanted).unwrap()
    }

    fn problem(&self) -> Problem {
        self.updates()
            .find_map(|update| if let Update::Problem(problem) = update { Some(problem) } else { None })
            .unwrap()
    }
}

fn is_reviewed(view: &StudyView) -> bool {
    view.review.as_ref().is_some_and(|review| review.moves.len() == review.total)
}
