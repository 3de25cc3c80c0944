//! Who shares this device. There is always someone, and one of them is current.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use wuzi_problem::Problem;
use wuzi_room::Name;
use wuzi_store::Store;

pub(crate) const ROSTER: &str = "people";
/// A large class.
pub const MOST_PEOPLE: usize = 60;

/// Random, except for a device's first person, so that an export finds the same people again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct PersonId(u32);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Person {
    pub id: PersonId,
    /// Empty for a first person who has given none.
    pub name: Name,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Roster {
    pub(crate) people: Vec<Person>,
    pub(crate) current: PersonId,
}

impl PersonId {
    pub(crate) const FIRST: PersonId = PersonId(0);

    /// The setting that holds their progress.
    pub(crate) fn key(self) -> String {
        self.key_for("progress")
    }

    /// The name of a setting that each person has.
    pub fn key_for(self, what: &str) -> String {
        format!("{what}/{}", self.0)
    }
}

impl Roster {
    pub(crate) fn read(store: &Store) -> Result<Roster, Problem> {
        let first = Person { id: PersonId::FIRST, name: Name::default() };
        Ok(store.setting_now(ROSTER)?.unwrap_or(Roster { people: vec![first], current: PersonId::FIRST }))
    }

    pub(crate) fn has(&self, id: PersonId) -> bool {
        self.people.iter().any(|person| person.id == id)
    }

    pub(crate) fn named(&self, name: &Name) -> Option<PersonId> {
        let folded = |name: &Name| name.as_str().to_lowercase();
        self.people.iter().find(|person| folded(&person.name) == folded(name)).map(|person| person.id)
    }

    pub(crate) fn add(&mut self, name: Name) -> Result<PersonId, Problem> {
        self.check(&name, None)?;
        self.admit(Person { id: PersonId(rand::random_range(1..=u32::MAX)), name })
    }

    /// Gives them another id if theirs is taken.
    pub(crate) fn admit(&mut self, mut person: Person) -> Result<PersonId, Problem> {
        if self.people.len() >= MOST_PEOPLE {
            return Err(Problem::TooManyPeople { most: MOST_PEOPLE });
        }
        while self.has(person.id) {
            person.id = PersonId(rand::random());
        }
        let id = person.id;
        self.people.push(person);
        Ok(id)
    }

    pub(crate) fn rename(&mut self, id: PersonId, name: Name) -> Result<(), Problem> {
        self.check(&name, Some(id))?;
        self.person(id)?.name = name;
        Ok(())
    }

    pub(crate) fn switch_to(&mut self, id: PersonId) -> Result<Person, Problem> {
        let person = self.person(id)?.clone();
        self.current = id;
        Ok(person)
    }

    pub(crate) fn remove(&mut self, id: PersonId) -> Result<(), Problem> {
        if id == self.current {
            return Err(Problem::NoSuchPerson);
        }
        self.people.retain(|person| person.id != id);
        Ok(())
    }

    fn person(&mut self, id: PersonId) -> Result<&mut Person, Problem> {
        self.people.iter_mut().find(|person| person.id == id).ok_or(Problem::NoSuchPerson)
    }

    fn check(&self, name: &Name, owner: Option<PersonId>) -> Result<(), Problem> {
        let is_taken = self.named(name).is_some_and(|holder| Some(holder) != owner);
        if name.as_str().is_empty() || is_taken { Err(Problem::NameTaken) } else { Ok(()) }
    }
}
