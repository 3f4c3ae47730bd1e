import { BROWSER_ERRORS_PATH, type BrowserError } from "poshak/shared/contracts/release-path";
import type { PageData } from "../screen/page-data";

const MAX_REPORTS = 10;
const MAX_MESSAGE_LENGTH = 300;

export type ReportError = (part: string, error: unknown) => void;

/** Tells the gateway which release failed, so that a canary can be judged against live. */
export function reportErrors({ remotes, shell }: PageData): ReportError {
  const parts = [...remotes, shell];
  const sent = new Set<string>();

  const report: ReportError = (part, error) => {
    const message = (error instanceof Error ? error.message : String(error)).slice(
      0,
      MAX_MESSAGE_LENGTH,
    );
    const release = parts.find(({ name }) => name === part)?.release ?? shell.release;
    const body = JSON.stringify({ part, release, message } satisfies BrowserError);
    if (sent.has(body) || sent.size >= MAX_REPORTS) return;
    sent.add(body);
    navigator.sendBeacon(BROWSER_ERRORS_PATH, new Blob([body], { type: "application/json" }));
  };

  // Errors from extensions and in-app browsers name none of our files, and are left alone.
  const reportUncaught = (error: unknown): void => {
    const stack = (error instanceof Error && error.stack) || "";
    const part = parts.find(({ baseUrl }) => stack.includes(baseUrl));
    if (part) report(part.name, error);
  };
  addEventListener("error", (event) => reportUncaught(event.error));
  addEventListener("unhandledrejection", (event) => reportUncaught(event.reason));
  return report;
}
