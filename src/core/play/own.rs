//! A game's own settings, options or progress, which shared code keeps and saves without looking inside.

use std::any::Any;
use std::borrow::Cow;
use std::fmt::Debug;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize, Serializer};
use serde_json::Value;

use super::Fields;

/// A struct that a game saves. Give it `#[serde(default)]`, so that fields can be added later.
pub trait OwnType:
    Any + Clone + Debug + Default + PartialEq + Send + Sync + Serialize + DeserializeOwned
{
}

impl<T> OwnType for T where
    T: Any + Clone + Debug + Default + PartialEq + Send + Sync + Serialize + DeserializeOwned
{
}

/// For a game that has no settings, options or progress of its own.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Nothing {}

trait Erased: Any + Debug + Send + Sync {
    fn copied(&self) -> Box<dyn Erased>;
    fn equals(&self, other: &dyn Any) -> bool;
    fn saved(&self) -> Value;
}

impl<T: OwnType> Erased for T {
    fn copied(&self) -> Box<dyn Erased> {
        Box::new(self.clone())
    }

    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }

    fn saved(&self) -> Value {
        serde_json::to_value(self).expect("a struct with string keys")
    }
}

/// A value of any [`OwnType`]. The type's default is held as `None`.
#[derive(Debug, Default)]
pub struct Own(Option<Box<dyn Erased>>);

impl Own {
    pub(super) const DEFAULT: &Self = &Self(None);

    pub(crate) fn new<T: OwnType>(value: T) -> Self {
        Self((value != T::default()).then(|| Box::new(value) as _))
    }

    pub(crate) fn read<T: OwnType>(fields: &Fields) -> Option<Self> {
        T::deserialize(fields).ok().map(Self::new)
    }

    pub(crate) fn get<T: OwnType>(&self) -> Cow<'_, T> {
        let held = self.0.as_deref().and_then(|value| (value as &dyn Any).downcast_ref());
        held.map_or_else(|| Cow::Owned(T::default()), Cow::Borrowed)
    }

    pub(crate) fn update<T: OwnType>(&mut self, change: impl FnOnce(&mut T)) {
        let held = self.0.take().and_then(|value| (value as Box<dyn Any>).downcast().ok());
        let mut value = held.map_or_else(T::default, |value| *value);
        change(&mut value);
        *self = Self::new(value);
    }

    pub(crate) fn is_default(&self) -> bool {
        self.0.is_none()
    }
}

impl Clone for Own {
    fn clone(&self) -> Self {
        Self(self.0.as_deref().map(Erased::copied))
    }
}

impl PartialEq for Own {
    fn eq(&self, other: &Self) -> bool {
        match (self.0.as_deref(), other.0.as_deref()) {
            (Some(ours), Some(theirs)) => ours.equals(theirs),
            (ours, theirs) => ours.is_none() && theirs.is_none(),
        }
    }
}

impl Serialize for Own {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.as_deref().map(Erased::saved).serialize(serializer)
    }
}
