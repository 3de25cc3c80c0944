//! Internal to Wuzi. The people who share a device, and each one's progress.
//!
//! They are settings in the store, so they wait out a full disk, and are in its backups and its repairs.

mod archive;
mod overview;
mod roster;

pub use archive::ARCHIVE_PROPERTY;
pub use overview::{HomeView, LessonCard, Overview, PersonCard};
pub use roster::{MOST_PEOPLE, Person, PersonId};
use roster::{ROSTER, Roster};
use wuzi_learn::Progress;
use wuzi_problem::Problem;
use wuzi_room::Name;
use wuzi_store::Store;

/// Where the first release kept its one user's puzzles.
const OLD_MARKS: &str = "puzzle_marks";
const OLD_MISSED_WINS: &str = "missed_wins";

/// Cheap to make and to clone.
#[derive(Clone)]
pub struct Profiles(Store);

impl Profiles {
    pub fn new(store: Store) -> Profiles {
        Profiles(store)
    }

    /// Who is using the device.
    pub async fn current(&self) -> Result<PersonId, Problem> {
        self.0.on_thread(|store| Ok(Roster::read(store)?.current)).await
    }

    pub async fn progress(&self, person: PersonId) -> Result<Progress, Problem> {
        self.0.on_thread(move |store| read_progress(store, person)).await
    }

    /// Everyone, in the order in which they were added.
    pub async fn everyone(&self) -> Result<Vec<(Person, Progress)>, Problem> {
        self.0.on_thread(read_everyone).await
    }

    /// Does nothing, and returns `None`, for someone who has been removed.
    pub async fn edit<T: Send + 'static>(
        &self,
        person: PersonId,
        edit: impl FnOnce(&mut Progress) -> T + Send + 'static,
    ) -> Result<Option<T>, Problem> {
        self.0
            .edit_settings_and_save(move |store| {
                if !Roster::read(store)?.has(person) {
                    return Ok(None);
                }
                let mut progress = read_progress(store, person)?;
                let answer = edit(&mut progress);
                store.set_now(person.key(), &progress).map(|()| Some(answer))
            })
            .await
    }

    /// Adds someone, who is not yet the current person.
    pub async fn add(&self, name: Name) -> Result<PersonId, Problem> {
        self.change_roster(|roster| roster.add(name)).await
    }

    pub async fn rename(&self, person: PersonId, name: Name) -> Result<(), Problem> {
        self.change_roster(move |roster| roster.rename(person, name)).await
    }

    pub async fn switch_to(&self, person: PersonId) -> Result<Person, Problem> {
        self.change_roster(move |roster| roster.switch_to(person)).await
    }

    /// Forgets someone and their progress. Their games stay in the library. The current person can't be removed.
    pub async fn remove(&self, person: PersonId) -> Result<(), Problem> {
        self.change_roster(move |roster| roster.remove(person)).await?;
        self.0.edit_settings_and_save(move |store| store.set_now(person.key(), &Progress::default())).await
    }

    async fn change_roster<T: Send + 'static>(
        &self,
        edit: impl FnOnce(&mut Roster) -> Result<T, Problem> + Send + 'static,
    ) -> Result<T, Problem> {
        self.0
            .edit_settings_and_save(|store| {
                let mut roster = Roster::read(store)?;
                let answer = edit(&mut roster)?;
                store.set_now(ROSTER, &roster).map(|()| answer)
            })
            .await
    }
}

fn read_progress(store: &Store, person: PersonId) -> Result<Progress, Problem> {
    if let Some(progress) = store.setting_now(&person.key())? {
        return Ok(progress);
    }
    let mut progress = Progress::default();
    if person == PersonId::FIRST {
        progress.marks = store.setting_now(OLD_MARKS)?.unwrap_or_default();
        progress.own_puzzles = store.setting_now(OLD_MISSED_WINS)?.unwrap_or_default();
    }
    Ok(progress)
}

fn read_everyone(store: &Store) -> Result<Vec<(Person, Progress)>, Problem> {
    let people = Roster::read(store)?.people.into_iter();
    people.map(|person| read_progress(store, person.id).map(|progress| (person, progress))).collect()
}
