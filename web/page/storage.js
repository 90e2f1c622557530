// What bevy_pkv cannot do with localStorage.

const SAVE = "four-in-orbit.save";

export function hasStorage() {
  try {
    localStorage.getItem(SAVE);
    return true;
  } catch {
    return false;
  }
}

// Throws, and leaves the save where it is, if there is no room for the copy.
export function setSaveAside() {
  let number = 1;
  const key = () => `four-in-orbit.damaged-${number}`;
  while (localStorage.getItem(key()) !== null) number += 1;
  localStorage.setItem(key(), localStorage.getItem(SAVE));
  localStorage.removeItem(SAVE);
  return key();
}
