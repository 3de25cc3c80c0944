//! What a stone on one point would threaten, from its shapes in the four directions.

use std::ops::BitOr;

use crate::shape::Shape;

/// A set of threats. The same type sums up a whole board: which threats a colour has anywhere.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(transparent)]
pub(crate) struct Threats(pub(crate) u8);

impl Threats {
    pub(crate) const NONE: Threats = Threats(0);
    pub(crate) const OPEN_THREE: Threats = Threats(1);
    pub(crate) const DOUBLE_THREE: Threats = Threats(2);
    /// Any four, whatever else it makes.
    pub(crate) const FOUR: Threats = Threats(4);
    /// A four that also builds on another line, so that more fours may follow.
    pub(crate) const BUILDING_FOUR: Threats = Threats(8);
    pub(crate) const FOUR_THREE: Threats = Threats(16);
    /// An open four or two fours: no one stone stops it.
    pub(crate) const OPEN_FOUR: Threats = Threats(32);
    pub(crate) const FIVE: Threats = Threats(64);
    /// May be forbidden to Black in Renju; `Grid::is_forbidden` decides.
    pub(crate) const SUSPECT: Threats = Threats(128);

    pub(crate) fn any(self, of: Threats) -> bool {
        self.0 & of.0 != 0
    }

    /// The threats of every four packed shapes. `restricted` is for Black in Renju.
    pub(crate) fn table(restricted: bool) -> Box<[Threats; 1 << 16]> {
        let mut table = Box::new([Threats::NONE; 1 << 16]);
        for (packed, threats) in (0..=u16::MAX).zip(table.iter_mut()) {
            *threats = Threats::of(Tally::of(packed), restricted);
        }
        table
    }

    fn of(tally: Tally, restricted: bool) -> Threats {
        if tally.five {
            return Threats::FIVE;
        }
        let four = tally.fours > 0;
        let hopeless = restricted && tally.is_plainly_forbidden();
        [
            (Threats::OPEN_THREE, tally.open_threes > 0 && !hopeless),
            (Threats::DOUBLE_THREE, tally.open_threes > 1 && !restricted),
            (Threats::FOUR, four),
            (Threats::BUILDING_FOUR, four && tally.promising > 0 && !hopeless),
            (Threats::FOUR_THREE, four && tally.open_threes > 0 && !hopeless),
            (Threats::OPEN_FOUR, (tally.open_four || tally.fours > 1) && !hopeless),
            (Threats::SUSPECT, hopeless || (restricted && tally.open_threes > 1)),
        ]
        .into_iter()
        .fold(Threats::NONE, |all, (threat, holds)| if holds { all | threat } else { all })
    }
}

impl BitOr for Threats {
    type Output = Threats;

    fn bitor(self, other: Threats) -> Threats {
        Threats(self.0 | other.0)
    }
}

/// The four shapes of a point, counted.
#[derive(Clone, Copy, Default)]
pub(crate) struct Tally {
    five: bool,
    overline: bool,
    open_four: bool,
    fours: u8,
    open_threes: u8,
    promising: u8,
}

impl Tally {
    pub(crate) fn of(packed: u16) -> Tally {
        let mut tally = Tally::default();
        for direction in 0..4 {
            let shape = Shape::unpack(packed >> (4 * direction));
            tally.five |= shape == Shape::Five;
            tally.overline |= shape == Shape::Overline;
            tally.open_four |= shape == Shape::OpenFour;
            tally.fours += u8::from(matches!(shape, Shape::Four | Shape::OpenFour));
            tally.fours += 2 * u8::from(shape == Shape::DoubleFour);
            tally.open_threes += u8::from(shape.is_open_three());
            tally.promising += u8::from((Shape::OpenTwo..Shape::Four).contains(&shape));
        }
        tally
    }

    /// An overline or two fours: forbidden with no need to ask whether any three is real.
    pub(crate) fn is_plainly_forbidden(self) -> bool {
        self.overline || self.fours > 1
    }
}
