//! A teacher's tables as CSV, which a spreadsheet must open without taking any name for a formula, a number or a date.

use std::io::Write;

use wuzi_play::Standing;
use wuzi_problem::Problem;
use wuzi_profiles::PersonCard;
use wuzi_room::Name;

use super::parts::Backend;
use super::shell::Shell;

/// Without it, Excel reads UTF-8 in the system's own encoding.
const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();
const MONTHS: [&str; 12] = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];

/// A name, and numbers that may be missing.
type Row = (Name, Vec<Option<u32>>);

pub(super) fn club(app: &Backend, shell: &dyn Shell, headings: &[String]) -> Result<bool, Problem> {
    let row = |Standing { name, against_people, against_computer, best_level }| {
        let tallies = [against_people, against_computer].into_iter().flat_map(wins_first);
        (name, tallies.chain([best_level.map(u32::from)]).collect())
    };
    save(shell, "wuzi-club.csv", headings, app.club.standings().into_iter().map(row).collect())
}

pub(super) fn people(app: &Backend, shell: &dyn Shell, headings: &[String]) -> Result<bool, Problem> {
    let row = |(person, progress): &(_, _)| {
        let card = PersonCard::of(person, progress);
        let ratings = [card.game_rating, card.puzzle_rating].map(|rating| rating.map(u32::from));
        let done = [card.puzzles_solved, card.lessons_done].map(|count| count.try_into().ok());
        (card.person.name, wins_first(card.tally).into_iter().chain(ratings).chain(done).collect())
    };
    save(shell, "wuzi-progress.csv", headings, app.runtime.block_on(app.profiles.everyone())?.iter().map(row).collect())
}

fn wins_first([losses, draws, wins]: [u32; 3]) -> [Option<u32>; 3] {
    [wins, draws, losses].map(Some)
}

fn save(shell: &dyn Shell, file_name: &str, headings: &[String], rows: Vec<Row>) -> Result<bool, Problem> {
    let bytes = to_csv(headings, rows).map_err(Problem::export_failed)?;
    shell.save_file(file_name, "csv", &mut |mut file| file.write_all(&bytes).map_err(Problem::export_failed))
}

fn to_csv(headings: &[String], rows: Vec<Row>) -> csv::Result<Vec<u8>> {
    let mut bytes = BYTE_ORDER_MARK.to_vec();
    let mut writer = csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(&mut bytes);
    writer.write_record(headings)?;
    for (name, numbers) in rows {
        let numbers = numbers.into_iter().map(|number| number.map(|number| number.to_string()).unwrap_or_default());
        writer.write_record([as_text(name.as_str())].into_iter().chain(numbers))?;
    }
    writer.flush()?;
    drop(writer);
    Ok(bytes)
}

/// Quoting does not stop a spreadsheet from interpreting a field, but a leading apostrophe does.
fn as_text(name: &str) -> String {
    let folded = name.to_lowercase();
    let is_date = MONTHS.iter().any(|month| folded.starts_with(month)) && name.contains(|c: char| c.is_numeric());
    let is_plain =
        name.chars().next().is_none_or(char::is_alphabetic) && !is_date && folded != "true" && folded != "false";
    // Where the list separator is a semicolon, what follows one is read as a cell of its own.
    let name = name.replace(';', ";'");
    if is_plain { name } else { format!("'{name}") }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_stay_text() {
        let names =
            ["小明", "Li, \"Bo\"", "=1+1", "+x", "-2", "@a", "＝1", "007", "1-2", "May 5", "May", "TRUE", "a;=1", ""];
        let rows = names.map(|name| (Name::new(name), vec![Some(1), None]));
        let bytes = to_csv(&["Name", "Won", "Level"].map(String::from), rows.into()).unwrap();
        assert!(bytes.starts_with("\u{feff}Name,Won,Level\r\n小明,1,\r\n\"Li, \"\"Bo\"\"\",1,\r\n".as_bytes()));
        let read: Vec<String> =
            csv::Reader::from_reader(&bytes[..]).records().map(|row| row.unwrap()[0].into()).collect();
        assert_eq!(
            read[2..],
            ["'=1+1", "'+x", "'-2", "'@a", "'＝1", "'007", "'1-2", "'May 5", "May", "'TRUE", "a;'=1", ""]
        );
    }
}
