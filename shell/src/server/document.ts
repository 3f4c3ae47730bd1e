import { SHELL } from "poshak/shared/contracts/release";
import type { RenderHost, RenderRequest, ServedRelease } from "poshak/shared/contracts/render";
import { holdEarlyActions } from "../early/hold-early-actions";
import { type FirstScripts, loadScripts, SCRIPTS_ID } from "../early/load-scripts";
import type { Messages } from "../messages/en";
import { chunksOf, messagesModule, type Script, scriptOf } from "../screen/directory";
import { PAGE_DATA_ID, type PageData, ROOT_ID } from "../screen/page-data";
import { inspectorHtml } from "./inspector";
import type { Markup } from "./render-markup";

/** The same text on every page, so that one hash in the Content-Security-Policy allows it. */
export const INLINE_SCRIPT = `(${holdEarlyActions})();(${loadScripts})("${SCRIPTS_ID}")`;

interface DocumentParts {
  request: RenderRequest;
  shell: ServedRelease;
  host: RenderHost;
  page: PageData;
  messages: Messages;
  markup: Omit<Markup, "screen">;
}

export function documentHtml(parts: DocumentParts): string {
  const { request, page, messages, markup } = parts;
  return [
    `<!doctype html><html lang="${page.locale}"><head><meta charset="utf-8">`,
    '<meta name="viewport" content="width=device-width,initial-scale=1">',
    markup.head,
    ...styleSheets(parts),
    `<script>${INLINE_SCRIPT}</script></head><body>`,
    inspectorHtml(request, messages),
    `<div id="${ROOT_ID}">${markup.body}</div>`,
    jsonBlock(SCRIPTS_ID, firstScripts(parts)),
    jsonBlock(PAGE_DATA_ID, page),
    "</body></html>",
  ].join("");
}

/** `data-href` tells a remote's runtime that its styles are already here. */
function styleSheets({ request, host, page }: DocumentParts): string[] {
  const names = new Set([SHELL, ...page.screen.areas.map(({ part }) => part)]);
  return [...names].flatMap((name) => {
    const release = request.releases.find(({ manifest }) => manifest.name === name);
    if (!release?.manifest.styles) return [];
    const href = release.baseUrl + release.manifest.styles;
    if (request.development) return [`<link rel="stylesheet" href="${href}">`];
    return [
      `<style data-href="${href}">${host.readStyles(name).replace(/<\/(?=style)/gi, "<\\/")}</style>`,
    ];
  });
}

function firstScripts({ request, shell, page }: DocumentParts): FirstScripts {
  const { entry, files } = shell.manifest;
  const integrity = request.development ? undefined : files[entry]?.integrity;
  const scripts: FirstScripts = { run: [{ src: shell.baseUrl + entry, integrity }], preload: [] };
  for (const { part, folder, outcome } of page.screen.areas) {
    const remote = page.remotes.find(({ name }) => name === part);
    if (!remote) continue;
    const loader = outcome.status === "waiting" ? `${folder}/loader` : undefined;
    scripts.run.push(
      ...chunksOf(remote, [`${folder}/view`, messagesModule(remote, page.locale), loader]),
    );
    scripts.preload.push(scriptOf(remote, remote.entry));
  }
  return { run: distinct(scripts.run), preload: distinct(scripts.preload) };
}

function distinct(scripts: Script[]): Script[] {
  return [...new Map(scripts.map((script) => [script.src, script])).values()];
}

function jsonBlock(id: string, value: unknown): string {
  const json = JSON.stringify(value).replaceAll("<", "\\u003c");
  return `<script type="application/json" id="${id}">${json}</script>`;
}
