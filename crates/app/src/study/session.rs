//! An open study: a notebook that is saved on every edit, with live analysis and a review running beside it.

use serde::Deserialize;
use ts_rs::TS;
use wuzi_record::{NodeId, Record};
use wuzi_room::wire::Rejection;
use wuzi_rules::{Game, Point, Settings};

use super::analysis::{LiveAnalysis, analyse};
use super::diagram::is_over;
use super::notebook::Notebook;
use super::puzzles::Puzzle;
use super::review::{ReviewedMove, playable_moves, review_after};
use super::screen::Screen;
use super::searcher::Searcher;
use super::{StudyView, puzzles};
use crate::library::{Library, Side};
use crate::{Problem, Store};

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case", rename_all_fields = "camelCase")]
pub enum Subject {
    Game {
        game_id: String,
    },
    /// Joins the library with its first move or comment.
    Position {
        settings: Settings,
    },
}

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum StudyOrder {
    Step {
        by: i32,
    },
    /// To just after this move of the line on show; 0 is the start.
    Seek {
        number: usize,
    },
    SeekInGame {
        number: usize,
    },
    Visit {
        node: NodeId,
    },
    Play {
        point: Point,
    },
    Comment {
        node: NodeId,
        text: String,
    },
    Remove,
    /// Undoes the last removal.
    Restore,
    Promote,
    Analyse {
        on: bool,
    },
    Review,
}

pub(super) enum Finding {
    Analysis(LiveAnalysis),
    Move(Box<ReviewedMove>),
}

pub(super) struct Session {
    store: Store,
    /// `None` until a set-up position is first saved.
    pub(super) game_id: Option<String>,
    pub(super) sides: [Side; 2],
    pub(super) notebook: Notebook,
    /// These two are `None` until asked for.
    pub(super) analysis: Option<LiveAnalysis>,
    pub(super) review: Option<Vec<ReviewedMove>>,
    /// How many moves a whole review has.
    pub(super) reviewable: usize,
    analyst: Searcher<LiveAnalysis>,
    reviewer: Searcher<ReviewedMove>,
}

impl Session {
    pub(super) async fn open(subject: Subject, store: Store) -> Result<Session, Problem> {
        let (game_id, record, sides, was_played_here) = match subject {
            Subject::Game { game_id } => {
                let entry = Library::new(store.clone()).load(game_id).await?;
                (Some(entry.game_id), entry.record, entry.sides, entry.started.is_some())
            }
            Subject::Position { settings } => {
                (None, Record::from_game(&Game::new(settings)?), Default::default(), false)
            }
        };
        Ok(Session {
            store,
            game_id,
            sides,
            reviewable: playable_moves(&record).len(),
            notebook: Notebook::new(record, was_played_here),
            analysis: None,
            review: None,
            analyst: Searcher::idle(),
            reviewer: Searcher::idle(),
        })
    }

    /// Returns whether the record changed.
    fn apply(&mut self, order: StudyOrder) -> Result<bool, Problem> {
        let notebook = &mut self.notebook;
        match order {
            StudyOrder::Step { by } => {
                notebook.seek(&notebook.line(), notebook.depth().saturating_add_signed(by as isize))
            }
            StudyOrder::Seek { number } => notebook.seek(&notebook.line(), number),
            StudyOrder::SeekInGame { number } => notebook.seek(&notebook.main_line(), number),
            StudyOrder::Visit { node } => notebook.visit(node),
            StudyOrder::Play { point } => return Ok(notebook.play(point).map_err(Rejection::from)?),
            StudyOrder::Comment { node, text } => return Ok(notebook.comment(node, &text)),
            StudyOrder::Remove => return Ok(notebook.remove()),
            StudyOrder::Restore => return Ok(notebook.restore()),
            StudyOrder::Promote => return Ok(notebook.promote()),
            StudyOrder::Analyse { on } => {
                self.analysis = on.then(LiveAnalysis::default);
                self.analyst.cancel();
            }
            StudyOrder::Review => _ = self.review.get_or_insert_default(),
        }
        Ok(false)
    }

    /// A win that the user missed with this move, unless they had been missing it since their move before.
    fn missed_win(&self, reviewed: &ReviewedMove) -> Option<Puzzle> {
        let earlier = self.review.iter().flatten().rfind(|earlier| earlier.player == reviewed.player);
        let is_repeat =
            earlier.is_some_and(|earlier| earlier.standard.as_ref().is_some_and(|then| then.proof.is_some()));
        let is_users = self.sides[reviewed.player.index()] == Side::Own;
        self.retry(reviewed).filter(|_| is_users && !is_repeat)?.into_puzzle()
    }

    async fn save(&mut self) -> Result<(), Problem> {
        let (library, record) = (Library::new(self.store.clone()), self.notebook.record.clone());
        match self.game_id.clone() {
            Some(game_id) => library.save(game_id, record).await,
            None => library.add(record).await.map(|game_id| self.game_id = Some(game_id)),
        }
    }
}

impl Screen for Session {
    type Order = StudyOrder;
    type Finding = Finding;
    type View = StudyView;

    async fn obey(&mut self, order: StudyOrder) -> Result<(), Problem> {
        let (cursor, main_line) = (self.notebook.cursor, self.notebook.main_line());
        let has_changed = self.apply(order)?;
        if self.notebook.cursor != cursor {
            self.analysis.iter_mut().for_each(|analysis| *analysis = LiveAnalysis::default());
            self.analyst.cancel();
        }
        let new_main_line = self.notebook.main_line();
        if new_main_line != main_line {
            let kept = main_line.iter().zip(&new_main_line).take_while(|(old, new)| old == new).count();
            self.review.iter_mut().for_each(|review| review.truncate(kept));
            self.reviewable = playable_moves(&self.notebook.record).len();
            self.reviewer.cancel();
        }
        if has_changed { self.save().await } else { Ok(()) }
    }

    fn search(&mut self) {
        if let Some(analysis) = self.analysis.as_mut().filter(|analysis| !analysis.is_done && self.analyst.is_idle()) {
            let position = self.notebook.position();
            analysis.is_done = is_over(&position);
            if !analysis.is_done {
                self.analyst.start(move |stop, tell| analyse(&position, stop, tell));
            }
        }
        if let Some(done) = self.review.as_ref().map(Vec::len).filter(|&done| done < self.reviewable)
            && self.reviewer.is_idle()
        {
            let record = self.notebook.record.clone();
            self.reviewer.start(move |stop, tell| review_after(&record, done, stop).for_each(tell));
        }
    }

    fn stop_searching(&mut self) {
        self.analyst.cancel();
        self.reviewer.cancel();
    }

    async fn finding(&mut self) -> Finding {
        tokio::select! {
            analysis = self.analyst.finding() => Finding::Analysis(analysis),
            reviewed = self.reviewer.finding() => Finding::Move(Box::new(reviewed)),
        }
    }

    async fn learn(&mut self, finding: Finding) -> Result<(), Problem> {
        match finding {
            Finding::Analysis(analysis) => self.analysis = Some(analysis),
            Finding::Move(reviewed) => {
                let missed = self.missed_win(&reviewed);
                self.review.get_or_insert_default().push(*reviewed);
                if let Some(puzzle) = missed {
                    puzzles::keep_missed_wins(&self.store, vec![puzzle]).await?;
                }
            }
        }
        Ok(())
    }

    fn view(&self) -> StudyView {
        StudyView::of(self)
    }
}
