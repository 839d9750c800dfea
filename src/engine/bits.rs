//! Walks the set bits of a word of any width.

pub trait Word: Copy {
    /// Clears the lowest set bit, and gives its place.
    fn take_lowest(&mut self) -> Option<usize>;
}

macro_rules! words {
    ($($word:ty),*) => {$(
        impl Word for $word {
            fn take_lowest(&mut self) -> Option<usize> {
                let lowest = (*self != 0).then(|| self.trailing_zeros() as usize);
                *self &= self.wrapping_sub(1);
                lowest
            }
        }
    )*};
}

words!(u16, u32, u64, u128);

/// The places of the bits that are set, from the lowest.
pub fn bits(mut word: impl Word) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || word.take_lowest())
}
