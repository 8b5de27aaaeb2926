//! Two short cuts for a linear map that has to be applied very many times.
//!
//! A vector and its first few images span a small space in which the later ones nearly lie, because only
//! the map's slowest modes last. Both short cuts work in that space, and measure what it leaves out.

use super::vector::{add_scaled, dot, norm};

/// A basis holds at most this many vectors, and this many numbers.
const MOST_VECTORS: usize = 60;
const MOST_NUMBERS: usize = 50_000_000;

/// Arnoldi's orthonormal basis.
struct Basis {
    vectors: Vec<Vec<f64>>,
    /// The image of each vector but the last, in this basis.
    images: Vec<Vec<f64>>,
}

impl Basis {
    /// Gives the basis that holds this one vector, and the vector's length.
    fn new(vector: Vec<f64>) -> (Self, f64) {
        let mut basis = Self { vectors: Vec::new(), images: Vec::new() };
        let length = basis.push(vector);
        (basis, length)
    }

    /// Adds the vector, scaled to length 1, and gives the length that it had.
    fn push(&mut self, mut vector: Vec<f64>) -> f64 {
        let length = norm(&vector);
        if length > 0.0 {
            vector.iter_mut().for_each(|number| *number /= length);
        }
        self.vectors.push(vector);
        length
    }

    /// Adds the image of the last vector, which `map` makes in place.
    fn grow<E>(&mut self, map: impl FnOnce(&mut [f64]) -> Result<(), E>) -> Result<(), E> {
        let mut image = self.vectors[self.vectors.len() - 1].clone();
        map(&mut image)?;
        let mut coordinates = vec![0.0; self.vectors.len()];
        // The second pass removes what rounding left in the first.
        for _ in 0..2 {
            for (coordinate, vector) in coordinates.iter_mut().zip(&self.vectors) {
                let along = dot(vector, &image);
                add_scaled(&mut image, -along, vector);
                *coordinate += along;
            }
        }
        coordinates.push(self.push(image));
        self.images.push(coordinates);
        Ok(())
    }

    fn is_full(&self) -> bool {
        self.vectors.len() >= (MOST_NUMBERS / self.vectors[0].len()).clamp(2, MOST_VECTORS)
    }

    /// Maps a vector, given by its coordinates. The result has one more coordinate than there are images.
    fn map(&self, coordinates: &[f64]) -> Vec<f64> {
        combination(&self.images, coordinates, self.vectors.len())
    }

    fn vector(&self, coordinates: &[f64]) -> Vec<f64> {
        combination(&self.vectors, coordinates, self.vectors[0].len())
    }
}

fn combination(vectors: &[Vec<f64>], scales: &[f64], length: usize) -> Vec<f64> {
    let mut sum = vec![0.0; length];
    for (vector, &scale) in vectors.iter().zip(scales) {
        add_scaled(&mut sum, scale, vector);
    }
    sum
}

/// A Givens rotation, which clears one entry below the diagonal.
struct Rotation {
    cos: f64,
    sin: f64,
}

/// Comes close to the `x` for which `x = constant + map(x)`, by GMRES.
///
/// Also gives the gap between the two sides, as a fraction of `constant`. It stops once that is within
/// `tolerance`, or the basis is full. `map` is told the gap so far.
pub fn fixed_point<E>(
    constant: Vec<f64>,
    tolerance: f64,
    mut map: impl FnMut(&mut [f64], f64) -> Result<(), E>,
) -> Result<(Vec<f64>, f64), E> {
    let (mut basis, length) = Basis::new(constant);
    let mut rotations: Vec<Rotation> = Vec::new();
    let mut triangle: Vec<Vec<f64>> = Vec::new();
    let mut solution = Vec::new();
    let mut gap = if length > 0.0 { 1.0_f64 } else { 0.0 };
    while gap.abs() > tolerance && !basis.is_full() {
        basis.grow(|vector| map(vector, gap.abs()))?;
        let last = triangle.len();
        let mut column: Vec<f64> = basis.images[last].iter().map(|coordinate| -coordinate).collect();
        column[last] += 1.0;
        for (row, &Rotation { cos, sin }) in rotations.iter().enumerate() {
            let upper = column[row];
            let lower = column[row + 1];
            column[row] = cos * upper + sin * lower;
            column[row + 1] = cos * lower - sin * upper;
        }
        let diagonal = norm(&column[last..]);
        if diagonal == 0.0 {
            break;
        }
        let cos = column[last] / diagonal;
        let sin = column[last + 1] / diagonal;
        column[last] = diagonal;
        rotations.push(Rotation { cos, sin });
        triangle.push(column);
        solution.push(cos * gap * length);
        gap *= -sin;
    }
    for (last, column) in triangle.iter().enumerate().rev() {
        solution[last] /= column[last];
        let known = solution[last];
        add_scaled(&mut solution[..last], -known, column);
    }
    Ok((basis.vector(&solution), gap.abs()))
}

