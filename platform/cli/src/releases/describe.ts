import type { ReleaseEvent, ReleaseHealth, Status } from "@poshak/gateway/deploy/contract";
import { keyOf } from "@poshak/gateway/release";

const HISTORY_SHOWN = 10;
const ERRORS_SHOWN = 5;

export function describeEvent(event: ReleaseEvent): string {
  const release = keyOf(event);
  const share = /^canary (.+)/.exec(event.action)?.[1];
  if (share) {
    const { part } = event;
    return `${release} is live for ${share} of visitors. End the canary with \`poshak promote ${part}\` or \`poshak rollback ${part}\`.`;
  }
  const sentences: Record<string, string> = {
    rollback: `${release} is live again.`,
    "end canary": `The canary ${release} has ended.`,
    withdraw: `${release} was its first release, so it has left the shop.`,
  };
  return sentences[event.action] ?? `${release} is live.`;
}

export function describeStatus({ parts, history, tokens }: Status): string {
  const serving = parts.flatMap(({ name, live, canary, previous }) => [
    ...(live ? [{ name, state: "live", previous, ...live }] : []),
    ...(canary ? [{ name, state: `canary ${canary.percent}%`, previous: null, ...canary }] : []),
  ]);
  const tables = [
    table(
      ["PART", "STATE", "RELEASE", "PAGE VIEWS", "SERVER ERRORS", "BROWSER ERRORS", "PREVIOUS"],
      serving.map((one) => [
        one.name,
        one.state,
        one.release,
        one.pageViews,
        errorCount(one, "server"),
        errorCount(one, "browser"),
        one.previous ?? "",
      ]),
    ),
    table(
      ["ERRORS IN", "SOURCE", "COUNT", "LAST SEEN", "MESSAGE"],
      serving.flatMap(({ name, release, errors }) =>
        errors
          .slice(0, ERRORS_SHOWN)
          .map((error) => [
            keyOf({ part: name, release }),
            error.source,
            error.count,
            formatTime(error.lastAt),
            error.message,
          ]),
      ),
    ),
    table(
      ["WHEN", "WHAT", "RELEASE", "BY"],
      history
        .slice(0, HISTORY_SHOWN)
        .map((one) => [formatTime(one.at), one.action, keyOf(one), one.actor]),
    ),
    table(
      ["TOKEN", "PART", "ISSUED"],
      tokens.map(({ name, part, createdAt }) => [name, part, formatTime(createdAt)]),
    ),
  ];
  return tables.filter(Boolean).join("\n\n");
}

export function formatTime(epochMs: number): string {
  return `${new Date(epochMs).toISOString().slice(0, 19).replace("T", " ")} UTC`;
}

function errorCount({ errors }: ReleaseHealth, source: string): number {
  return errors.reduce((sum, error) => sum + (error.source === source ? error.count : 0), 0);
}

/** Empty when there are no rows. */
function table(headings: string[], rows: (string | number)[][]): string {
  if (rows.length === 0) return "";
  const lines = [headings, ...rows].map((row) => row.map(String));
  const widths = headings.map((_, column) =>
    Math.max(...lines.map((line) => line[column]?.length ?? 0)),
  );
  return lines
    .map((line) =>
      line
        .map((cell, column) => cell.padEnd(widths[column] ?? 0))
        .join("  ")
        .trimEnd(),
    )
    .join("\n");
}
