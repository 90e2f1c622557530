//! An empty stand-in for the `inventory` crate, with the three items that `bevy_reflect` uses.
//!
//! Bevy's crates submit every reflected type to `inventory`, whose constructors then keep that code
//! alive: a third of all that ships. The game reads no reflection, so nothing is collected here.
#![no_std]

use core::marker::PhantomData;

/// Declares nothing.
#[macro_export]
macro_rules! collect {
    ($($ignored:tt)*) => {};
}

/// Submits nothing.
#[macro_export]
macro_rules! submit {
    ($($ignored:tt)*) => {};
}

/// The submitted values of a type, of which there are none.
pub enum Submitted<T> {
    /// The only value. It is a variant so that `inventory::iter::<T>` is an expression.
    #[expect(non_camel_case_types, reason = "the real crate spells it so")]
    iter,
    #[doc(hidden)]
    Never(PhantomData<T>),
}

pub use Submitted::iter;

impl<T: 'static> IntoIterator for Submitted<T> {
    type Item = &'static T;
    type IntoIter = core::iter::Empty<&'static T>;

    fn into_iter(self) -> Self::IntoIter {
        core::iter::empty()
    }
}
