//! Questions about a closed outline.

/// A point of the picture, in table units.
pub type Point = [f32; 2];

/// Each side of `outline`, the closing one included.
pub fn sides(outline: &[Point]) -> impl Iterator<Item = (Point, Point)> {
    outline.iter().copied().zip(outline.iter().copied().cycle().skip(1))
}

/// Whether `outline` surrounds the point. One on a shared side belongs to exactly one outline.
pub fn contains(outline: &[Point], [x, y]: Point) -> bool {
    let crossed = |&(a, b): &(Point, Point)| {
        // Neighbours walk a side in opposite directions, and must round alike.
        let (upper, lower) = if a[1] < b[1] { (a, b) } else { (b, a) };
        (upper[1]..lower[1]).contains(&y)
            && (x - upper[0]) * (lower[1] - upper[1]) < (y - upper[1]) * (lower[0] - upper[0])
    };
    sides(outline).filter(crossed).count() % 2 == 1
}

/// How far the point is from the nearest side of `outline`.
pub fn distance(outline: &[Point], point: Point) -> f32 {
    let apart = |(a, b): (Point, Point)| {
        let ([x, y], [dx, dy]) = ([point[0] - a[0], point[1] - a[1]], [b[0] - a[0], b[1] - a[1]]);
        let along = ((x * dx + y * dy) / (dx * dx + dy * dy)).clamp(0.0, 1.0);
        (x - along * dx).hypot(y - along * dy)
    };
    sides(outline).map(apart).fold(f32::INFINITY, f32::min)
}
