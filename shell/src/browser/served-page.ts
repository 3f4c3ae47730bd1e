import { frameHeaders } from "poshak/internal/page/frame-headers";
import { createPath, type Path } from "react-router-dom";
import { PAGE_DATA_ID, type PageData } from "../screen/page-data";
import { type Area, after, type Outcome } from "../screen/screen";

/** After this the browser runs the page's loader itself. */
const PATIENCE_MS = 3000;

/** The block holds no `<`, since the server escapes it. */
const DATA_BLOCK = new RegExp(`<script type="application/json" id="${PAGE_DATA_ID}">([^<]*)`);

/** The data in an address's document. Undefined unless that very address answers, and soon. */
export function fetchServedPage(address: Path): Promise<PageData | undefined> {
  const served = readDocument(address).catch(() => undefined);
  return Promise.race([served, after(PATIENCE_MS, undefined)]);
}

/** Data from another release than the tab's may have a shape that its view does not know. */
export function servedOutcome(
  served: PageData | undefined,
  { part, folder }: Area,
  release: string,
): Outcome | undefined {
  if (served?.remotes.find(({ name }) => name === part)?.release !== release) return undefined;
  return served.screen.areas.find((area) => area.part === part && area.folder === folder)?.outcome;
}

async function readDocument({ pathname, search }: Path): Promise<PageData | undefined> {
  const reply = await fetch(createPath({ pathname, search }), {
    redirect: "manual",
    headers: frameHeaders(),
  });
  const json = reply.ok && DATA_BLOCK.exec(await reply.text())?.[1];
  return json ? JSON.parse(json) : undefined;
}
