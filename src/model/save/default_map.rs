//! Values by rule set, level or day, stored under the names of their keys.

use std::{collections::BTreeMap, fmt, str::FromStr};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

/// A map in which every key has a value: the default, until it is changed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DefaultMap<K, V>(BTreeMap<K, V>);

impl<K: Ord, V: Default + Clone> DefaultMap<K, V> {
    pub fn get(&self, key: K) -> V {
        self.0.get(&key).cloned().unwrap_or_default()
    }

    /// The value, if it has been changed.
    pub fn find(&self, key: K) -> Option<&V> {
        self.0.get(&key)
    }

    /// Keeps only the `count` entries whose keys have the smallest `measure`.
    pub fn keep_least<M: Ord>(&mut self, count: usize, measure: impl Fn(&K) -> M) {
        let mut entries = Vec::from_iter(std::mem::take(&mut self.0));
        entries.sort_by_key(|(key, _)| measure(key));
        self.0.extend(entries.into_iter().take(count));
    }

    pub fn get_mut(&mut self, key: K) -> &mut V {
        self.0.entry(key).or_default()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn values_mut(&mut self) -> impl Iterator<Item = &mut V> {
        self.0.values_mut()
    }

    pub fn reset(&mut self, key: K) {
        self.0.remove(&key);
    }

    /// The values that have been changed.
    pub fn iter(&self) -> impl Iterator<Item = (&K, &V)> {
        self.0.iter()
    }
}

impl<K, V> Default for DefaultMap<K, V> {
    fn default() -> Self {
        Self(BTreeMap::new())
    }
}

impl<K: fmt::Display, V: Serialize> Serialize for DefaultMap<K, V> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let named = self.0.iter().map(|(key, value)| (key.to_string(), value));
        named.collect::<BTreeMap<_, _>>().serialize(serializer)
    }
}

impl<'de, K: Ord + FromStr<Err: fmt::Display>, V: Deserialize<'de>> Deserialize<'de> for DefaultMap<K, V> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self::default())
    }
}

impl<'de, K: Ord + FromStr<Err: fmt::Display>, V: Deserialize<'de>> de::Visitor<'de> for DefaultMap<K, V> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    /// Reads the entries, and refuses a repeated name, which in a plain map would silently replace the first.
    fn visit_map<A: de::MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some((name, value)) = map.next_entry::<String, V>()? {
            if self.0.insert(name.parse().map_err(de::Error::custom)?, value).is_some() {
                return Err(de::Error::custom(format_args!("duplicate field `{name}`")));
            }
        }
        Ok(self)
    }
}
