//! The library, on a real file.

mod browsing;
mod damage;
mod exchange;
mod positions;
mod versions;

use std::io::Read;
use std::ops::ControlFlow;

use tempfile::TempDir;
use tokio::runtime::Runtime;
use wuzi_library::{GameCard, ImportReport, Library, LibraryQuery};
use wuzi_record::files::ReadOptions;
use wuzi_store::Store;

/// As an export holds them: two alike wins against level 2, a loss to level 5, and an unfinished Swap2 game.
const PLAYED: &str = "\
(;FF[4]GM[4]CA[UTF-8]WZID[one]WZT[1000]WZB[own]WZW[2]SZ[15]RU[Freestyle]RE[B+R]\n;B[hh])
(;FF[4]GM[4]CA[UTF-8]WZID[two]WZT[2000]WZB[own]WZW[2]SZ[15]RU[Freestyle]RE[B+R]\n;B[hh])
(;FF[4]GM[4]CA[UTF-8]WZID[three]WZT[3000]WZB[5]WZW[own]SZ[19]RU[Caro]GN[a \\] b]RE[B+T]\n;B[hh]C[hm](;W[aa])(;W[bb]))
(;FF[4]GM[4]CA[UTF-8]WZID[four]WZT[4000]WZB[own]WZW[own]SZ[15]RU[Standard]WZO[swap2]WZA[h8 i9 j10 add-two]\n;B[hh];W[ig];B[jf])
";

struct Shelf {
    store: Store,
    library: Library,
    runtime: Runtime,
    folder: TempDir,
}

impl Shelf {
    fn with(games: &str) -> Shelf {
        let shelf = Shelf::in_folder(tempfile::tempdir().unwrap());
        shelf.import(games.as_bytes());
        shelf
    }

    fn in_folder(folder: TempDir) -> Shelf {
        let store = Store::open_for_play(folder.path()).unwrap();
        let runtime = tokio::runtime::Builder::new_current_thread().enable_time().build().unwrap();
        Shelf { library: Library::new(store.clone()), store, runtime, folder }
    }

    fn close(self) -> TempDir {
        self.folder
    }

    fn import(&self, bytes: impl Read) -> ImportReport {
        let mut report = ImportReport::default();
        self.library.import(bytes, &ReadOptions::default(), &mut report, |_, _| ControlFlow::Continue(())).unwrap();
        report
    }

    fn wait<T>(&self, work: impl Future<Output = Result<T, wuzi_problem::Problem>>) -> T {
        self.runtime.block_on(work).unwrap()
    }

    fn cards(&self, query: &LibraryQuery) -> Vec<GameCard> {
        let (mut cards, mut from) = (Vec::new(), None);
        loop {
            let page = self.wait(self.library.page(query, from));
            cards.extend(page.games);
            let Some(next) = page.next else { return cards };
            from = Some(next);
        }
    }

    fn ids(&self, query: LibraryQuery) -> Vec<String> {
        self.cards(&query).into_iter().map(|card| card.game_id).collect()
    }

    fn export(&self) -> String {
        let mut bytes = Vec::new();
        self.library.export_all(&mut bytes).unwrap();
        String::from_utf8(bytes).unwrap()
    }
}

fn text(text: &str) -> LibraryQuery {
    LibraryQuery { text: text.to_owned(), ..LibraryQuery::default() }
}

fn numbered(count: usize) -> String {
    (0..count).map(|number| format!("(;PB[player {number}];B[hh])")).collect()
}
