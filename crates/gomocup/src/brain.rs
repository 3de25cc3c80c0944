//! A conversation with one engine. It is started when first asked, and again after it was stopped. All of it blocks.

use std::time::{Duration, Instant};

use wuzi_engine::{Config, Stop};
use wuzi_problem::{EngineFault, Problem};
use wuzi_rules::{Color, Point, Position, Rule, Size};

use crate::process::{Ended, Process};
use crate::programs::Program;
use crate::thought::{Listener, Thought, point_in};

/// How late an answer may be. An engine may have large weights to load.
const PATIENCE: Duration = Duration::from_secs(10);
/// Some engines print an error or a greeting, and then answer all the same.
const PATIENCE_AFTER_ERROR: Duration = Duration::from_secs(2);
/// Some engines drop a command that comes just after their move.
const PAUSE: Duration = Duration::from_millis(50);
const POLL: Duration = Duration::from_millis(20);
/// Analysis without a limit is a series of longer and longer searches, so that a hang shows.
const ROUNDS_IN_SECONDS: [u64; 4] = [1, 8, 60, 600];
const LONGEST_QUOTE: usize = 80;

pub struct Brain {
    program: Program,
    patience: Duration,
    running: Option<Running>,
}

pub struct Request<'a> {
    /// Not yet won or full.
    pub position: &'a Position,
    pub time: Duration,
    pub lines: usize,
    /// Asks for the best so far, which only an engine with Yixin's additions can give.
    pub hurry: &'a Stop,
    /// Nobody wants the answer any more.
    pub abandon: &'a Stop,
}

struct Running {
    process: Process,
    terms: (Size, Rule),
    speaks_yixin: bool,
    last_answer: Instant,
}

struct Failure(EngineFault, String);

impl From<Ended> for Failure {
    fn from(Ended(status): Ended) -> Failure {
        Failure(EngineFault::Crashed, status)
    }
}

impl Brain {
    pub fn new(program: Program) -> Brain {
        Brain { program, patience: PATIENCE, running: None }
    }

    pub fn with_patience(self, patience: Duration) -> Brain {
        Brain { patience, ..self }
    }

    pub fn name(&self) -> &str {
        &self.program.name
    }

    /// Starts the program, to see that it is an engine. Many play only one size.
    pub fn check(&mut self) -> Result<(), Problem> {
        let start = |lines| self.start((Size::new(lines).unwrap_or_default(), Rule::Freestyle), &Stop::default());
        let started = match start(15) {
            Err(Failure(EngineFault::Refused, _)) => start(20),
            started => started,
        };
        started.map(drop).map_err(|failure| self.blame(failure))
    }

    /// `None` if it was abandoned.
    pub fn think(&mut self, request: &Request, report: &mut dyn FnMut(&Thought)) -> Result<Option<Thought>, Problem> {
        let terms = (request.position.board.size(), request.position.rule);
        let running = match self.running.take().filter(|running| running.terms == terms) {
            Some(running) => Some(running),
            None => self.start(terms, request.abandon).map_err(|failure| self.blame(failure))?,
        };
        let Some(mut running) = running else { return Ok(None) };
        let thought = running.think(request, self.patience, report).map_err(|failure| self.blame(failure))?;
        // One that has not answered is still thinking, and can only be stopped.
        self.running = thought.is_some().then_some(running);
        Ok(thought.filter(|_| !request.abandon.is_stopped()))
    }

    /// Thinks until it is abandoned, or has nothing more to learn. The request's time is not used.
    pub fn think_on(&mut self, request: &Request, report: &mut dyn FnMut(&Thought)) -> Result<(), Problem> {
        let mut deepest = None;
        let mut report_progress = |thought: &Thought| {
            if thought.depth >= deepest {
                deepest = thought.depth;
                report(thought);
            }
        };
        for time in ROUNDS_IN_SECONDS.into_iter().chain(ROUNDS_IN_SECONDS.last().into_iter().copied().cycle()) {
            let (start, time) = (Instant::now(), Duration::from_secs(time));
            let Some(thought) = self.think(&Request { time, ..*request }, &mut report_progress)? else { break };
            report_progress(&thought);
            if start.elapsed() < time / 10 {
                break;
            }
        }
        Ok(())
    }

    /// `None` if it was abandoned.
    fn start(&self, terms: (Size, Rule), abandon: &Stop) -> Result<Option<Running>, Failure> {
        let process = Process::start(self.program.to_command());
        let process = process.map_err(|error| Failure(EngineFault::NotStarted, error.to_string()))?;
        let mut running = Running { process, terms, speaks_yixin: false, last_answer: Instant::now() };
        // An engine may meet the unknown command with silence, so the second START is there to be answered.
        for question in ["", "YXSHOWINFO\n"] {
            running.process.send(&format!("{question}START {}", terms.0));
            if !running.await_ok(self.patience, abandon)? {
                return Ok(None);
            }
        }
        let rule = match terms.1 {
            Rule::Freestyle => 0,
            Rule::Standard => 1,
            // Yixin itself knows Renju only by its own number.
            Rule::Renju if running.speaks_yixin => 2,
            Rule::Renju => 4,
            Rule::Caro => 9,
        };
        running.process.send(&format!("INFO rule {rule}\nINFO timeout_match 0\nINFO time_left {}", i32::MAX));
        if !running.speaks_yixin {
            return Ok(Some(running));
        }
        // Rapfi objects to a rule that it does not know, and would then play another.
        let threads = Config::for_this_device().threads;
        running.process.send(&format!("INFO show_detail 2\nINFO thread_num {threads}\nSTART {}", terms.0));
        Ok(running.await_ok(self.patience, abandon)?.then_some(running))
    }

