/** Where browsers find the files of a release. */
export function releasePath(name: string, release: string): string {
  return `/releases/${name}/${release}/`;
}

/** Browsers POST a `BrowserError` here as JSON. */
export const BROWSER_ERRORS_PATH = "/releases/errors";

export interface BrowserError {
  part: string;
  release: string;
  message: string;
}

/** A visit ends the holder's preview and leads home. */
export const LEAVE_PREVIEW_PATH = "/releases/preview/leave";
