import { isStatic } from "../gate/route-patterns";
import { printable } from "../health/printable";
import type { Docket } from "./docket";
import type { Suspicion } from "./hearing";

const LEAST_VIEWS = 10;
const MOST_PAGES = 10;
const TIMES_IN_A_ROW = 3;

/**
 * For when all who see a release fail have one network address, as behind an unknown proxy. The
 * shop then opens pages that no visitor chose: the part's routes without parameters, and the home
 * page. One that always fails does so for anyone. Resolves to the charge, if there is one.
 */
export async function tryOwnPages(docket: Docket, origin: string): Promise<string | undefined> {
  const { part, set } = docket.accused;
  const routes = set.find(part)?.manifest.routes ?? [];
  const paths = routes.filter(({ path, server }) => server && isStatic(path));
  const urls = new Set([...paths.slice(0, MOST_PAGES).map(({ path }) => path), "/"]);
  const { kind: proved } = docket.suspected;
  const kind = proved === "leak" || proved === "crash" ? proved : "unclear";
  docket.suspected.views = 0;
  for (const url of urls) {
    const message = await failsAlways(docket, { url, origin, kind, message: "" });
    if (message)
      return `failed on the server each time that the shop tried ${url}: ${printable(message)}`;
  }
  return undefined;
}

export function isWorthTrying({ suspected: { kind, views } }: Docket): boolean {
  // One full heap stands for many views.
  return kind !== undefined && views >= (kind === "leak" ? 1 : LEAST_VIEWS);
}

async function failsAlways(docket: Docket, suspicion: Suspicion): Promise<string | undefined> {
  for (let time = 1; ; time++) {
    const finding = await docket.hear(suspicion);
    if (!("message" in finding)) return undefined;
    if (time === TIMES_IN_A_ROW) return finding.message;
  }
}
