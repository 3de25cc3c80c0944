//! One task as it is being solved: its moves, its stage, and the searches that judge them.

use wuzi_engine::Stop;
use wuzi_learn::proof::{Proof, passed};
use wuzi_learn::{Goal, Made, Reply, Target, Task, reply_to_attack, winning_move};
use wuzi_problem::Problem;
use wuzi_room::wire::Rejection;
use wuzi_rules::{Color, Illegal, Point, Position};

use super::view::{PracticeStage, Shown};
use crate::coach::{Holding, allowed_win, missed_win};
use crate::diagram::Diagram;

const NODES: u64 = 300_000;

#[derive(Clone)]
pub(super) struct Board {
    pub(super) task: Task,
    pub(super) moves: Vec<Point>,
    pub(super) stage: PracticeStage,
    pub(super) made: Option<Made>,
    pub(super) picked: Option<Point>,
    pub(super) hint: Option<Point>,
    /// What the next search is for.
    pub(super) question: Option<Question>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Question {
    LastMove,
    Hint,
    Solution,
}

pub(crate) enum Answer {
    Hint(Option<Point>),
    Stage { reply: Option<Point>, stage: Box<PracticeStage> },
}

impl Board {
    pub(super) fn new(task: Task) -> Board {
        let stage = PracticeStage::ToMove;
        Board { task, moves: Vec::new(), stage, made: None, picked: None, hint: None, question: None }
    }

    pub(super) fn play(&mut self, point: Point) -> Result<(), Problem> {
        let (before, goal) = (self.position(), self.task.goal);
        let points_only = goal == Goal::Find { target: Target::Forbidden };
        let is_five = match before.clone().play(point) {
            Err(Illegal::Forbidden(_)) if points_only => false,
            played => played.map_err(Rejection::from)?.is_some(),
        };
        if points_only {
            self.picked = Some(point);
        } else {
            self.moves.push(point);
            self.made = Made::by(&before, point);
        }
        let also = self.task.answers.iter().copied().filter(|&answer| answer != point).collect();
        self.enter(match goal {
            Goal::Win { .. } if is_five => PracticeStage::Solved { also: Vec::new() },
            // Another four may still win, but seeing the five is the whole task.
            Goal::Win { win } if win.moves == 1 => PracticeStage::Wrong { why: None },
            Goal::Win { .. } => PracticeStage::Checking,
            _ if self.task.answers.contains(&point) => PracticeStage::Solved { also },
            Goal::Defend => PracticeStage::Checking,
            Goal::Find { .. } => PracticeStage::Wrong { why: None },
        });
        Ok(())
    }

    /// Back to before the player's last move.
    pub(super) fn take_back(&mut self) {
        self.moves.truncate(self.moves.len().saturating_sub(1) / 2 * 2);
        (self.made, self.picked) = (None, None);
        self.enter(PracticeStage::ToMove);
    }

    pub(super) fn reveal(&mut self) {
        if self.stage != PracticeStage::ToMove {
            self.take_back();
        }
        self.enter(PracticeStage::Checking);
        (self.made, self.question) = (None, Some(Question::Solution));
    }

    pub(super) fn enter(&mut self, stage: PracticeStage) {
        self.question = (stage == PracticeStage::Checking).then_some(Question::LastMove);
        (self.stage, self.hint) = (stage, None);
    }

    /// Blocks.
    pub(super) fn answer(&self, question: Question, stop: &Stop) -> Answer {
        let (position, is_win) = (self.position(), matches!(self.task.goal, Goal::Win { .. }));
        let shown = |(explanation, insight)| Shown { explanation, insight };
        let (reply, stage) = match question {
            Question::Hint if is_win => return Answer::Hint(winning_move(&position, stop)),
            Question::Hint => return Answer::Hint(self.task.answers.first().copied()),
            Question::Solution if is_win => {
                let win = Proof::find_any(&position, NODES, stop).map(|proof| shown(missed_win(&position, &proof)));
                let first = win.as_ref().map_or_else(|| winning_move(&position, stop), |win| win.insight.key_point);
                (None, PracticeStage::Revealed { answers: first.into_iter().collect(), win })
            }
            Question::Solution => (None, PracticeStage::Revealed { answers: self.task.answers.clone(), win: None }),
            Question::LastMove if is_win => match reply_to_attack(&position, stop) {
                Reply::Loses(reply) => (Some(reply), PracticeStage::ToMove),
                Reply::Holds(reply) => (reply, PracticeStage::Wrong { why: None }),
            },
            Question::LastMove => {
                let explain = |proof| allowed_win(self.moves.last().copied(), &position, &proof, &Holding::default());
                (None, PracticeStage::Wrong { why: Proof::find_any(&position, NODES, stop).map(explain).map(shown) })
            }
        };
        Answer::Stage { reply, stage: Box::new(stage) }
    }

    pub(super) fn take(&mut self, answer: Answer) {
        match answer {
            Answer::Hint(hint) => (self.hint, self.question) = (hint, None),
            Answer::Stage { reply, stage } => {
                self.moves.extend(reply);
                self.enter(*stage);
            }
        }
    }

    /// In a lesson, and once a puzzle is under way, White sees the points that are forbidden to Black.
    pub(super) fn diagram(&self, is_lesson: bool) -> Diagram {
        let moves: Vec<_> = self.moves.iter().copied().map(Some).collect();
        let mut diagram = Diagram::of(&self.position(), &moves);
        diagram.last_move = diagram.last_move.or(self.task.history.last().copied());
        if diagram.to_move == Some(Color::White) && (is_lesson || !moves.is_empty()) {
            diagram.forbidden = passed(&self.position()).forbidden_points().into_iter().map(|it| it.0).collect();
        }
        let is_answered = matches!(self.stage, PracticeStage::Solved { .. } | PracticeStage::Revealed { .. });
        if self.task.goal == (Goal::Find { target: Target::Forbidden }) && !is_answered {
            diagram.forbidden.clear();
        }
        diagram
    }

    fn position(&self) -> Position {
        let mut position = self.task.position.clone();
        self.moves.iter().for_each(|&point| _ = position.play(point));
        position
    }
}
