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
  /** A frame on each line, innermost first. Shells from before source maps send none. */
  stack?: string | undefined;
}

/** A remote's `src/sandbox.ts`, as a document among its release's files. */
export const SANDBOX_FILE = "sandbox.html";
/** Without `allow-same-origin`, so its scripts can reach neither the page nor the shop's storage. */
export const SANDBOX_FLAGS = "allow-scripts allow-forms";

/** A visit ends the holder's preview and leads home. */
export const LEAVE_PREVIEW_PATH = "/releases/preview/leave";

/** Tells a preview's holder what it shows. */
export const PREVIEW_PARTS_PATH = "/releases/preview/parts";

/**
 * What a frame of the back office asks to be shown. It is a parameter of the frame's address, and
 * a header of the calls that are made inside it.
 */
export const FRAMED_VIEW = "poshak-view";

/** A remote that has not loaded by then shows its fallback. A slow phone needs about 3 s. */
export const REMOTE_DEADLINE_MS = 10_000;

/** The federation container's global name. It holds the release id, so two releases never mix. */
export function containerName(name: string, release: string): string {
  return `${name}_${release}`.replace(/-/g, "_");
}
