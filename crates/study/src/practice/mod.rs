//! The screen for lessons and puzzles. It picks each task, and records how it went as soon as that is known.

mod board;
mod run;
mod view;

use std::future::pending;

use wuzi_learn::{Attempt, Lesson, Mark, Progress, Puzzle, RatingChange, Task, picker};
use wuzi_problem::Problem;
use wuzi_profiles::{PersonId, Profiles};
use wuzi_store::{Store, now};

use crate::puzzles;
use crate::screen::Screen;
use crate::searcher::Searcher;
use board::{Answer, Board, Question};
use run::Run;
pub use view::{Course, PracticeOrder, PracticeStage, PracticeView};
use view::{LessonView, PuzzleView};

pub(crate) enum Finding {
    Answer(Answer),
    TimeUp,
}

pub(crate) struct Practice {
    profiles: Profiles,
    person: PersonId,
    /// As last saved.
    progress: Progress,
    course: Course,
    /// The ids of the tasks so far, this one included.
    had: Vec<String>,
    board: Board,
    /// `None` in a lesson, and for a win from one's own games.
    puzzle: Option<&'static Puzzle>,
    is_back: bool,
    /// How this task went. The first hint, slip or success decides.
    attempt: Option<Attempt>,
    change: Option<RatingChange>,
    is_clean: bool,
    run: Option<Run>,
    searcher: Searcher<Answer>,
}

/// The task that follows those in `had`, if the course has another.
fn pick(course: Course, progress: &Progress, had: &[String]) -> Option<(Task, Option<&'static Puzzle>)> {
    let puzzle = match course {
        Course::Lesson { lesson } => return Some((Lesson::find(lesson)?.steps.get(had.len())?.clone(), None)),
        Course::Own => {
            let fresh = puzzles::own_tasks(progress).rev().filter(|task| !had.contains(&task.id()));
            return Some((fresh.min_by_key(|task| progress.marks.get(&task.id()))?, None));
        }
        Course::Puzzles { theme } => picker::rated(progress, theme, now()),
        Course::Daily { day } => picker::daily(day).filter(|_| had.is_empty()),
        Course::Run => picker::for_run(had, now().unsigned_abs()),
    }?;
    Some((puzzle.task.clone(), Some(puzzle)))
}

impl Practice {
    pub(crate) async fn open(course: Course, store: Store) -> Result<Practice, Problem> {
        let (person, progress) = puzzles::current(&store).await?;
        let (task, puzzle) = pick(course, &progress, &[]).ok_or(Problem::NoSuchGame)?;
        let mut practice = Practice {
            profiles: Profiles::new(store),
            person,
            run: matches!(course, Course::Run).then(|| Run::new(progress.best_run)),
            progress,
            course,
            had: Vec::new(),
            board: Board::new(task.clone()),
            puzzle,
            is_back: false,
            attempt: None,
            change: None,
            is_clean: true,
            searcher: Searcher::idle(),
        };
        practice.begin(task, puzzle);
        Ok(practice)
    }

    fn begin(&mut self, task: Task, puzzle: Option<&'static Puzzle>) {
        let id = task.id();
        self.is_back = matches!(self.course, Course::Puzzles { .. }) && self.progress.due(now()).any(|due| due == id);
        self.had.push(id);
        (self.board, self.puzzle, self.attempt, self.change) = (Board::new(task), puzzle, None, None);
    }

    fn advance(&mut self) {
        let is_over = self.run.as_ref().is_some_and(Run::is_over);
        match pick(self.course, &self.progress, &self.had).filter(|_| !is_over) {
            Some((task, puzzle)) => self.begin(task, puzzle),
            None => self.board.enter(PracticeStage::Finished),
        }
    }

    /// Call it after each change of stage.
    async fn record(&mut self) -> Result<(), Problem> {
        match self.board.stage {
            PracticeStage::Wrong { .. } => self.decide(Attempt::Missed).await,
            PracticeStage::Solved { .. } => {
                self.decide(Attempt::Clean).await?;
                self.record_solved().await
            }
            _ => Ok(()),
        }
    }

    async fn decide(&mut self, attempt: Attempt) -> Result<(), Problem> {
        if self.attempt.is_some() {
            return Ok(());
        }
        self.attempt = Some(attempt);
        self.is_clean &= attempt == Attempt::Clean;
        match (&mut self.run, self.puzzle) {
            (Some(run), _) => run.score(attempt == Attempt::Clean),
            (None, Some(puzzle)) => {
                self.change =
                    self.save(move |progress| progress.attempt_puzzle(puzzle, attempt, now())).await?.flatten();
            }
            (None, None) => {}
        }
        Ok(())
    }

    async fn record_solved(&mut self) -> Result<(), Problem> {
        let mark = |is_clean| if is_clean { Mark::Solved } else { Mark::Helped };
        let (course, steps_done, id) = (self.course, self.had.len(), self.board.task.id());
        let (lesson_mark, puzzle_mark) = (mark(self.is_clean), mark(self.attempt == Some(Attempt::Clean)));
        let score = self.run.as_ref().map_or(0, |run| run.solved);
        let edit = move |progress: &mut Progress| match course {
            Course::Lesson { lesson } => {
                if Lesson::find(lesson).is_some_and(|found| found.steps.len() == steps_done) {
                    progress.finish_lesson(lesson, lesson_mark, now());
                }
            }
            Course::Run => progress.best_run = progress.best_run.max(score),
            Course::Daily { day } => {
                progress.solve_daily(day);
                progress.mark(id, puzzle_mark);
            }
            Course::Puzzles { .. } | Course::Own => progress.mark(id, puzzle_mark),
        };
        self.save(edit).await.map(drop)
    }

