//! Sums over lists of numbers, in an order that is the same on every machine.

pub fn add_scaled(sums: &mut [f64], scale: f64, terms: &[f64]) {
    sums.iter_mut().zip(terms).for_each(|(sum, term)| *sum += scale * term);
}

/// The sum of the products, as far as the shorter list goes. Four running sums keep the CPU busy.
pub fn dot(a: &[f64], b: &[f64]) -> f64 {
    let length = a.len().min(b.len());
    let (a, a_rest) = a[..length].as_chunks::<4>();
    let (b, b_rest) = b[..length].as_chunks::<4>();
    let mut sums = [0.0; 4];
    for (a, b) in a.iter().zip(b) {
        sums = [sums[0] + a[0] * b[0], sums[1] + a[1] * b[1], sums[2] + a[2] * b[2], sums[3] + a[3] * b[3]];
    }
    let total = (sums[0] + sums[1]) + (sums[2] + sums[3]);
    a_rest.iter().zip(b_rest).fold(total, |total, (a, b)| total + a * b)
}

pub fn norm(vector: &[f64]) -> f64 {
    dot(vector, vector).sqrt()
}
