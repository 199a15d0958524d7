//! Numbers the orders in which a pattern's tiles can be read off the board.

/// How a move changes the reading order: one tile is taken out and put back at another place.
pub struct Orders {
    tiles: usize,
    count: usize,
    /// The new order, by the old place, the new place and the old order.
    shifted: Vec<u16>,
}

impl Orders {
    pub fn new(tiles: usize) -> Self {
        let count = (1..=tiles).product();
        let orders: Vec<_> = (0..count).map(|order| unrank(order, tiles)).collect();
        let mut shifted = Vec::with_capacity(tiles * tiles * count);
        for (from, to) in (0..tiles).flat_map(|from| (0..tiles).map(move |to| (from, to))) {
            shifted.extend(orders.iter().map(|order| {
                let mut order = order.clone();
                let tile = order.remove(from);
                order.insert(to, tile);
                rank(&order)
            }));
        }
        Self { tiles, count, shifted }
    }

    pub fn count(&self) -> usize {
        self.count
    }

    /// What `order` becomes when the tile at place `from` goes to place `to`.
    pub fn shifted(&self, order: u16, from: usize, to: usize) -> u16 {
        self.shifted[(from * self.tiles + to) * self.count + usize::from(order)]
    }
}

/// The lexicographic number of the order that `tiles` are in. Ascending is 0.
pub fn rank(tiles: &[usize]) -> u16 {
    let digit = |place: usize| tiles[place..].iter().filter(|&&later| later < tiles[place]).count();
    (0..tiles.len()).fold(0, |rank, place| rank * (tiles.len() - place) + digit(place)) as u16
}

fn unrank(mut rank: usize, tiles: usize) -> Vec<usize> {
    let mut left: Vec<usize> = (0..tiles).collect();
    let pick = |after: usize| {
        let weight: usize = (1..=after).product();
        let tile = left.remove(rank / weight);
        rank %= weight;
        tile
    };
    (0..tiles).rev().map(pick).collect()
}
