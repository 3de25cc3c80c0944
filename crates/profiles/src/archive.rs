//! Everyone's progress as text for Export all, and back again.

use serde::{Deserialize, Serialize};
use wuzi_learn::Progress;
use wuzi_problem::Problem;

use crate::roster::{Person, PersonId, ROSTER, Roster};
use crate::{Profiles, read_everyone, read_progress};

/// The SGF property that holds the text, in a record of its own with no moves.
pub const ARCHIVE_PROPERTY: &str = "WZPEOPLE";

#[derive(Serialize, Deserialize)]
struct Archived {
    person: Person,
    progress: Progress,
}

impl Profiles {
    /// Blocks. `None` if nobody has a name or any progress.
    pub fn archive(&self) -> Result<Option<String>, Problem> {
        let mut everyone = read_everyone(&self.0)?;
        everyone.retain(|(person, progress)| !person.name.as_str().is_empty() || *progress != Progress::default());
        let all: Vec<Archived> = everyone.into_iter().map(|(person, progress)| Archived { person, progress }).collect();
        (!all.is_empty()).then(|| serde_json::to_string(&all).map_err(Problem::export_failed)).transpose()
    }

    /// Blocks. Adds the people in an archive, or merges them with those here who have their id or their name. Returns
    /// how many it held, or `None` if the text is no archive.
    pub fn restore(&self, text: &str) -> Result<Option<u32>, Problem> {
        let parsed = serde_json::from_str::<Vec<Archived>>(text);
        // The error's own text may quote a name.
        let Ok(all) = parsed.inspect_err(|error| tracing::warn!(column = error.column(), "could not read progress"))
        else {
            return Ok(None);
        };
        let (store, count) = (&self.0, all.len() as u32);
        store.edit_settings(|| {
            let mut roster = Roster::read(store)?;
            for Archived { person, progress } in all {
                // Every device's first person has the same id, which says nothing of who they are.
                let same_id = Some(person.id).filter(|&id| id != PersonId::FIRST && roster.has(id));
                let id = match same_id.or_else(|| roster.named(&person.name)) {
                    Some(id) => id,
                    None if person.id == PersonId::FIRST && is_unused(self, &roster)? => {
                        roster.people[0].name = person.name;
                        PersonId::FIRST
                    }
                    None => roster.admit(person)?,
                };
                let mut merged = read_progress(store, id)?;
                merged.merge(progress);
                store.set_now(id.key(), &merged)?;
                store.set_now(ROSTER, &roster)?;
            }
            Ok(Some(count))
        })
    }
}

/// Whether the device's first person has no name, and has done nothing but answer the first question.
fn is_unused(Profiles(store): &Profiles, roster: &Roster) -> Result<bool, Problem> {
    let is_nameless = |first: &Person| first.id == PersonId::FIRST && first.name.as_str().is_empty();
    let (progress, mut fresh) = (read_progress(store, PersonId::FIRST)?, Progress::default());
    if progress.was_asked {
        fresh.answer(progress.experience);
    }
    Ok(roster.people.first().is_some_and(is_nameless) && progress == fresh)
}
