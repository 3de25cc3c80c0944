//! Writes a RenLib tree, with its texts in UTF-8. Its colours always alternate, so a pass fills any gap.

use wuzi_rules::{Color, Point};

use super::{Node, header};
use crate::{NodeId, Record, Tree};

/// A child in the file. RenLib keeps a position's labels on its children.
struct Child<'a> {
    /// `None` for a label on a point where no line goes on.
    node: Option<NodeId>,
    point: Option<Point>,
    label: &'a str,
    /// Whether a pass must come first, since the move is out of turn.
    needs_pass: bool,
    has_later_sibling: bool,
}

pub(crate) fn write(record: &Record) -> Vec<u8> {
    let mut out = header();
    nodes_of(record).for_each(|node| node.write(&mut out));
    out
}

/// A record of any size as a file would hold it. Its set-up stones become moves.
pub fn nodes_of(record: &Record) -> impl Iterator<Item = Node> {
    let tree = &record.tree;
    // The root stands for no move, and the last set-up stone takes its place in the tree.
    let mut points: Vec<_> = [None].into_iter().chain(record.setup_as_moves().iter().map(|it| it.point)).collect();
    let point = points.pop().flatten();
    let mut waiting =
        vec![Child { node: Some(Tree::ROOT), point, label: "", needs_pass: false, has_later_sibling: false }];
    let first_to_move = record.position_at(Tree::ROOT).to_move;
    let setup = points.into_iter().map(|point| Node { point, has_child: true, ..Node::default() });
    setup.chain(std::iter::from_fn(move || {
        let child = waiting.pop()?;
        let Child { point, has_later_sibling, .. } = child;
        if child.needs_pass {
            waiting.push(Child { needs_pass: false, has_later_sibling: false, ..child });
            return Some(Node { has_later_sibling, has_child: true, ..Node::default() });
        }
        let node = Node { point, has_later_sibling, label: child.label.to_owned(), ..Node::default() };
        let Some(id) = child.node else { return Some(Node { is_only_a_label: true, ..node }) };
        let children = children(tree, id, tree.played(id).map_or(first_to_move, |played| !played.color));
        let has_child = !children.is_empty();
        waiting.extend(children.into_iter().rev());
        Some(Node { has_child, comment: tree.comment(id).to_owned(), ..node })
    }))
}

fn children(tree: &Tree, id: NodeId, to_move: Color) -> Vec<Child<'_>> {
    let moves = tree.children(id).iter().filter_map(|&node| Some((node, tree.played(node)?)));
    let child = |node, point, label, needs_pass| Child { node, point, label, needs_pass, has_later_sibling: true };
    let mut children: Vec<_> =
        moves.map(|(node, played)| child(Some(node), played.point, "", played.color != to_move)).collect();
    let moves = children.len();
    for (point, label) in tree.labels(id) {
        let takes_it = |it: &&mut Child| it.point == Some(*point) && it.label.is_empty() && !it.needs_pass;
        match children[..moves].iter_mut().find(takes_it) {
            Some(labelled) => labelled.label = label,
            None => children.push(child(None, Some(*point), label, false)),
        }
    }
    if let Some(last) = children.last_mut() {
        last.has_later_sibling = false;
    }
    children
}
