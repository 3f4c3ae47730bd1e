import { BROWSER_ERRORS_PATH, type BrowserError } from "poshak/internal/federation/release-path";
import { isApiError } from "poshak/shared/api/api-error";
import type { PageData } from "../screen/page-data";

const MAX_REPORTS = 10;
const MAX_MESSAGE_LENGTH = 300;
const MAX_FRAMES = 12;
/** A place in one of our scripts. Every browser writes it so. */
const FRAME = /\/releases\/\S{1,300}:\d+:\d+/g;

const namedIn =
  (text: string) =>
  ({ baseUrl }: { baseUrl: string }): boolean =>
    text.includes(baseUrl);

export type ReportError = (part: string, error: unknown) => void;

/** Tells the gateway which release failed, so that a canary can be judged against live. */
export function reportErrors({ remotes, shell }: PageData): ReportError {
  const parts = [...remotes, shell];
  const sent = new Set<string>();

  const report: ReportError = (part, error) => {
    // An outage is no fault of a release.
    if (isApiError(error)) return;
    const message = (error instanceof Error ? error.message : String(error)).slice(
      0,
      MAX_MESSAGE_LENGTH,
    );
    const release = parts.find(({ name }) => name === part)?.release ?? shell.release;
    const stack = (error as Error)?.stack?.match?.(FRAME)?.slice(0, MAX_FRAMES).join("\n");
    const body = JSON.stringify({ part, release, message, stack } satisfies BrowserError);
    if (sent.has(body) || sent.size >= MAX_REPORTS) return;
    sent.add(body);
    navigator.sendBeacon(BROWSER_ERRORS_PATH, new Blob([body], { type: "application/json" }));
  };

  // Errors from extensions and in-app browsers name none of our files, and are left alone.
  const reportUncaught = (error: unknown, file = ""): void => {
    // A script that cannot be parsed has no stack.
    const stack = `${error instanceof Error && error.stack}\n${file}`;
    // The innermost remote is at fault, since a listener runs inside its publisher's call.
    const inner = stack.split("\n").flatMap((line) => remotes.filter(namedIn(line)));
    const part = [...inner, shell].find(namedIn(stack));
    if (part) report(part.name, error);
  };
  addEventListener("error", (event) => reportUncaught(event.error, event.filename));
  addEventListener("unhandledrejection", (event) => reportUncaught(event.reason));
  return report;
}
