//! A Glicko-2 rating, which changes after each game or puzzle.

use serde::{Deserialize, Serialize};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

const LOWEST: f64 = 100.0;
const HIGHEST: f64 = 4_000.0;
/// Glicko-2's own values for a new player.
const FIRST_DEVIATION: f64 = 350.0;
const FIRST_VOLATILITY: f64 = 0.06;
/// Above this deviation a rating is shown as a guess.
const PROVISIONAL: f64 = 110.0;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rating {
    rating: f64,
    deviation: f64,
    volatility: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Score {
    Loss,
    Draw,
    Win,
}

impl Score {
    /// 0, a half or 1.
    pub fn points(self) -> f64 {
        f64::from(self as u8) / 2.0
    }
}

impl Rating {
    pub fn guess(rating: u16) -> Rating {
        Rating::measured(rating.into(), FIRST_DEVIATION)
    }

    pub(crate) fn measured(rating: f64, deviation: f64) -> Rating {
        Rating { rating, deviation, volatility: FIRST_VOLATILITY }
    }

    pub fn get(self) -> u16 {
        self.bounded().rating.round() as u16
    }

    pub fn is_provisional(self) -> bool {
        self.deviation > PROVISIONAL
    }

    pub(crate) fn after(self, opponent: Rating, score: Score) -> Rating {
        let outcome = match score {
            Score::Loss => Outcomes::LOSS,
            Score::Draw => Outcomes::DRAW,
            Score::Win => Outcomes::WIN,
        };
        let (Glicko2Rating { rating, deviation, volatility }, _) =
            glicko2(&self.bounded(), &opponent.bounded(), &outcome, &Glicko2Config::new());
        Rating { rating: rating.clamp(LOWEST, HIGHEST), deviation, volatility }
    }

    /// An imported file may hold any numbers, and Glicko-2's iteration need not end on wild ones.
    fn bounded(self) -> Glicko2Rating {
        Glicko2Rating {
            rating: self.rating.clamp(LOWEST, HIGHEST),
            deviation: self.deviation.clamp(10.0, FIRST_DEVIATION),
            volatility: self.volatility.clamp(0.01, 0.2),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_win_raises_a_rating_by_less_as_it_grows_surer() {
        let opponent = Rating::measured(1_000.0, 30.0);
        let new = Rating::guess(1_000);
        let settled = (0..30).fold(new, |rating, _| rating.after(opponent, Score::Draw));
        assert!(new.is_provisional() && !settled.is_provisional());
        assert_eq!([new, settled].map(|rating| rating.after(opponent, Score::Win).get()), [1_175, 1_014]);
    }

    #[test]
    fn wild_numbers_from_a_file_give_a_sane_rating() {
        for wild in [-1e300, 0.0, 1e300] {
            let rating = Rating { rating: wild, deviation: wild, volatility: wild };
            assert!((100..=4_000).contains(&rating.after(Rating::guess(1_000), Score::Loss).get()));
        }
    }
}