/// What `leaps` calls of `leap` would give, one after another, for the price of a few.
///
/// `leap` maps `state` in place and gives some readings of it, both linearly, and never raises the
/// largest number in it. A reading is then off by at most `tolerance` times the length of the state,
/// for each basis used.
pub fn leap_ahead<E>(
    mut state: Vec<f64>,
    mut leaps: usize,
    tolerance: f64,
    mut leap: impl FnMut(&mut [f64]) -> Result<Vec<f64>, E>,
) -> Result<Vec<f64>, E> {
    let mut all = Vec::new();
    while leaps > 0 {
        let (mut basis, length) = Basis::new(state);
        let mut readings = Vec::new();
        let mut trusted = 0;
        while trusted < leaps && !basis.is_full() {
            basis.grow(|vector| leap(vector).map(|read| readings.push(read)))?;
            trusted = trusted_leaps(&basis, leaps, tolerance);
        }
        let mut coordinates = vec![length];
        for _ in 0..trusted {
            all.extend(combination(&readings, &coordinates, readings[0].len()));
            coordinates = basis.map(&coordinates);
        }
        state = basis.vector(&coordinates);
        leaps -= trusted;
    }
    Ok(all)
}

/// Counts the leaps that stay within the tolerance. Each drops the part of the state along the last vector, whose
/// image is not known.
fn trusted_leaps(basis: &Basis, most: usize, tolerance: f64) -> usize {
    let mut coordinates = vec![1.0];
    let mut dropped = 0.0;
    let is_trusted = |_: &usize| {
        dropped += coordinates.get(basis.images.len()).map_or(0.0, |part: &f64| part.abs());
        coordinates = basis.map(&coordinates);
        dropped <= tolerance
    };
    (0..most).take_while(is_trusted).count()
}

#[cfg(test)]
mod tests {
    use super::*;

    const RATES: [f64; 5] = [0.0, 0.5, 0.99, 0.9999, 0.999_999];

    fn decay(state: &mut [f64]) {
        state.iter_mut().zip(RATES.iter().cycle()).for_each(|(number, rate)| *number *= rate);
    }

    #[test]
    fn a_fixed_point_is_found_however_slow_the_map() {
        let map = |state: &mut [f64], _| {
            decay(state);
            Ok::<_, ()>(())
        };
        let (found, gap) = fixed_point(vec![1.0; 100], 1e-12, map).unwrap();
        assert!(gap <= 1e-12);
        assert!(found.iter().zip(RATES).all(|(found, rate)| (found * (1.0 - rate) - 1.0).abs() < 1e-9));
    }

    #[test]
    fn many_leaps_cost_a_few() {
        let mut calls = 0;
        let leap = |state: &mut [f64]| {
            calls += 1;
            decay(state);
            Ok::<_, ()>(vec![state[..5].iter().sum()])
        };
        let readings = leap_ahead(vec![1.0; 100], 50_000, 1e-13, leap).unwrap();
        assert!(readings.len() == 50_000 && calls < 20, "{calls}");
        for (leaps, reading) in (1..).zip(readings) {
            let expected: f64 = RATES.iter().map(|rate| rate.powf(f64::from(leaps))).sum();
            assert!((reading - expected).abs() < 1e-10, "{leaps}");
        }
    }
}
