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
export function copySave(stem) {
  const save = localStorage.getItem(SAVE);
  let number = 1;
  const key = () => `four-in-orbit.${stem}-${number}`;
  while (![null, save].includes(localStorage.getItem(key()))) number += 1;
  localStorage.setItem(key(), save);
  return key();
}

export function setSaveAside() {
  const key = copySave("damaged");
  localStorage.removeItem(SAVE);
  return key;
}
