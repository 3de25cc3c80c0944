//! What an engine says while it thinks. The protocol asks only for a move; Rapfi tells of its lines in `INFO`, and
//! Yixin's family of its best move in `MESSAGE`.

use wuzi_rules::{Point, Position};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Thought {
    /// The best first.
    pub variations: Vec<Variation>,
    /// Once it has answered. It may come from a depth that it did not finish, and so begin no variation.
    pub played: Option<Point>,
    pub depth: Option<u32>,
    pub nodes_per_second: Option<u64>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Variation {
    /// Legal, and never empty.
    pub moves: Vec<Point>,
    /// For the side to move.
    pub win_rate: Option<f32>,
}

/// Follows one search.
pub(crate) struct Listener<'a> {
    position: &'a Position,
    most: usize,
    pub(crate) thought: Thought,
    /// The one being told, and its place.
    coming: Option<(usize, Variation)>,
    tells_lines: bool,
}

impl Listener<'_> {
    pub(crate) fn new(position: &Position, most: usize) -> Listener<'_> {
        Listener { position, most, thought: Thought::default(), coming: None, tells_lines: false }
    }

    /// Takes a remark in capitals. Returns whether there is news to show.
    pub(crate) fn hear(&mut self, remark: &str) -> bool {
        let words: Vec<_> = remark.split_whitespace().collect();
        match (&words[..], &mut self.coming) {
            (["INFO", "PV", "DONE"], coming) => {
                let Some((place, variation)) = coming.take().filter(|(_, it)| !it.moves.is_empty()) else {
                    return false;
                };
                self.put(place, variation);
                return true;
            }
            (["INFO", "PV", place], coming) => *coming = place.parse().ok().map(|place| (place, Variation::default())),
            (["INFO", "WINRATE", rate], Some((_, variation))) => {
                variation.win_rate = rate.parse().ok().filter(|rate| (0.0..=1.0).contains(rate));
            }
            (["INFO", "BESTLINE", points @ ..], Some((_, variation))) => variation.moves = legal(self.position, points),
            (["INFO", "SPEED", speed], _) => self.thought.nodes_per_second = speed.parse().ok(),
            (["INFO" | "MESSAGE", "DEPTH" | "DEPTH:", depth, ..], _) => {
                self.thought.depth = depth.split('-').next().and_then(|depth| depth.parse().ok());
            }
            (["MESSAGE", "REALTIME", "BEST", point], _) => {
                return legal(self.position, &[point]).pop().is_some_and(|point| self.prefer(point));
            }
            _ => {}
        }
        false
    }

    /// Notes the best move of an engine that tells of no lines. Returns whether that is news.
    pub(crate) fn prefer(&mut self, point: Point) -> bool {
        let bare = vec![Variation { moves: vec![point], win_rate: None }];
        !self.tells_lines && std::mem::replace(&mut self.thought.variations, bare.clone()) != bare
    }

    fn put(&mut self, place: usize, variation: Variation) {
        let variations = &mut self.thought.variations;
        variations.retain(|other| self.tells_lines && other.moves[0] != variation.moves[0]);
        variations.insert(place.min(variations.len()), variation);
        variations.truncate(self.most);
        self.tells_lines = true;
    }
}

/// Reads `x,y`, from the top left.
pub(crate) fn point_in(text: &str, position: &Position) -> Option<Point> {
    let (col, row) = text.split_once(',')?;
    position.board.size().point(row.trim().parse().ok()?, col.trim().parse().ok()?)
}

/// As many of the moves as can be played.
fn legal(position: &Position, points: &[&str]) -> Vec<Point> {
    let mut position = position.clone();
    points.iter().map_while(|text| point_in(text, &position).filter(|&point| position.play(point).is_ok())).collect()
}
