//! The computer as a member of a room: it reads views and sends acts, like anyone else.

use std::time::Duration;

use tokio::sync::watch;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep_until};
use wuzi_engine::Level;
use wuzi_lan::{GuestLink, Incoming, Signal};
use wuzi_problem::{Problem, Report, Task, panic_guard};
use wuzi_room::Token;
use wuzi_room::protocol::HostMessage;
use wuzi_room::wire::{Act, View};

use crate::async_engine::{AsyncEngine, Reserved};
use crate::runner::RoomHandle;

/// An instant reply would land before the eye has left one's own stone.
const PAUSE: Duration = Duration::from_millis(350);
/// A move may take this share of the time left, one in twenty.
const MOVES_TO_PLAN_FOR: u32 = 20;
/// With less time than this, the top level is only a step up from the one below it.
pub const FULL_THINK_MS: u32 = 1_000;

/// "Move now". It names a turn, so that it is neither missed by a search that starts late nor kept for the next.
#[derive(Clone, Default)]
pub(crate) struct MoveNow(watch::Sender<Option<u32>>);

impl MoveNow {
    pub(crate) fn at(&self, turn: Option<u32>) {
        self.0.send_replace(turn);
    }

    async fn is_asked(&self, turn: u32) {
        _ = self.0.subscribe().wait_for(|&asked| asked == Some(turn)).await;
    }
}

pub(crate) fn join(room: RoomHandle, token: Token, engine: AsyncEngine, move_now: MoveNow, report: Report) {
    tokio::spawn(sit(room, token, engine, move_now, report));
}

/// Takes the computer's seat at once; the future plays.
/// If the computer dies, the room is closed, so that nobody waits for its move.
pub(crate) fn sit(
    room: RoomHandle,
    token: Token,
    engine: AsyncEngine,
    move_now: MoveNow,
    report: Report,
) -> impl Future<Output = ()> {
    let (link, _) = room.connect(Some(token));
    async move {
        let played = panic_guard(Task::Computer, play(link, engine, move_now)).await;
        if let Err(problem) = played.map_err(Problem::from).flatten() {
            report(problem);
            room.close().await;
        }
    }
}

/// Plays until the link closes.
async fn play(mut link: GuestLink, engine: AsyncEngine, move_now: MoveNow) -> Result<(), Problem> {
    let mut job = None;
    // Each is dropped when the job changes, which gives up its place in the queue or stops its search.
    let mut queued: JoinSet<Result<Search, Task>> = JoinSet::new();
    let mut thoughts: JoinSet<Result<Option<Act>, Problem>> = JoinSet::new();
    loop {
        tokio::select! {
            signal = link.signal() => match signal {
                Some(Signal::Incoming(Incoming::Message(HostMessage::State(state)))) if Job::of(&state.view) != job => {
                    job = Job::of(&state.view);
                    queued = job.iter().map(|&job| queue_up(job, state.view.clone(), engine.clone())).collect();
                    thoughts = JoinSet::new();
                }
                // A room charges a clock only while its probes are answered, so a wait for a core is free.
                Some(Signal::Probe) if queued.is_empty() => link.report_alive(),
                Some(_) => {}
                None => return Ok(()),
            },
            Some(search) = queued.join_next() => {
                link.report_alive();
                thoughts.spawn(think(search.map_err(|_| Task::Computer)??, move_now.clone()));
            }
            Some(thought) = thoughts.join_next() => {
                if let Some(act) = thought.map_err(|_| Task::Computer)?? {
                    link.send(act.into());
                }
            }
        }
    }
}

/// What a view asks of the computer, and at which turn.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Job {
    AnswerDraw(u32),
    Act(u32),
}

impl Job {
    fn of(view: &View) -> Option<Job> {
        let is_watched = view.players.of(!view.you?)?.online;
        if view.may.answer {
            Some(Job::AnswerDraw(view.turn))
        } else {
            (view.may.act && is_watched).then_some(Job::Act(view.turn))
        }
    }
}

/// A job whose turn has come.
struct Search {
    job: Job,
    view: View,
    asked: Instant,
    engine: Reserved,
}

async fn queue_up(job: Job, view: View, engine: AsyncEngine) -> Result<Search, Task> {
    let asked = Instant::now();
    Ok(Search { job, view, asked, engine: engine.reserve().await? })
}

async fn think(Search { job, view, asked, engine }: Search, move_now: MoveNow) -> Result<Option<Act>, Problem> {
    let seat = view.you.and_then(|color| Some((color, view.players.of(color)?)));
    let (Ok(game), Some((color, player))) = (view.game.replay(), seat) else { return Err(Task::Computer.into()) };
    if job == Job::AnswerDraw(view.turn) {
        let accept = engine.run(move |engine| engine.accepts_draw(&game, color)).await?;
        return Ok(Some(Act::Answer { accept, turn: Some(view.turn) }));
    }
    let computer = player.computer.ok_or(Task::Computer)?;
    let millis = |ms: u32| Duration::from_millis(ms.into());
    let affordable = player.ms_left.map_or(Duration::MAX, |left| millis(left / MOVES_TO_PLAN_FOR));
    let think = engine.share_of(millis(computer.think_ms)).min(affordable);
    let pause = async {
        tokio::select! {
            () = sleep_until(asked + PAUSE.min(affordable)) => {}
            () = move_now.is_asked(view.turn) => {}
        }
    };
    let level = Level::with_gentle(computer.level).unwrap_or(Level::MAX);
    let search = engine.act_as(player.name.as_str(), game, level, think, move_now.is_asked(view.turn));
    let (action, ()) = tokio::join!(search, pause);
    Ok(action?.map(|action| Act::of(action, view.turn)))
}

#[cfg(test)]
mod tests {
    use wuzi_engine::{Config, Engine};
    use wuzi_lan::HostLink;
    use wuzi_room::Computer;
    use wuzi_room::protocol::GuestMessage;
    use wuzi_room::wire::{GameView, May, Player, Players};
    use wuzi_rules::{Color, Game, Settings};

    use super::*;

    fn computer_to_move() -> View {
        let computer = Player { computer: Some(Computer { level: 1, think_ms: 1 }), ..Player::default() };
        View {
            game: GameView::from(&Game::from_text(Settings::default(), "h8").unwrap()),
            you: Some(Color::White),
            players: Players { black: Some(Player { online: true, ..Player::default() }), white: Some(computer) },
            may: May { act: true, ..May::default() },
            ..View::default()
        }
    }

    #[tokio::test]
    async fn it_answers_no_probe_while_it_waits_for_a_core() {
        let engine = AsyncEngine::new(|| Engine::new(Config::for_this_device()), 1);
        let another_search = engine.clone().reserve().await.unwrap();
        let (mut room, link): (HostLink, _) = wuzi_lan::link_pair();
        tokio::spawn(play(link, engine, MoveNow::default()));
        room.outbox().probe();
        assert_eq!(room.receive().await, Some(Incoming::Alive));

        room.send(HostMessage::State(Box::new(computer_to_move().into())));
        (0..5).for_each(|_| room.outbox().probe());
        tokio::task::yield_now().await;
        drop(another_search);
        // One sign of life starts its clock, and none answers the five probes.
        assert_eq!(room.receive().await, Some(Incoming::Alive));
        assert!(matches!(room.receive().await, Some(Incoming::Message(GuestMessage::Act(_)))));
    }
}
