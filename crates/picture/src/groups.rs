//! Finds the objects that are drawn as one thing: the nodes of a tree, or of a list.

use std::collections::BTreeMap;

use crate::card::{Card, Form, Link};

/// Cards are known by their places in the scene.
pub(crate) enum Group {
    Single(usize),
    /// From left to right, with a gap where a node has gone.
    List(Vec<Option<usize>>),
    /// The root is first. `children` has a place for every card.
    Tree {
        members: Vec<usize>,
        children: Vec<Vec<Option<usize>>>,
    },
}

/// Which list a node was drawn in, and how far along.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct ListPlace {
    pub list: usize,
    pub place: usize,
}

impl Group {
    pub(crate) fn members(&self) -> Vec<usize> {
        match self {
            Group::Single(card) => vec![*card],
            Group::List(places) => places.iter().flatten().copied().collect(),
            Group::Tree { members, .. } => members.clone(),
        }
    }
}

/// With each card's place in a list at the last step.
pub(crate) fn find(cards: &[Card], earlier: &[Option<ListPlace>]) -> Vec<Group> {
    let links = |card: &Card, way| {
        let place = |number| cards.iter().position(|card| card.shows(number));
        card.links(way).map(|target| target.and_then(place)).collect()
    };
    let mut finder = Finder {
        onward: cards.iter().map(|card| links(card, Link::Onward)).collect(),
        back: cards.iter().map(|card| links(card, Link::Back)).collect(),
        earlier,
        is_taken: vec![false; cards.len()],
    };
    let mut groups = Vec::new();
    let all: Vec<_> = (0..cards.len()).collect();
    for root in finder.heads_first(&all) {
        if cards[root].form == Form::TreeNode && !finder.is_taken[root] {
            groups.push(finder.tree(root));
        }
    }
    for (index, card) in cards.iter().enumerate() {
        match card.form {
            _ if finder.is_taken[index] => {}
            Form::ListNode => groups.push(finder.list(index, cards)),
            _ => groups.push(Group::Single(index)),
        }
    }
    groups
}

struct Finder<'f> {
    onward: Vec<Vec<Option<usize>>>,
    back: Vec<Vec<Option<usize>>>,
    earlier: &'f [Option<ListPlace>],
    is_taken: Vec<bool>,
}

impl Finder<'_> {
    fn leads_to(&self, from: usize, to: usize) -> bool {
        self.onward[from].contains(&Some(to))
    }

    /// Those that none of the others leads to come first. A ring has none.
    fn heads_first(&self, nodes: &[usize]) -> Vec<usize> {
        let is_head = |&node: &usize| nodes.iter().all(|&other| !self.leads_to(other, node));
        let (heads, others): (Vec<_>, Vec<_>) = nodes.iter().copied().partition(is_head);
        [heads, others].concat()
    }

    fn take(&mut self, node: usize) -> bool {
        !std::mem::replace(&mut self.is_taken[node], true)
    }

    /// A node that two lead to is the child of the first.
    fn tree(&mut self, root: usize) -> Group {
        let mut children = vec![Vec::new(); self.onward.len()];
        let mut members = vec![root];
        self.take(root);
        let mut next = 0;
        while let Some(&node) = members.get(next) {
            let targets = self.onward[node].clone().into_iter();
            children[node] = targets.map(|child| child.filter(|&child| self.take(child))).collect();
            members.extend(children[node].iter().flatten());
            next += 1;
        }
        Group::Tree { members, children }
    }

    /// Nodes that were in one list stay in one, so that it holds together while it is relinked.
    fn list(&mut self, start: usize, cards: &[Card]) -> Group {
        let mut members = vec![start];
        self.take(start);
        let mut next = 0;
        while let Some(&node) = members.get(next) {
            for (other, card) in cards.iter().enumerate() {
                let is_linked = |from: usize, to| {
                    self.leads_to(from, to) || self.back[from].contains(&Some(to))
                };
                let were_together = (self.earlier[node].zip(self.earlier[other]))
                    .is_some_and(|(one, other)| one.list == other.list);
                let belongs = is_linked(node, other) || is_linked(other, node) || were_together;
                if belongs && card.form == Form::ListNode && self.take(other) {
                    members.push(other);
                }
            }
            next += 1;
        }
        Group::List(self.in_their_places(&self.in_order(&members)))
    }

    fn in_order(&self, members: &[usize]) -> Vec<usize> {
        let mut order = Vec::new();
        // A node that has been unlinked may still lead into the list, but nothing leads back to it.
        let is_disowned = |&node: &usize| {
            self.onward[node][0]
                .is_some_and(|next| self.back[next].iter().any(|&back| back != Some(node)))
        };
        let mut members = members.to_vec();
        members.sort_by_key(is_disowned);
        for head in self.heads_first(&members) {
            let mut next = Some(head);
            while let Some(node) =
                next.filter(|node| members.contains(node) && !order.contains(node))
            {
                order.push(node);
                next = self.onward[node][0];
            }
        }
        order
    }

    /// Nodes keep the places that they had, and a new one goes beside its neighbour. Only a list
    /// that is whole and yet out of order, or that is mostly gaps, is laid out again.
    fn in_their_places(&self, order: &[usize]) -> Vec<Option<usize>> {
        let mut sizes = BTreeMap::new();
        for place in order.iter().filter_map(|&node| self.earlier[node]) {
            *sizes.entry(place.list).or_insert(0) += 1;
        }
        let largest = sizes.into_iter().max_by_key(|&(_, size)| size).map(|(list, _)| list);
        let mut places = Vec::new();
        let mut new = Vec::new();
        for &node in order {
            match self.earlier[node].filter(|place| Some(place.list) == largest) {
                Some(ListPlace { place, .. }) => {
                    places.resize(places.len().max(place + 1), None);
                    places[place] = Some(node);
                }
                None => new.push(node),
            }
        }
        for node in new {
            self.insert(node, &mut places);
        }
        let drawn: Vec<_> = places.iter().flatten().copied().collect();
        let is_whole = order.windows(2).all(|pair| self.leads_to(pair[0], pair[1]));
        let is_ring = order.last().is_some_and(|&last| self.leads_to(last, order[0]));
        let is_in_order = is_ring || drawn == order || drawn.iter().rev().eq(order);
        if (is_whole && !is_in_order) || places.len() > 2 * order.len() + 1 {
            return order.iter().copied().map(Some).collect();
        }
        places
    }

    fn insert(&self, node: usize, places: &mut Vec<Option<usize>>) {
        let find =
            |is_it: &dyn Fn(usize) -> bool| places.iter().position(|each| each.is_some_and(is_it));
        let after =
            find(&|other| self.leads_to(other, node) || self.back[node].contains(&Some(other)));
        let before = find(&|other| self.leads_to(node, other));
        let place = match (after, before) {
            (Some(after), _) => after + 1,
            (None, Some(before)) if before > 0 && places[before - 1].is_none() => before - 1,
            (None, Some(before)) => before,
            (None, None) => places.len(),
        };
        if let Some(gap) = places[place..].iter().position(Option::is_none) {
            places.remove(place + gap);
        }
        places.insert(place, Some(node));
    }
}
