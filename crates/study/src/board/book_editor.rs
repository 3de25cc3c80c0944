//! A book being read and edited: the line on show, and the place in it.

use wuzi_book::{Book, Edit, Line, Page};
use wuzi_problem::Problem;
use wuzi_record::{Move, NodeId, Tree};
use wuzi_room::wire::Rejection;
use wuzi_rules::{Color, Illegal, Opening, Point, Position, Rule, Size};

use super::messages::{BoardView, BookView};
use crate::diagram::{Diagram, is_over, settings_from};
use crate::view::{LineMove, StudyView};

pub(crate) struct BookEditor {
    pub(crate) book: Book,
    pub(crate) is_recording: bool,
    line: Vec<Option<Point>>,
    /// How many of its moves are on the board.
    number: usize,
    /// Every line that has been on screen, which gives the window a lasting name for each move.
    names: Tree,
}

impl BookEditor {
    /// Opens at the empty board.
    pub(crate) fn new(book: Book) -> Result<BookEditor, Problem> {
        Ok(BookEditor { line: book.follow(&[])?, book, is_recording: true, number: 0, names: Tree::default() })
    }

    pub(crate) fn step(&mut self, by: i32) {
        self.seek(self.number.saturating_add_signed(by as isize));
    }

    pub(crate) fn seek(&mut self, number: usize) {
        self.number = number.min(self.line.len());
    }

    pub(crate) fn visit(&mut self, node: NodeId) -> Result<(), Problem> {
        self.moves_to(node).map_or(Ok(()), |moves| self.go_to(&moves))
    }

    /// A recorded move is followed, even one that the rule forbids.
    pub(crate) fn play(&mut self, point: Point) -> Result<(), Problem> {
        let (moves, position) = ([self.played(), &[Some(point)]].concat(), self.position(self.book.card()?.rule));
        let legal = if is_over(&position) { Err(Illegal::GameOver) } else { position.check(point) };
        if matches!(legal, Err(Illegal::Occupied | Illegal::OffBoard)) || self.book.is_main_move(&moves)?.is_none() {
            legal.map_err(Rejection::from)?;
            if self.is_recording {
                self.book.edit(&moves, Edit::Add)?;
            }
        }
        self.go_to(&moves)
    }

    pub(crate) fn add_line(&mut self) -> Result<(), Problem> {
        self.edit(Edit::Add)
    }

    pub(crate) fn comment(&mut self, node: NodeId, text: &str) -> Result<(), Problem> {
        match self.moves_to(node) {
            Some(moves) if self.book.page(&moves)?.comment != text => self.book.edit(&moves, Edit::Comment(text)),
            _ => Ok(()),
        }
    }

    pub(crate) fn label(&mut self, point: Point, label: &str, is_marked: bool) -> Result<(), Problem> {
        self.edit(Edit::Label { point, label, is_marked })
    }

    pub(crate) fn promote(&mut self) -> Result<(), Problem> {
        self.edit(Edit::Promote)
    }

    pub(crate) fn remove(&mut self) -> Result<(), Problem> {
        self.edit(Edit::Remove)?;
        self.step(-1);
        self.follow_on()
    }

    pub(crate) fn undo(&mut self) -> Result<(), Problem> {
        self.book.undo()?.map_or(Ok(()), |moves| self.return_to(&moves))
    }

    pub(crate) fn redo(&mut self) -> Result<(), Problem> {
        self.book.redo()?.map_or(Ok(()), |moves| self.return_to(&moves))
    }

    /// Shows the book's main line from the position on the board.
    pub(crate) fn follow_on(&mut self) -> Result<(), Problem> {
        self.line = self.book.follow(self.played())?;
        Ok(())
    }

