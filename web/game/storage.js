// The browser's storage, and the locks by which a tab tells others that it is using a file.

/** Takes the place of `localStorage` where that is forbidden. */
class MemoryStorage {
  getItem(key) {
    return this[key] ?? null;
  }

  setItem(key, text) {
    this[key] = text;
  }

  removeItem(key) {
    delete this[key];
  }
}

function openStorage() {
  try {
    return globalThis.localStorage ?? new MemoryStorage();
  } catch {
    return new MemoryStorage();
  }
}

const storage = openStorage();

export const isStorageAllowed = () => !(storage instanceof MemoryStorage);
export const getItem = (key) => storage.getItem(key);
export const setItem = (key, text) => storage.setItem(key, text);
export const removeItem = (key) => storage.removeItem(key);
export const keysWithPrefix = (prefix) => Object.keys(storage).filter((key) => key.startsWith(prefix));

let locksOfOtherTabs = new Set();
/** For each lock that this tab holds, the function that releases it. */
const ownLocks = new Map();

/**
 * Notes which locks other tabs hold. The game cannot wait for that answer later, and needs it only at its
 * start: a draft whose lock is free was left by a tab that has been closed.
 */
export async function findLocksOfOtherTabs() {
  const state = await navigator.locks?.query().catch(() => null);
  locksOfOtherTabs = new Set(state?.held.map((lock) => lock.name));
}

export function tryLock(name) {
  if (locksOfOtherTabs.has(name) || ownLocks.has(name)) return false;
  const released = new Promise((release) => ownLocks.set(name, release));
  navigator.locks?.request(name, () => released).catch(() => {});
  return true;
}

export function unlock(name) {
  ownLocks.get(name)();
  ownLocks.delete(name);
}
