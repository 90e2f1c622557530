//! What can go wrong with the save.

/// The reason why saving does not work as usual. The text is for the command line; screens have their own.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SaveError {
    #[error("the save is in use by another Four in Orbit window; close that first")]
    InUse,
    #[error("the save is from a newer version of Four in Orbit (format {0}); update the game")]
    Newer(u64),
    #[error("the save is damaged: {0}")]
    Damaged(String),
    #[error("the save was damaged, and is kept as {0}")]
    SetAside(String),
    #[error("the save cannot be reached: {0}")]
    Unreachable(String),
    #[error("the save cannot be written: {0}")]
    CannotWrite(String),
}
