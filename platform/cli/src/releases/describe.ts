import type {
  Kept,
  Note,
  OpenedOrigin,
  PartSettings,
  ReleaseEvent,
  ReleaseHealth,
  Status,
} from "@poshak/gateway/deploy/contract";
import { keyOf } from "@poshak/gateway/release";
import { headlineOf } from "./headline";

const HISTORY_SHOWN = 10;
const ERRORS_SHOWN = 5;
/** A setting's value or a message can be long. `--json` gives it whole. */
const TEXT_SHOWN = 60;
const NOTE_HEADINGS = ["COMMIT", "MESSAGE"];
const ERROR_HEADINGS = ["ERRORS IN", "SOURCE", "COUNT", "LAST SEEN", "WHERE", "MESSAGE"];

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
    remove: `${release} has left the shop. \`poshak rollback ${event.part}\` brings it back.`,
    restore: `${release} is back in the shop.`,
    withdraw: `${release} was its first release, so it has left the shop.`,
  };
  return sentences[event.action] ?? `${release} is live.`;
}

export function describeOpened({ part, kind, origin }: OpenedOrigin): string {
  return `New origin for ${part}: ${origin} (${kind})`;
}

export function describeSettings(part: string, settings: PartSettings["settings"]): string {
  const rows = settings.map((one) => [
    one.name,
    JSON.stringify(one.value),
    one.source,
    one.default === null ? "" : JSON.stringify(one.default),
  ]);
  return table(["SETTING", "VALUE", "FROM", "DEFAULT"], rows) || `${part} declares no settings.`;
}

export function describeKept({ releases }: Kept): string {
  return table(
    ["RELEASE", "STATE", "UPLOADED", "PAGE VIEWS", ...NOTE_HEADINGS],
    releases.map((one) => [
      keyOf(one),
      one.state,
      formatTime(one.uploadedAt),
      one.pageViews,
      ...noteCells(one),
    ]),
  );
}

export function describeErrors(part: string, health: ReleaseHealth): string {
  const name = keyOf({ part, release: health.release });
  return table(ERROR_HEADINGS, errorRows(part, health)) || `${name} has had no errors.`;
}

export function describeStatus({ parts, removed, history, tokens }: Status): string {
  const serving = parts.flatMap(({ name, live, canary, previous }) => [
    ...(live ? [{ name, state: "live", previous, ...live }] : []),
    ...(canary ? [{ name, state: canaryState(canary), previous: null, ...canary }] : []),
  ]);
  const tables = [
    table(
      [
        "PART",
        "STATE",
        "RELEASE",
        "PAGE VIEWS",
        "SERVER ERRORS",
        "BROWSER ERRORS",
        "PREVIOUS",
        ...NOTE_HEADINGS,
      ],
      serving.map((one) => [
        one.name,
        one.state,
        one.release,
        one.pageViews,
        errorCount(one, "server"),
        errorCount(one, "browser"),
        one.previous ?? "",
        ...noteCells(one),
      ]),
    ),
    table(
      ["REMOVED"],
      removed.map((id) => [keyOf(id)]),
    ),
    table(
      ERROR_HEADINGS,
      serving.flatMap((one) => errorRows(one.name, one).slice(0, ERRORS_SHOWN)),
    ),
    table(
      ["WHEN", "WHAT", "RELEASE", "BY", ...NOTE_HEADINGS],
      history
        .slice(0, HISTORY_SHOWN)
        .map((one) => [
          formatTime(one.at),
          shorten(one.action),
          keyOf(one),
          one.actor,
          ...noteCells(one),
        ]),
    ),
    table(
      ["WHEN", "WHAT THE SHOP DID", "WHY"],
      history
        .slice(0, HISTORY_SHOWN)
        .flatMap((one) => (one.reason ? [[formatTime(one.at), headlineOf(one), one.reason]] : [])),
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

function canaryState({ percent, autoPromote }: NonNullable<Status["parts"][0]["canary"]>): string {
  return `canary ${percent}%${autoPromote ? ", promoting" : ""}`;
}

function noteCells({ commit = "", message = "" }: Note): string[] {
  return [commit.replace(/^([\da-f]{8})[\da-f]{32,}$/, "$1"), shorten(message)];
}

function shorten(text: string): string {
  const letters = [...text];
  return letters.length > TEXT_SHOWN ? `${letters.slice(0, TEXT_SHOWN).join("")}…` : text;
}

function errorRows(part: string, { release, errors }: ReleaseHealth): (string | number)[][] {
  return errors.map((error) => [
    keyOf({ part, release }),
    error.source,
    error.count,
    formatTime(error.lastAt),
    error.location ?? "",
    error.message,
  ]);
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
