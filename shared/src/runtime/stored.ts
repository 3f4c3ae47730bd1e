import { bus } from "poshak/shared/runtime/bus";
import { useSyncExternalStore } from "react";
import {
  attempt,
  PERSONAL_PREFIX,
  parseText,
  readText,
  spareKey,
  succeeds,
} from "../storage/stored-text";

export interface StoreOptions<Value> {
  /** Logging out erases every key that starts with `personal:`. */
  key: string;
  /** Makes a value of whatever is stored: parsed JSON, text that is not JSON, or null. */
  read(stored: unknown): Value;
  /** What to store, if not the value itself. Text is stored as it is, and null erases the key. */
  write?(value: Value): unknown;
}

export interface Store<Value> {
  /** The value when nothing is stored, which is all that the server ever sees. */
  readonly empty: Value;
  /** The same object for as long as nothing changes. */
  get(): Value;
  /** Starts from what is stored now, so that a change made in another tab is not lost. */
  update(change: (current: Value) => Value): void;
  /** Returns a function that ends the subscription. */
  subscribe(listener: () => void): () => void;
}

const SESSION_KEYS = ["user", "token"];
const inBrowser = typeof window !== "undefined";

/** What both storages refused, because they are missing, blocked or full. */
const unsaved = new Map<string, string | null>();

/** A value kept in `localStorage` and followed by every tab. No storage failure reaches callers. */
export function createStore<Value>({ key, read, write }: StoreOptions<Value>): Store<Value> {
  const empty = read(null);
  let latest: { text: string | null; value: Value } = { text: null, value: empty };

  function get(): Value {
    const text = loadText(key);
    if (text !== latest.text)
      latest = { text, value: text === null ? empty : read(parseText(text)) };
    return latest.value;
  }

  return {
    empty,
    get,
    update(change) {
      const next = change(get());
      const text = toText(write ? write(next) : next);
      if (text !== latest.text) saveText(key, text);
    },
    subscribe(listener) {
      const subscription = bus.on("stored").subscribe((event) => {
        if (event.key === key || event.key === null) listener();
      });
      return () => subscription.unsubscribe();
    },
  };
}

/** Gives `empty` on the server and while hydrating, and the stored value from then on. */
export function useStore<Value>(store: Omit<Store<Value>, "update">): Value {
  return useSyncExternalStore(store.subscribe, store.get, () => store.empty);
}

function toText(value: unknown): string | null {
  if (value === null || value === undefined) return null;
  return typeof value === "string" ? value : JSON.stringify(value);
}

function loadText(key: string): string | null {
  return unsaved.has(key) ? (unsaved.get(key) ?? null) : readText(key);
}

function saveText(key: string, text: string | null): void {
  // Module state on the server is shared by all shoppers.
  if (!inBrowser) return;
  forgetSpare(key);
  const isSaved =
    succeeds(() => {
      if (text === null) window.localStorage.removeItem(key);
      else window.localStorage.setItem(key, text);
    }) || saveSpare(key, text);
  if (!isSaved) unsaved.set(key, text);
  bus.publish({ type: "stored", key });
}

/** Never what a logout erases, since a logout in another tab could not reach it there. */
function saveSpare(key: string, text: string | null): boolean {
  if (text === null || key.startsWith(PERSONAL_PREFIX) || SESSION_KEYS.includes(key)) return false;
  return succeeds(() => window.sessionStorage.setItem(spareKey(key), text));
}

function forgetSpare(key: string): void {
  unsaved.delete(key);
  succeeds(() => window.sessionStorage.removeItem(spareKey(key)));
}

/** Whether the key's value will be lost with this document. */
export function isUnsaved(key: string): boolean {
  return unsaved.has(key);
}

/** Erases every key that starts with `prefix`. */
export function eraseAll(prefix: string): void {
  const keys = [...unsaved.keys(), ...attempt(() => Object.keys(window.localStorage), [])];
  for (const key of keys) if (key.startsWith(prefix)) saveText(key, null);
}

if (inBrowser) {
  window.addEventListener("storage", ({ key, newValue }) => {
    if (key === null) unsaved.clear();
    else forgetSpare(key);
    // A logout in another tab cannot reach what this one holds only in memory.
    if (key === "user" && newValue === null) {
      for (const held of unsaved.keys()) if (held.startsWith(PERSONAL_PREFIX)) saveText(held, null);
    }
    bus.publish({ type: "stored", key });
  });

  // A page restored by Back has missed the storage events since it was left.
  window.addEventListener("pageshow", () => bus.publish({ type: "stored", key: null }));

  // By prefix, because the remotes that own these keys may not be loaded.
  bus.on("logged-out").subscribe(() => eraseAll(PERSONAL_PREFIX));
}
