/** What `poshak verify` asks Playwright to run. It travels as JSON, in `POSHAK_PLAN`. */
export interface Plan {
  /** The parts under test. With none, every journey runs. */
  parts: string[];
  /** The routes that they answer, with a page or a redirect. */
  routes: string[];
  columns: Column[];
}

/** One combination of releases. */
export interface Column {
  name: string;
  /** A preview link. */
  link: string;
  /** The other part that this column takes at a release which is not the live one. */
  swapped?: string;
}
