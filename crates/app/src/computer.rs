//! The computer as a member of a room: it reads views and sends acts, like anyone else.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use tokio::sync::{Semaphore, watch};
use tokio::task::JoinSet;
use wuzi_engine::{Config, Engine, Level, Stop};
use wuzi_lan::GuestEnd;
use wuzi_room::wire::{Act, FromHost, ToHost, View};
use wuzi_rules::{Action, Game};

use crate::precedence::Precedence;

/// An instant reply would land before the eye has left one's own stone.
const PAUSE: Duration = Duration::from_millis(350);
/// A move may take this share of the time left, one in twenty.
const MOVES_TO_PLAN_FOR: u32 = 20;

/// An engine that thinks off the async threads, one search at a time.
#[derive(Clone)]
pub(crate) struct Brain {
    config: Config,
    /// Made when first needed, since a game between people may never ask for a hint.
    engine: Arc<Mutex<Option<Engine>>>,
    /// Shared by brains that take turns at the processor.
    queue: Arc<Semaphore>,
    precedence: Precedence,
}

/// Stops a search whose answer nobody awaits any more.
pub(crate) struct StopOnDrop(pub(crate) Stop);

impl Drop for StopOnDrop {
    fn drop(&mut self) {
        self.0.stop();
    }
}

impl Brain {
    pub(crate) fn new(config: Config, queue: Arc<Semaphore>) -> Brain {
        Brain { config, engine: Arc::default(), queue, precedence: Precedence::default() }
    }

    pub(crate) fn for_this_device(precedence: Precedence) -> Brain {
        Brain { precedence, ..Brain::new(Config::for_this_device(), Arc::new(Semaphore::new(1))) }
    }

    /// Dropping the future stops the search; `hurry` ends it with the best found so far.
    pub(crate) async fn act(self, game: Game, level: Level, think: Duration, hurry: impl Future) -> Option<Action> {
        let stop = StopOnDrop(Stop::default());
        let flag = stop.0.clone();
        let mut search = std::pin::pin!(self.run(move |engine| engine.act(&game, level, think, &flag)));
        tokio::select! {
            action = &mut search => return action?,
            _ = hurry => stop.0.stop(),
        }
        search.await?
    }

    async fn run<T: Send + 'static>(self, work: impl FnOnce(&mut Engine) -> T + Send + 'static) -> Option<T> {
        let turn = self.queue.acquire_owned().await.ok()?;
        let task = tokio::task::spawn_blocking(move || {
            let _held = (turn, self.precedence.claim());
            let mut engine = self.engine.lock().unwrap_or_else(PoisonError::into_inner);
            work(engine.get_or_insert_with(|| Engine::new(self.config)))
        });
        task.await.ok()
    }
}

/// "Move now". It names a turn, so that it is neither missed by a search that starts late nor kept for the next.
#[derive(Clone, Default)]
pub(crate) struct Hurry(watch::Sender<Option<u32>>);

impl Hurry {
    pub(crate) fn at(&self, turn: Option<u32>) {
        self.0.send_replace(turn);
    }

    async fn is_asked(&self, turn: u32) {
        _ = self.0.subscribe().wait_for(|&asked| asked == Some(turn)).await;
    }
}

/// Plays until the link closes.
pub(crate) async fn play(mut link: GuestEnd, brain: Brain, hurry: Hurry) {
    let mut thoughts: JoinSet<Option<Act>> = JoinSet::new();
    let mut task = None;
    loop {
        tokio::select! {
            message = link.message() => match message {
                Some(FromHost::State(view)) if Task::of(&view) != task => {
                    task = Task::of(&view);
                    // Dropping the old set stops its search.
                    thoughts = task.iter().map(|&task| think(task, view.clone(), brain.clone(), hurry.clone())).collect();
                }
                Some(_) => {}
                None => return,
            },
            Some(Ok(Some(act))) = thoughts.join_next() => link.send(ToHost::Act(act)),
        }
    }
}

/// What a view asks of the computer, and at which turn.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Task {
    AnswerDraw(u32),
    Act(u32),
}

impl Task {
    fn of(view: &View) -> Option<Task> {
        let is_watched = view.players.of(!view.you?)?.online;
        if view.may.answer {
            Some(Task::AnswerDraw(view.turn))
        } else {
            (view.may.act && is_watched).then_some(Task::Act(view.turn))
        }
    }
}

async fn think(task: Task, view: Box<View>, brain: Brain, hurry: Hurry) -> Option<Act> {
    let (game, color) = (view.game.replay().ok()?, view.you?);
    if task == Task::AnswerDraw(view.turn) {
        let accept = brain.run(move |engine| engine.accepts_draw(&game, color)).await?;
        return Some(Act::Answer { accept, turn: Some(view.turn) });
    }
    let player = view.players.of(color)?;
    let computer = player.computer?;
    let millis = |ms: u32| Duration::from_millis(ms.into());
    let think =
        millis(computer.think_ms).min(player.ms_left.map_or(Duration::MAX, |left| millis(left / MOVES_TO_PLAN_FOR)));
    let pause = async {
        tokio::select! {
            () = tokio::time::sleep(PAUSE.min(think)) => {}
            () = hurry.is_asked(view.turn) => {}
        }
    };
    let level = Level::new(computer.level).unwrap_or(Level::MAX);
    let (action, ()) = tokio::join!(brain.act(game, level, think, hurry.is_asked(view.turn)), pause);
    Some(Act::of(action?, view.turn))
}

#[cfg(test)]
mod tests {
    use wuzi_rules::Settings;

    use super::*;

    #[tokio::test]
    async fn a_search_for_a_move_holds_study_back_until_it_is_dropped() {
        let precedence = Precedence::default();
        let mut claims = precedence.claims();
        let game = Game::from_text(Settings::default(), "h8 i9 j7").unwrap();
        let search = Brain::for_this_device(precedence.clone()).act(
            game,
            Level::MAX,
            Duration::from_secs(600),
            std::future::pending::<()>(),
        );
        let search = tokio::spawn(search);
        let patience = Duration::from_secs(60);
        assert!(tokio::time::timeout(patience, claims.wait_for(|&claims| claims == 1)).await.is_ok());
        search.abort();
        assert!(tokio::time::timeout(patience, claims.wait_for(|&claims| claims == 0)).await.is_ok());
    }
}
