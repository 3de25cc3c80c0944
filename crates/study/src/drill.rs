//! A position to solve: a puzzle, or a bad move to try again. Any move that does the job is accepted.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use wuzi_engine::Stop;
use wuzi_learn::{Mark, OwnPuzzle, Reply, reply_to_attack, winning_move};
use wuzi_room::wire::Rejection;
use wuzi_rules::{Color, Game, Point, Position, Rule, Settings};

use crate::coach::{Appraisal, Coach, Explanation, Verdict};
use crate::diagram::Diagram;
use crate::proof::{Proof, Win};
use crate::puzzles;
use crate::screen::Screen;
use crate::searcher::Searcher;
use wuzi_problem::Problem;
use wuzi_store::Store;

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Exercise {
    Puzzle { id: String },
    Retry { retry: Retry },
}

/// The position before a bad move, and how it stood.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Retry {
    pub(crate) settings: Settings,
    pub(crate) last_move: Option<Point>,
    pub(crate) standard: Appraisal,
}

#[derive(Clone, Copy, Debug, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum DrillOrder {
    Play {
        point: Point,
    },
    Hint,
    /// Takes back one's last move, and its reply.
    TakeBack,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum DrillStage {
    ToMove,
    Checking,
    /// The last move on the board is the defence.
    Refuted,
    /// No better than the move that is being tried again.
    Flawed {
        explanation: Option<Explanation>,
    },
    /// With the verdict on a move that was tried again, or `None` for a win played out to the five.
    Solved {
        verdict: Option<Verdict>,
    },
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct DrillView {
    pub diagram: Diagram,
    pub rule: Rule,
    pub player: Color,
    /// The win to find; `None` if a good move is enough.
    pub goal: Option<Win>,
    pub stage: DrillStage,
    /// Moves made so far, by both sides.
    pub moves: usize,
    pub hint: Option<Point>,
    pub awaits_hint: bool,
}

#[derive(Clone)]
enum Goal {
    Win(Win),
    Match(Appraisal),
}

pub(crate) enum Finding {
    Hint(Option<Point>),
    Answer { reply: Option<Point>, stage: DrillStage },
}

pub(crate) struct Drill {
    store: Store,
    puzzle_id: Option<String>,
    start: Position,
    last_move: Option<Point>,
    goal: Goal,
    moves: Vec<Point>,
    stage: DrillStage,
    hint: Option<Point>,
    awaits_hint: bool,
    mark: Mark,
    searcher: Searcher<Finding>,
}

impl Retry {
    /// A five that was overlooked makes no puzzle.
    pub(crate) fn into_puzzle(self) -> Option<OwnPuzzle> {
        let win = self.standard.proof?.win();
        (win.moves > 1).then_some(OwnPuzzle { settings: self.settings, last_move: self.last_move, win })
    }
}

impl Drill {
    pub(crate) async fn open(exercise: Exercise, store: Store) -> Result<Drill, Problem> {
        let (puzzle_id, start, last_move, goal) = match exercise {
            Exercise::Puzzle { id } => {
                let task = puzzles::find(&store, &id).await?;
                let wuzi_learn::Goal::Win { win } = task.goal else { return Err(Problem::NoSuchGame) };
                (Some(id), task.position, task.history.last().copied(), Goal::Win(win))
            }
            Exercise::Retry { retry: Retry { settings, last_move, standard } } => {
                let win = standard.proof.as_ref().map(Proof::win);
                (None, Game::new(settings)?.position().clone(), last_move, win.map_or(Goal::Match(standard), Goal::Win))
            }
        };
        Ok(Drill {
            store,
            puzzle_id,
            start,
            last_move,
            goal,
            moves: Vec::new(),
            stage: DrillStage::ToMove,
            hint: None,
            awaits_hint: false,
            mark: Mark::Solved,
            searcher: Searcher::idle(),
        })
    }

    fn position(&self) -> Position {
        let mut position = self.start.clone();
        self.moves.iter().for_each(|&point| _ = position.play(point));
        position
    }

    fn enter(&mut self, stage: DrillStage) {
        (self.stage, self.hint, self.awaits_hint) = (stage, None, false);
        self.searcher.cancel();
    }

    async fn play(&mut self, point: Point) -> Result<(), Problem> {
        let makes_five = self.position().play(point).map_err(Rejection::from)?.is_some();
        self.moves.push(point);
        self.enter(if makes_five { DrillStage::Solved { verdict: None } } else { DrillStage::Checking });
        match self.puzzle_id.clone() {
            Some(id) if makes_five => puzzles::mark(&self.store, id, self.mark).await,
            _ => Ok(()),
        }
    }
}

impl Screen for Drill {
    type Order = DrillOrder;
    type Finding = Finding;
    type View = DrillView;

    async fn obey(&mut self, order: DrillOrder) -> Result<(), Problem> {
        let is_to_move = self.stage == DrillStage::ToMove;
        match order {
            DrillOrder::Play { point } if is_to_move => self.play(point).await?,
            DrillOrder::Hint if is_to_move => (self.awaits_hint, self.mark) = (self.hint.is_none(), Mark::Helped),
            DrillOrder::TakeBack => {
                self.moves.truncate(self.moves.len().saturating_sub(1) / 2 * 2);
                self.enter(DrillStage::ToMove);
            }
            DrillOrder::Play { .. } | DrillOrder::Hint => {}
        }
        Ok(())
    }

    fn search(&mut self) {
        let is_checking = self.stage == DrillStage::Checking;
        if !self.searcher.is_idle() || !(is_checking || self.awaits_hint) {
            return;
        }
        let (start, position, goal) = (self.start.clone(), self.position(), self.goal.clone());
        let played = self.moves.last().copied();
        self.searcher.start(move |stop, tell| {
            tell(match goal {
                Goal::Win(_) if is_checking => defend(&position, stop),
                Goal::Win(_) => Finding::Hint(winning_move(&position, stop)),
                Goal::Match(standard) if is_checking => compare(&start, standard, played, stop),
                Goal::Match(standard) => Finding::Hint(standard.best()),
            });
        });
    }

    fn stop_searching(&mut self) {
        self.searcher.cancel();
    }

    async fn finding(&mut self) -> Result<Finding, Problem> {
        self.searcher.finding().await
    }

    async fn learn(&mut self, finding: Finding) -> Result<(), Problem> {
        match finding {
            Finding::Hint(hint) => (self.hint, self.awaits_hint) = (hint, false),
            Finding::Answer { reply, stage } => {
                if stage == DrillStage::Refuted {
                    self.mark = Mark::Helped;
                }
                self.moves.extend(reply);
                self.enter(stage);
            }
        }
        Ok(())
    }

    fn view(&self) -> DrillView {
        let moves: Vec<_> = self.moves.iter().copied().map(Some).collect();
        let diagram = Diagram::of(&self.position(), &moves);
        DrillView {
            diagram: Diagram { last_move: diagram.last_move.or(self.last_move), ..diagram },
            rule: self.start.rule,
            player: self.start.to_move,
            goal: if let Goal::Win(win) = self.goal { Some(win) } else { None },
            stage: self.stage.clone(),
            moves: moves.len(),
            hint: self.hint,
            awaits_hint: self.awaits_hint,
        }
    }
}

fn defend(position: &Position, stop: &Stop) -> Finding {
    match reply_to_attack(position, stop) {
        Reply::Loses(reply) => Finding::Answer { reply: Some(reply), stage: DrillStage::ToMove },
        Reply::Holds(reply) => Finding::Answer { reply, stage: DrillStage::Refuted },
    }
}

fn compare(start: &Position, standard: Appraisal, played: Option<Point>, stop: &Stop) -> Finding {
    let judgement = Coach::new(stop).judge(start, standard, played);
    let stage = if judgement.verdict.is_flawed() {
        DrillStage::Flawed { explanation: judgement.explanation }
    } else {
        DrillStage::Solved { verdict: Some(judgement.verdict) }
    };
    Finding::Answer { reply: None, stage }
}