    async fn save<T: Send + 'static>(
        &mut self,
        edit: impl FnOnce(&mut Progress) -> T + Send + 'static,
    ) -> Result<Option<T>, Problem> {
        let saved = self.profiles.edit(self.person, |progress| (edit(progress), progress.clone())).await?;
        Ok(saved.map(|(answer, progress)| {
            self.progress = progress;
            answer
        }))
    }

    fn lesson_view(&self) -> Option<LessonView> {
        let Course::Lesson { lesson } = self.course else { return None };
        let mut from_here = Lesson::all().iter().skip_while(|found| found.id != lesson);
        let Lesson { steps, theme, .. } = from_here.next()?;
        Some(LessonView { steps: steps.len(), theme: *theme, next: from_here.next().map(|next| next.id) })
    }
}

impl Screen for Practice {
    type Order = PracticeOrder;
    type Finding = Finding;
    type View = PracticeView;

    async fn obey(&mut self, order: PracticeOrder) -> Result<(), Problem> {
        use PracticeOrder::{Hint, Next, Play, Retry, Reveal};
        use PracticeStage::{Revealed, Solved, ToMove, Wrong};
        // A run gives one try and no help, and a lesson goes on only from a step that was solved.
        let (is_run, is_lesson) = (self.run.is_some(), matches!(self.course, Course::Lesson { .. }));
        match (order, &self.board.stage) {
            (Play { point }, ToMove) => self.board.play(point)?,
            (Hint, ToMove) if !is_run => {
                self.board.question = Some(Question::Hint);
                return self.decide(Attempt::Hinted).await;
            }
            (Retry, Wrong { .. }) if !is_run => self.board.take_back(),
            (Reveal, ToMove | Wrong { .. }) if !is_run && !is_lesson => {
                self.searcher.cancel();
                self.board.reveal();
                return self.decide(Attempt::Missed).await;
            }
            (Retry, Revealed { .. }) => self.board = Board::new(self.board.task.clone()),
            (Next, Solved { .. } | Revealed { .. }) => self.advance(),
            (Next, Wrong { .. }) if !is_lesson => self.advance(),
            _ => return Ok(()),
        }
        self.searcher.cancel();
        self.record().await
    }

    fn search(&mut self) {
        // The clock stands while a move is checked and while its verdict is shown, so a slow device loses no time.
        let is_to_move = self.board.stage == PracticeStage::ToMove;
        self.run.iter_mut().for_each(|run| run.set_ticking(is_to_move));
        if let Some(question) = self.board.question.filter(|_| self.searcher.is_idle()) {
            let board = self.board.clone();
            self.searcher.start(move |stop, tell| tell(board.answer(question, stop)));
        }
    }

    fn stop_searching(&mut self) {
        self.run.iter_mut().for_each(|run| run.set_ticking(false));
        self.searcher.cancel();
    }

    async fn finding(&mut self) -> Result<Finding, Problem> {
        let time_up = async {
            match &self.run {
                Some(run) => run.time_up().await,
                None => pending().await,
            }
        };
        tokio::select! {
            answer = self.searcher.finding() => answer.map(Finding::Answer),
            () = time_up => Ok(Finding::TimeUp),
        }
    }

    async fn learn(&mut self, finding: Finding) -> Result<(), Problem> {
        self.searcher.cancel();
        match finding {
            Finding::Answer(answer) => self.board.take(answer),
            Finding::TimeUp => self.board.enter(PracticeStage::Finished),
        }
        self.record().await
    }

    fn view(&self) -> PracticeView {
        let Board { task, moves, stage, made, picked, hint, question } = &self.board;
        let is_over = matches!(stage, PracticeStage::Solved { .. } | PracticeStage::Revealed { .. });
        let puzzle = self.puzzle.filter(|_| is_over);
        let is_rated = matches!(self.course, Course::Puzzles { .. } | Course::Daily { .. });
        PracticeView {
            diagram: self.board.diagram(matches!(self.course, Course::Lesson { .. })),
            rule: task.position.rule,
            player: task.position.to_move,
            goal: task.goal,
            stage: stage.clone(),
            moves: moves.len(),
            made: made.clone(),
            picked: *picked,
            hint: *hint,
            awaits_hint: *question == Some(Question::Hint),
            step: self.had.len() - 1,
            lesson: self.lesson_view(),
            puzzle: puzzle.map(|puzzle| PuzzleView { rating: puzzle.rating, themes: puzzle.themes.clone() }),
            is_back: self.is_back,
            rating: is_rated.then(|| self.progress.puzzles.rating.get()),
            change: self.change,
            streak: if let Course::Daily { day } = self.course { Some(self.progress.streak(day)) } else { None },
            run: self.run.as_ref().map(Run::view),
            is_clean: self.is_clean,
        }
    }
}
