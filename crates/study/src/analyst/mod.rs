//! Analysis beside any board: the best lines of its position, and the solver's answers, for which the lines wait.

mod lines;
mod questions;

use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

pub use lines::{BestLine, BestLines, LineFinder, MOST_LINES};
pub use questions::{Answer, Question};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use wuzi_gomocup::Engines;
use wuzi_problem::Problem;
use wuzi_rules::{Position, Settings};
use wuzi_store::Store;

use crate::diagram::{is_over, position_of};
use crate::screen::Screen;
use crate::searcher::Searcher;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default)]
pub struct AnalysisOptions {
    pub lines: u8,
    /// For each position; `None` for no limit.
    pub seconds: Option<u32>,
    /// An added engine's name; `None` for Wuzi.
    pub engine: Option<String>,
}

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum AnalysisOrder {
    Analyse {
        position: Settings,
        options: AnalysisOptions,
    },
    /// Stops or starts the search for lines, here and in the positions to come.
    Run {
        on: bool,
    },
    /// `None` puts the last question away.
    Ask {
        question: Option<Question>,
    },
}

#[derive(Clone, Debug, Default, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct AnalysisView {
    /// What the rest is about.
    pub position: Option<Settings>,
    pub best: BestLines,
    pub is_running: bool,
    /// Why another engine was stopped. It stays so until it is asked to run again.
    pub failure: Option<Problem>,
    pub question: Option<Question>,
    /// `None` while the solver thinks.
    pub answer: Option<Answer>,
}

pub(crate) enum Finding {
    Lines(BestLines),
    Done(Result<(), Problem>),
    Answer(Answer),
}

pub(crate) struct Analyst {
    engines: Engines,
    options: Option<AnalysisOptions>,
    /// `None` if there is no move to make.
    position: Option<Position>,
    is_paused: bool,
    view: AnalysisView,
    /// A new search waits for the last one to let go of it.
    finder: Option<Arc<Mutex<LineFinder>>>,
    lines: Searcher<Finding>,
    solver: Searcher<Answer>,
}

impl Default for AnalysisOptions {
    fn default() -> AnalysisOptions {
        // A board left open must not drain a phone's battery.
        let is_phone = cfg!(any(target_os = "android", target_os = "ios"));
        AnalysisOptions { lines: 3, seconds: is_phone.then_some(20), engine: None }
    }
}

impl Analyst {
    pub(crate) fn new(store: Store) -> Analyst {
        Analyst {
            engines: Engines::new(store),
            options: None,
            position: None,
            is_paused: false,
            view: AnalysisView::default(),
            finder: None,
            lines: Searcher::idle(),
            solver: Searcher::idle(),
        }
    }

    async fn analyse(&mut self, position: Settings, options: AnalysisOptions) -> Result<(), Problem> {
        if self.view.position.as_ref() != Some(&position) {
            self.position = Some(position_of(&position)?).filter(|position| !is_over(position));
            self.view.position = Some(position);
            self.ask(None);
        } else if self.options.as_ref() == Some(&options) {
            return Ok(());
        }
        if self.options.as_ref().is_none_or(|old| old.engine != options.engine) {
            let program = match &options.engine {
                Some(name) => self.engines.find(name).await.map(Some),
                None => Ok(None),
            };
            self.view.failure = program.as_ref().err().cloned();
            self.finder = program.ok().map(|program| Arc::new(Mutex::new(LineFinder::new(program))));
        }
        self.options = Some(options);
        self.view.best = BestLines::default();
        self.restart();
        Ok(())
    }

    fn ask(&mut self, question: Option<Question>) {
        self.view.question = question.filter(|_| self.position.is_some());
        self.view.answer = None;
        self.solver.cancel();
    }

    fn restart(&mut self) {
        self.view.is_running = !self.is_paused && self.position.is_some() && self.view.failure.is_none();
        self.lines.cancel();
    }
}

impl Screen for Analyst {
    type Order = AnalysisOrder;
    type Finding = Finding;
    type View = AnalysisView;

    async fn obey(&mut self, order: AnalysisOrder) -> Result<(), Problem> {
        match order {
            AnalysisOrder::Analyse { position, options } => self.analyse(position, options).await?,
            AnalysisOrder::Run { on } => {
                self.view.failure.take_if(|_| on && self.finder.is_some());
                self.is_paused = !on;
                self.restart();
            }
            AnalysisOrder::Ask { question } => self.ask(question),
        }
        Ok(())
    }

    fn search(&mut self) {
        let Some(position) = self.position.clone() else { return };
        if let Some(question) = self.view.question.filter(|_| self.view.answer.is_none()) {
            self.lines.cancel();
            if self.solver.is_idle() {
                self.solver.start(move |stop, tell| tell(question.answer(&position, stop)));
            }
        } else if let (Some(finder), Some(options)) = (self.finder.clone(), &self.options)
            && self.view.is_running
            && self.lines.is_idle()
        {
            let (lines, time) = (options.lines, options.seconds.map(|seconds| Duration::from_secs(seconds.into())));
            self.lines.start(move |stop, tell| {
                let mut finder = finder.lock().unwrap_or_else(PoisonError::into_inner);
                if !stop.is_stopped() {
                    tell(Finding::Done(finder.find(&position, lines, time, stop, &|best| tell(Finding::Lines(best)))));
                }
            });
        }
    }

    fn stop_searching(&mut self) {
        self.lines.cancel();
        self.solver.cancel();
    }

    async fn finding(&mut self) -> Result<Finding, Problem> {
        tokio::select! {
            finding = self.lines.finding() => finding,
            answer = self.solver.finding() => answer.map(Finding::Answer),
        }
    }

    async fn learn(&mut self, finding: Finding) -> Result<(), Problem> {
        match finding {
            // A search that starts again is shallower at first than what is on show.
            Finding::Lines(best) if best.depth < self.view.best.depth => {}
            Finding::Lines(best) => self.view.best = best,
            Finding::Done(outcome) => {
                self.view.is_running = false;
                self.view.failure = outcome.err();
            }
            Finding::Answer(answer) => self.view.answer = Some(answer),
        }
        Ok(())
    }

    fn view(&self) -> AnalysisView {
        self.view.clone()
    }
}