    pub(crate) fn view(&mut self) -> Result<BoardView, Problem> {
        let card = self.book.card()?;
        let pages = (0..=self.line.len()).map(|moves| self.book.page(&self.line[..moves]));
        let pages = pages.collect::<Result<Vec<_>, _>>()?;
        let (mut line, mut parent) = (Vec::new(), Tree::ROOT);
        for (index, &point) in self.line.iter().enumerate() {
            line.push(line_move(&mut self.names, parent, index, point, &pages[index], &pages[index + 1]));
            parent = line[index].node;
        }
        let (page, number) = (&pages[self.number], self.number);
        let node = line[..number].last().map_or(Tree::ROOT, |played| played.node);
        let mut continuations = Vec::new();
        for point in page.moves() {
            let next = self.book.page(&[self.played(), &[point]].concat())?;
            continuations.push(line_move(&mut self.names, node, number, point, page, &next));
        }
        let ranks = (1..=number).map(|moves| self.book.is_main_move(&self.line[..moves]));
        let ranks = ranks.collect::<Result<Vec<_>, _>>()?;
        let is_in_book = ranks.last().is_none_or(Option::is_some);
        let position = self.position(card.rule);
        let labels = page.entries.iter().filter(|entry| !entry.label.is_empty());
        let study = StudyView {
            game_id: None,
            title: Some(card.title.clone()).filter(|title| !title.is_empty()),
            names: Default::default(),
            sides: Default::default(),
            rule: card.rule,
            opening: Opening::Free,
            result: None,
            game_length: 0,
            in_game: line.len(),
            line,
            number,
            node,
            diagram: Diagram::of(&position, self.played()),
            continuations,
            comment: page.comment.clone(),
            labels: labels.filter_map(|entry| Some((entry.point?, entry.label.clone()))).collect(),
            settings: settings_from(&position),
            may_remove: number > 0 && is_in_book,
            may_promote: ranks.contains(&Some(false)),
            analysis: None,
            review: None,
            retry: None,
        };
        let book = BookView {
            card,
            marks: page.entries.iter().filter(|entry| entry.is_marked).filter_map(|entry| entry.point).collect(),
            transpositions: self.book.transpositions(self.played())?,
            is_in_book,
            is_recording: self.is_recording,
            progress: None,
        };
        let (may_undo, may_redo) = (self.book.may_undo(), self.book.may_redo());
        Ok(BoardView { study, may_undo, may_redo, is_scratch: false, orientation: 0, book: Some(book) })
    }

    fn played(&self) -> &Line {
        &self.line[..self.number]
    }

    fn position(&self, rule: Rule) -> Position {
        let mut position = Position::new(Size::STANDARD, rule);
        for point in self.played() {
            point.iter().for_each(|&point| position.board.set(point, Some(position.to_move)));
            position.to_move = !position.to_move;
        }
        position
    }

    fn moves_to(&self, node: NodeId) -> Option<Vec<Option<Point>>> {
        self.names.contains(node).then(|| self.names.moves_to(node).into_iter().map(|played| played.point).collect())
    }

    /// Within the line on show, that line stays.
    fn go_to(&mut self, moves: &Line) -> Result<(), Problem> {
        if !self.line.starts_with(moves) {
            self.line = self.book.follow(moves)?;
        }
        self.number = moves.len();
        Ok(())
    }

    /// Goes to where an edit was made, or as near as the book now has.
    fn return_to(&mut self, mut moves: &Line) -> Result<(), Problem> {
        while let Some((_, before)) = moves.split_last()
            && self.book.is_main_move(moves)?.is_none()
        {
            moves = before;
        }
        self.line = self.book.follow(moves)?;
        self.number = moves.len();
        Ok(())
    }

    fn edit(&mut self, edit: Edit<'_>) -> Result<(), Problem> {
        self.book.edit(&self.line[..self.number], edit)
    }
}

/// `index` counts the moves before it.
fn line_move(
    names: &mut Tree,
    parent: NodeId,
    index: usize,
    point: Option<Point>,
    before: &Page,
    after: &Page,
) -> LineMove {
    let color = Color::BOTH[index % 2];
    LineMove {
        node: names.add(parent, Move { color, point }),
        color,
        point,
        has_comment: !after.comment.is_empty(),
        has_alternatives: before.moves().count() > 1,
    }
}
