//! Plain information-set Monte Carlo tree search, as a baseline that has no net and no rules of thumb.
//!
//! It is the single-observer form of Cowling, Powley and Whitehouse (2012): each iteration deals a world, descends one
//! tree of all seats' moves by UCB with availability counts, adds a node, and plays on at random.

use tablenaut_core::{Dice, Seat, Silent};

use crate::budget::Meter;
use crate::evaluator::logistic;
use crate::{Situation, Strategy};

/// The constant of that paper, for rewards from 0 to 1.
const EXPLORATION: f32 = 0.7;

struct Node<M> {
    seat: Seat,
    /// `None` is a pass, which only the searching seat's first decision can be.
    mv: Option<M>,
    children: Vec<usize>,
    visits: f32,
    /// How often it could have been chosen.
    available: f32,
    reward: f32,
}

impl<M> Node<M> {
    fn new(seat: Seat, mv: Option<M>) -> Self {
        Node { seat, mv, children: Vec::new(), visits: 0.0, available: 1.0, reward: 0.0 }
    }

    fn upper_bound(&self) -> f32 {
        self.reward / self.visits + EXPLORATION * (self.available.ln() / self.visits).sqrt()
    }
}

struct Tree<'a, G: Strategy> {
    situation: &'a Situation<'a, G>,
    /// The root comes first.
    nodes: Vec<Node<G::Move>>,
    legal: Vec<G::Move>,
}

/// The move that is visited most before the meter stops, or `None` to pass.
pub(crate) fn choose<G: Strategy>(
    situation: &Situation<G>,
    meter: &mut Meter,
    dice: &mut Dice,
) -> Option<G::Move> {
    let mut tree = Tree { situation, nodes: vec![Node::new(situation.seat, None)], legal: Vec::new() };
    while tree.iterate(meter, dice).is_some() {}
    let tried =
        tree.nodes[0].children.iter().map(|&child| &tree.nodes[child]).filter(|node| node.visits > 0.0);
    let best = tried.max_by(|a, b| a.visits.total_cmp(&b.visits).then(a.reward.total_cmp(&b.reward)));
    best.map_or_else(|| situation.legal.get(dice.below(situation.choices())).copied(), |node| node.mv)
}

impl<G: Strategy> Tree<'_, G> {
    fn iterate(&mut self, meter: &mut Meter, dice: &mut Dice) -> Option<()> {
        let game = self.situation.game;
        let mut state = self.situation.resample(dice);
        let mut path = vec![0];
        let mut is_in_tree = true;
        let mut mover = Some(self.situation.seat);
        while let Some(seat) = mover {
            meter.check()?;
            meter.count();
            self.legal.clear();
            game.list_moves(&state, seat, &mut self.legal);
            let mv = if is_in_tree {
                let child = self.descend(path[path.len() - 1], seat, dice);
                path.push(child);
                is_in_tree = self.nodes[child].visits > 0.0;
                self.nodes[child].mv
            } else {
                Some(self.legal[dice.below(self.legal.len())])
            };
            mv.map(|mv| game.play(&mut state, seat, mv, dice, &mut Silent));
            mover = game.due(&state).must.first().filter(|&seat| game.result(&state, seat).is_none());
        }
        for &node in &path[1..] {
            let node = &mut self.nodes[node];
            let result = game.result(&state, node.seat).unwrap_or_default();
            node.visits += 1.0;
            // Random play seldom beats a game's own opponent, so the points count too.
            node.reward += (result.chance + logistic(result.points / G::SEARCH.unit)) / 2.0;
        }
        Some(())
    }

    /// A new child for a legal move that has none, or else the legal child with the highest bound.
    fn descend(&mut self, parent: usize, seat: Seat, dice: &mut Dice) -> usize {
        let pass = (parent == 0 && self.situation.optional).then_some(None);
        let mut untried: Vec<Option<G::Move>> = self.legal.iter().copied().map(Some).chain(pass).collect();
        let mut best = (f32::MIN, 0);
        for place in 0..self.nodes[parent].children.len() {
            let child = self.nodes[parent].children[place];
            let node = &mut self.nodes[child];
            if let Some(found) = untried.iter().position(|&mv| (seat, mv) == (node.seat, node.mv)) {
                untried.swap_remove(found);
                node.available += 1.0;
                if node.upper_bound() > best.0 {
                    best = (node.upper_bound(), child);
                }
            }
        }
        if untried.is_empty() {
            return best.1;
        }
        let child = self.nodes.len();
        self.nodes.push(Node::new(seat, untried[dice.below(untried.len())]));
        self.nodes[parent].children.push(child);
        child
    }
}
