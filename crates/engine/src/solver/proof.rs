//! Reads a proved win out of the graph, as one line or as the whole tree. What the graph has forgotten, or never
//! held because fours settled it, is solved again.

use std::collections::HashMap;
use std::rc::Rc;

use wuzi_rules::Point;

use super::estimates::Role;
use super::expansion::Prover;
use super::fours::Finding;
use super::graph::Win;
use super::proof_number::Verdict;
use crate::cell::Cell;
use crate::moves::root_moves;
use crate::threat::Threats;

/// An attacking move, and how the win goes on after each reply.
#[derive(Debug)]
#[non_exhaustive]
pub struct ProofTree {
    pub attack: Point,
    pub replies: Vec<(Point, Rc<ProofTree>)>,
    /// The win by fours that meets every other reply. `None` after a four or the five.
    pub threat: Option<Rc<ProofTree>>,
}

impl Prover<'_> {
    fn proved(&mut self, to_move: Role) -> Option<Win> {
        if let Verdict::Won(win) = self.settle(to_move, u64::MAX) { Some(win) } else { None }
    }

    /// Attack, reply, attack and so on to the five. `None` if the budget runs out.
    pub(super) fn line(&mut self) -> Option<Vec<Point>> {
        let attacker = self.path.attacker;
        if let Some(five) = self.path.grid().five_point(attacker) {
            return Some(vec![five.into()]);
        }
        let attack = self.proved(Role::Attacker)?.best;
        let rest = self.with_move(attack, Role::Attacker, Prover::line_from_reply)?;
        Some([attack.into()].into_iter().chain(rest).collect())
    }

    /// The same with the defender to move.
    pub(super) fn line_from_reply(&mut self) -> Option<Vec<Point>> {
        let reply = self.longest_reply()?;
        let rest = self.with_move(reply, Role::Defender, Prover::line)?;
        Some([reply.into()].into_iter().chain(rest).collect())
    }

    fn longest_reply(&mut self) -> Option<Cell> {
        let (best, defender) = (self.proved(Role::Defender)?.best, !self.path.attacker);
        if best != Cell::NONE {
            return Some(best);
        }
        root_moves(self.path.grid(), defender).first().copied()
    }

    pub(super) fn with_move<T>(&mut self, cell: Cell, mover: Role, work: impl FnOnce(&mut Self) -> T) -> T {
        self.path.play(cell, self.color(mover));
        let result = work(self);
        self.path.take_back();
        result
    }

    /// The whole proof. Positions that several orders of moves reach are shared through `known`.
    pub(super) fn tree(&mut self, known: &mut HashMap<u64, Rc<ProofTree>>) -> Option<Rc<ProofTree>> {
        let attacker = self.path.attacker;
        let hash = self.path.board.hash(attacker);
        if let Some(tree) = known.get(&hash) {
            return Some(tree.clone());
        }
        if let Some(five) = self.path.grid().five_point(attacker) {
            return Some(Rc::new(ProofTree { attack: five.into(), replies: Vec::new(), threat: None }));
        }
        let attack = self.proved(Role::Attacker)?.best;
        let tree = self.with_move(attack, Role::Attacker, |prover| {
            let (cells, threat) = if prover.path.grid().has(attacker, Threats::FIVE) {
                (prover.path.grid().blocks(!attacker).to_vec(), None)
            } else {
                let mut findings = (0..=u8::MAX).map(|retries| prover.find_threat(retries));
                findings.find(|&finding| finding != Finding::Undecided).filter(|&finding| finding != Finding::NoWin)?;
                let attacks = prover.fours.attacks.clone();
                (prover.replies_to_threat().to_vec(), Some(prover.fours_tree(&attacks)?))
            };
            let replies = prover.answers(&cells, |prover| prover.tree(known))?;
            Some(Rc::new(ProofTree { attack: attack.into(), replies, threat }))
        })?;
        known.insert(hash, tree.clone());
        Some(tree)
    }

    /// The win by fours that has these attacks, by the hashes of their positions.
    fn fours_tree(&mut self, attacks: &[(u64, Cell)]) -> Option<Rc<ProofTree>> {
        let attacker = self.path.attacker;
        let &(_, attack) = attacks.iter().rfind(|&&(hash, _)| hash == self.path.board.hash(attacker))?;
        self.with_move(attack, Role::Attacker, |prover| {
            let blocks = prover.path.grid().blocks(!attacker);
            let replies = prover.answers(&blocks, |prover| prover.fours_tree(attacks))?;
            Some(Rc::new(ProofTree { attack: attack.into(), replies, threat: None }))
        })
    }

    fn answers(
        &mut self,
        replies: &[Cell],
        mut answer: impl FnMut(&mut Self) -> Option<Rc<ProofTree>>,
    ) -> Option<Vec<(Point, Rc<ProofTree>)>> {
        replies.iter().map(|&cell| Some((cell.into(), self.with_move(cell, Role::Defender, &mut answer)?))).collect()
    }
}
