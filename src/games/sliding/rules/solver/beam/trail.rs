//! The moves that led to each node, in little more memory than one solution takes.
//!
//! A node carries its latest moves in a word. When the words are full they are filed as a layer,
//! and whatever no living node descends from is dropped.

use crate::sliding::rules::Direction;

const MOVES_PER_WORD: usize = 16;

/// A node's latest moves, two bits each, and the index of the earlier ones in the layer before.
#[derive(Clone, Copy, Default)]
pub struct Path {
    moves: u32,
    earlier: u32,
}

impl Path {
    /// This path and then `Direction::ALL[way]`.
    pub fn then(self, way: u8) -> Self {
        Self { moves: self.moves << 2 | u32::from(way), ..self }
    }

    /// The last `count` moves, the latest first.
    fn backwards(self, count: usize) -> impl Iterator<Item = Direction> {
        (0..count).map(move |age| Direction::ALL[(self.moves >> (2 * age) & 3) as usize])
    }
}

#[derive(Default)]
pub struct Trail {
    layers: Vec<Vec<Path>>,
    plies: usize,
}

impl Trail {
    pub fn plies(&self) -> usize {
        self.plies
    }

    /// Notes that every one of `paths` has grown by a move.
    pub fn advance<'a>(&mut self, paths: impl Iterator<Item = &'a mut Path>) {
        self.plies += 1;
        if self.plies.is_multiple_of(MOVES_PER_WORD) {
            let file = |(path, earlier)| std::mem::replace(path, Path { moves: 0, earlier });
            self.layers.push(paths.zip(0..).map(file).collect());
            self.prune();
        }
    }

    /// Every move of `path`, from the start.
    pub fn moves(&self, mut path: Path) -> Vec<Direction> {
        let mut moves: Vec<_> = path.backwards(self.plies % MOVES_PER_WORD).collect();
        for layer in self.layers.iter().rev() {
            path = layer[path.earlier as usize];
            moves.extend(path.backwards(MOVES_PER_WORD));
        }
        moves.reverse();
        moves
    }

    fn prune(&mut self) {
        for index in (1..self.layers.len()).rev() {
            let older = std::mem::take(&mut self.layers[index - 1]);
            let mut renumbered = vec![None; older.len()];
            let mut kept = Vec::new();
            for path in &mut self.layers[index] {
                let earlier = path.earlier as usize;
                path.earlier = *renumbered[earlier].get_or_insert_with(|| {
                    kept.push(older[earlier]);
                    kept.len() as u32 - 1
                });
            }
            let unchanged = kept.len() == older.len();
            self.layers[index - 1] = kept;
            if unchanged {
                break;
            }
        }
    }
}
