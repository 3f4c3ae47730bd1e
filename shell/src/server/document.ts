import type { PageLook } from "poshak/internal/contracts/look";
import { SHELL } from "poshak/internal/federation/release";
import type { RenderHost, RenderRequest, ServedRelease } from "poshak/internal/federation/render";
import { BLANK_DATA_ID } from "../blank/blank-data";
import { BLANK_SCRIPT, blankHead } from "../blank/blank-markup";
import { type FirstScripts, SCRIPTS_ID } from "../early/first-scripts";
import earlyScript from "../early/start?inline-script";
import { lookHead } from "../look/look-head";
import { withOwnFonts } from "../look/own-fonts";
import type { Messages } from "../messages/en";
import { chunksOf, messagesModule, type Script, scriptOf } from "../screen/directory";
import { PAGE_DATA_ID, type PageData, ROOT_ID } from "../screen/page-data";
import { inspectorHtml } from "./inspector";
import type { Markup } from "./render-markup";
import type { Rendered } from "./server-fillers";
import { standardTitle } from "./standard-title";
import { styleText } from "./style-text";
import { classesIn, usedStyles } from "./used-styles";

/** The same text on every page, so that one hash in the Content-Security-Policy allows it. */
export const INLINE_SCRIPT: string = earlyScript;

/** The chunks that `browser-slots.ts` and `start.tsx` import. */
const FILLERS_SCRIPT = "fillers.js";
const BANGLA_SCRIPT = "messages-bn.js";

interface DocumentParts {
  request: RenderRequest;
  shell: ServedRelease;
  host: RenderHost;
  page: PageData;
  messages: Messages;
  markup: Omit<Markup, "screen">;
  rendered: Rendered[];
  look: PageLook;
  /** The back office shows a sample of every look. */
  everyFont: boolean;
}

export function documentHtml(parts: DocumentParts): string {
  const { request, page, messages, markup } = parts;
  return [
    `<!doctype html><html lang="${page.locale}"><head><meta charset="utf-8">`,
    '<meta name="viewport" content="width=device-width,initial-scale=1">',
    markup.head,
    request.blank ? blankHead(page) : standardTitle(page),
    ...new Set(parts.rendered.map(({ head }) => head)),
    ...styleSheets(parts),
    lookHead(parts.look),
    jsonBlock(SCRIPTS_ID, firstScripts(parts)),
    `<script>${INLINE_SCRIPT}</script></head><body>`,
    inspectorHtml(request, messages, page.screen.frame),
    `<div id="${ROOT_ID}">${markup.body}</div>`,
    jsonBlock(request.blank ? BLANK_DATA_ID : PAGE_DATA_ID, page),
    request.blank ? `<script>${BLANK_SCRIPT}</script>` : "",
    "</body></html>",
  ].join("");
}

/**
 * `data-href` tells a remote's runtime that its whole sheet is already here. A remote that only
 * fills a slot gets the rules that this page can use, and fetches the rest with its script.
 */
function styleSheets(parts: DocumentParts): string[] {
  const { request, host, page, markup, rendered, look, everyFont } = parts;
  const vital = rendered.flatMap(({ place }) => (place.vital ? place : []));
  const whole = new Set([SHELL, ...[...page.screen.areas, ...vital].map(({ part }) => part)]);
  const drawn = rendered.filter(({ html }) => /<\w/.test(html)).map(({ place }) => place.part);
  const classes = classesIn(markup.body);
  return [...new Set([...whole, ...drawn])].flatMap((name) => {
    const release = request.releases.find(({ manifest }) => manifest.name === name);
    if (!release?.manifest.styles) return [];
    const href = release.baseUrl + release.manifest.styles;
    if (request.development) return `<link rel="stylesheet" href="${href}">`;
    const sheet = host.readStyles(name);
    const css = name === SHELL && !everyFont ? withOwnFonts(sheet, look.css) : sheet;
    if (whole.has(name)) return `<style data-href="${href}">${styleText(css)}</style>`;
    return `<style>${styleText(usedStyles(css, classes))}</style>`;
  });
}

function firstScripts({ request, shell, page, rendered }: DocumentParts): FirstScripts {
  const own = (file: string): Script => ({
    src: shell.baseUrl + file,
    integrity: request.development ? undefined : shell.manifest.files[file]?.integrity,
  });
  const vital = rendered.flatMap(({ place, outcome }) =>
    place.vital ? { ...place, outcome } : [],
  );
  const chunks: Script[] = [];
  const entries: Script[] = [];
  if (!request.development) {
    if (vital.length > 0) chunks.push(own(FILLERS_SCRIPT));
    if (page.locale === "bn") chunks.push(own(BANGLA_SCRIPT));
  }
  for (const { part, folder, outcome } of [...page.screen.areas, ...vital]) {
    const remote = page.remotes.find(({ name }) => name === part);
    if (!remote) continue;
    const loader = outcome.status === "waiting" ? `${folder}/loader` : undefined;
    chunks.push(
      ...chunksOf(remote, [`${folder}/view`, messagesModule(remote, page.locale), loader]),
    );
    entries.push(scriptOf(remote, remote.entry));
  }
  return { run: [own(shell.manifest.entry), ...distinct(chunks)], preload: distinct(entries) };
}

function distinct(scripts: Script[]): Script[] {
  return [...new Map(scripts.map((script) => [script.src, script])).values()];
}

function jsonBlock(id: string, value: unknown): string {
  const json = JSON.stringify(value).replaceAll("<", "\\u003c");
  return `<script type="application/json" id="${id}">${json}</script>`;
}
