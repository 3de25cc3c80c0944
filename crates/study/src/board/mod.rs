//! The study board over a game, the scratch board or a book, and the analysis beside it. Several may be open, since the
//! explorer opens a game over the board that it was asked from.

mod book;
mod book_editor;
mod game;
mod messages;

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

pub use messages::{BoardOrder, BoardSubject, BoardView, BookSource, BookView};
use tokio::runtime::Handle;
use tokio::sync::{mpsc, watch};
use wuzi_book::Books;
use wuzi_store::Store;

use crate::analyst::{AnalysisOrder, AnalysisView, Analyst};
use crate::screen::{self, Update};
use game::GameBoard;

pub struct Boards {
    runtime: Handle,
    store: Store,
    books: Books,
    is_paused: watch::Receiver<bool>,
    /// By the window's number for each.
    open: Mutex<HashMap<u32, Orders>>,
}

enum Orders {
    Board(mpsc::UnboundedSender<BoardOrder>),
    Analysis(mpsc::UnboundedSender<AnalysisOrder>),
}

impl Boards {
    /// Nothing searches while `is_paused` holds.
    pub fn new(runtime: Handle, store: Store, books: Books, is_paused: watch::Receiver<bool>) -> Boards {
        Boards { runtime, store, books, is_paused, open: Mutex::default() }
    }

    pub fn open_board(&self, screen: u32, subject: BoardSubject, tell: impl Fn(Update<BoardView>) + Send + 'static) {
        let ((orders, inbox), store, is_paused) =
            (mpsc::unbounded_channel(), self.store.clone(), self.is_paused.clone());
        match subject {
            BoardSubject::Game { game_id, at } => {
                self.runtime.spawn(screen::run(GameBoard::of_game(game_id, at, store), inbox, is_paused, tell));
            }
            BoardSubject::Scratch { settings } => {
                self.runtime.spawn(screen::run(GameBoard::scratch(settings, store), inbox, is_paused, tell));
            }
            BoardSubject::Book { book_id } => {
                let books = self.books.clone();
                self.runtime.spawn_blocking(move || book::run(&book_id, books, store, inbox, &tell));
            }
        }
        self.open().insert(screen, Orders::Board(orders));
    }

    pub fn open_analysis(&self, screen: u32, tell: impl Fn(Update<AnalysisView>) + Send + 'static) {
        let ((orders, inbox), analyst) = (mpsc::unbounded_channel(), Analyst::new(self.store.clone()));
        self.runtime.spawn(screen::run(std::future::ready(Ok(analyst)), inbox, self.is_paused.clone(), tell));
        self.open().insert(screen, Orders::Analysis(orders));
    }

    pub fn order_board(&self, screen: u32, order: BoardOrder) {
        if let Some(Orders::Board(orders)) = self.open().get(&screen) {
            _ = orders.send(order);
        }
    }

    pub fn order_analysis(&self, screen: u32, order: AnalysisOrder) {
        if let Some(Orders::Analysis(orders)) = self.open().get(&screen) {
            _ = orders.send(order);
        }
    }

    /// Ends a screen, its searches and its engine.
    pub fn close(&self, screen: u32) {
        self.open().remove(&screen);
    }

    pub fn close_all(&self) {
        self.open().clear();
    }

    fn open(&self) -> MutexGuard<'_, HashMap<u32, Orders>> {
        self.open.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
