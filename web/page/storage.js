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

export const hasSave = () => hasStorage() && localStorage.getItem(SAVE) !== null;

function keep(stem, save) {
  let number = 1;
  const key = () => `four-in-orbit.${stem}-${number}`;
  while (![null, save].includes(localStorage.getItem(key()))) number += 1;
  localStorage.setItem(key(), save);
  return key();
}

// Both throw, and leave the save where it is, if there is no room.
export const copySave = (stem) => keep(stem, localStorage.getItem(SAVE));

export function setSaveAside() {
  const save = localStorage.getItem(SAVE);
  // First, so that it needs no room for two.
  localStorage.removeItem(SAVE);
  try {
    return keep("damaged", save);
  } catch (error) {
    localStorage.setItem(SAVE, save);
    throw error;
  }
}
