/** The type of a `needs.json`, as far as types need it. */
export interface Declared {
  settings?: Record<string, string | number | boolean>;
  origins?: object;
}

/** What a remote gets for what it declares. `Needs` is the type of its `needs.json`. */
export interface Granted<Needs extends Declared = Declared> {
  /** This shop's values, or else the defaults. */
  settings: Readonly<NonNullable<Needs["settings"]>>;
  /** Calls a declared origin under a deadline. It follows no redirect, and takes at most 1 MB. */
  fetch(input: string | URL | Request, init?: RequestInit): Promise<Response>;
}