    fn blame(&self, Failure(fault, detail): Failure) -> Problem {
        let detail = detail.replace(char::is_control, " ").chars().take(LONGEST_QUOTE).collect();
        let problem = Problem::EngineFailed { name: self.program.name.clone(), fault, detail };
        tracing::warn!(%problem, "stopped an engine");
        problem
    }
}

impl Running {
    /// False if it was abandoned.
    fn await_ok(&mut self, patience: Duration, abandon: &Stop) -> Result<bool, Failure> {
        let (mut deadline, mut failure) = (Instant::now() + patience, Failure(EngineFault::Hung, String::new()));
        while Instant::now() < deadline {
            if abandon.is_stopped() {
                return Ok(false);
            }
            let Some(line) = self.process.receive(POLL)? else { continue };
            let capitals = line.to_ascii_uppercase();
            if capitals == "OK" {
                return Ok(true);
            } else if is_remark(&capitals) {
                self.speaks_yixin |= capitals.starts_with("MESSAGE INFO MAX_");
            } else if capitals.starts_with("ERROR UNKNOWN RULE") {
                return Err(Failure(EngineFault::Refused, line));
            } else if capitals.starts_with("ERROR") {
                failure = Failure(EngineFault::Refused, line);
                deadline = deadline.min(Instant::now() + PATIENCE_AFTER_ERROR);
            } else if failure.0 == EngineFault::Hung {
                failure = Failure(EngineFault::Nonsense, line);
            }
        }
        Err(failure)
    }

    fn think(
        &mut self,
        &Request { position, time, lines, hurry, abandon }: &Request,
        patience: Duration,
        report: &mut dyn FnMut(&Thought),
    ) -> Result<Option<Thought>, Failure> {
        std::thread::sleep(PAUSE.saturating_sub(self.last_answer.elapsed()));
        self.process.skip_output();
        self.process.send(&format!("INFO timeout_turn {}", time.as_millis().min(i32::MAX as u128)));
        if self.speaks_yixin && lines > 1 {
            self.process.send(&format!("YXBOARD\n{}DONE\nYXNBEST {lines}", stones(position)));
        } else {
            self.process.send(&format!("BOARD\n{}DONE", stones(position)));
        }
        let (start, mut allowed, mut was_hurried) = (Instant::now(), time.saturating_add(patience), false);
        let (mut listener, mut failure) = (Listener::new(position, lines), Failure(EngineFault::Hung, String::new()));
        while start.elapsed() < allowed {
            if abandon.is_stopped() && !self.speaks_yixin {
                return Ok(None);
            } else if (hurry.is_stopped() || abandon.is_stopped()) && self.speaks_yixin && !was_hurried {
                self.process.send("YXSTOP");
                was_hurried = true;
                allowed =
                    allowed.min(start.elapsed() + if abandon.is_stopped() { PATIENCE_AFTER_ERROR } else { patience });
            }
            let Some(line) = self.process.receive(POLL)? else { continue };
            let capitals = line.to_ascii_uppercase();
            if is_remark(&capitals) || capitals == "OK" {
                if listener.hear(&capitals) {
                    report(&listener.thought);
                }
            } else if capitals.starts_with("ERROR") || capitals.starts_with("UNKNOWN") {
                failure = Failure(EngineFault::Refused, line);
                allowed = allowed.min(time.saturating_add(PATIENCE_AFTER_ERROR));
            } else {
                let point = move_in(line, position)?;
                listener.prefer(point);
                self.last_answer = Instant::now();
                return Ok(Some(Thought { played: Some(point), ..listener.thought }));
            }
        }
        if abandon.is_stopped() { Ok(None) } else { Err(failure) }
    }
}

fn is_remark(capitals: &str) -> bool {
    ["MESSAGE", "DEBUG", "INFO"].iter().any(|kind| capitals.starts_with(kind))
}

fn move_in(line: String, position: &Position) -> Result<Point, Failure> {
    match point_in(&line, position) {
        Some(point) if position.check(point).is_ok() => Ok(point),
        Some(point) => Err(Failure(EngineFault::IllegalMove, point.name(position.board.size()))),
        None => Err(Failure(EngineFault::Nonsense, line)),
    }
}

/// A line for each stone. Engines take the first for Black's, and the last for their opponent's.
fn stones(Position { board, to_move, .. }: &Position) -> String {
    let of = |color| board.stones().filter(move |stone| stone.1 == color).enumerate();
    let mut stones: Vec<_> = Color::BOTH.into_iter().flat_map(of).collect();
    stones.sort_by_key(|&(turn, _)| turn);
    if let Some(last) = stones.iter().rposition(|(_, stone)| stone.1 != *to_move).filter(|&last| last > 0) {
        stones[last..].rotate_left(1);
    }
    let line = |(_, (Point { row, col }, color))| format!("{col},{row},{}\n", if color == *to_move { 1 } else { 2 });
    stones.into_iter().map(line).collect()
}
