import { createStore, type Store } from "poshak/shared/runtime/stored";

export interface DraftStore<Fields> extends Store<Fields> {
  edit(changes: Partial<Fields>): void;
  /** For when the shop has the form. */
  clear(): void;
}

/**
 * A form's text as typed. It outlives links, Back and reloads, is the same in every tab, and is
 * erased at logout. Nothing is stored while every field is as in `blank`.
 */
export function createDraft<Fields extends Record<string, string>>(
  name: string,
  blank: Fields,
): DraftStore<Fields> {
  const names = Object.keys(blank);
  const store = createStore<Fields>({
    key: `personal:${name}`,
    read(stored) {
      const texts = Object.entries(Object(stored)).filter(([, text]) => typeof text === "string");
      return { ...blank, ...(typeof stored === "object" && Object.fromEntries(texts)) };
    },
    write: (draft) => (names.every((field) => draft[field] === blank[field]) ? null : draft),
  });
  return {
    ...store,
    edit: (changes) => store.update((draft) => ({ ...draft, ...changes })),
    clear: () => store.update(() => blank),
  };
}
