import { localePrefix, splitLocale } from "poshak/shared/contracts/locale";
import { SHELL } from "poshak/shared/contracts/release";
import type { RenderHost, RenderRequest, RenderResult } from "poshak/shared/contracts/render";
import { type Detour, isDetour, type LoaderArgs } from "poshak/shared/page/loader";
import bn from "../messages/bn";
import en from "../messages/en";
import { loadShop } from "../screen/load-shop";
import type { PageData } from "../screen/page-data";
import {
  after,
  NOT_FOUND,
  planScreen,
  type Screen,
  SLOT_GRACE_MS,
  WAITING,
  withOutcome,
} from "../screen/screen";
import { documentHtml, INLINE_SCRIPT } from "./document";
import { describeRemote, remotesWithin } from "./remotes";
import { renderMarkup } from "./render-markup";
import { ServerRemotes } from "./server-remotes";

export async function renderDocument(
  request: RenderRequest,
  host: RenderHost,
): Promise<RenderResult> {
  const { pathname, search, searchParams } = new URL(`http://shop${request.url}`);
  const { locale, path } = splitLocale(pathname);
  const shell = request.releases.find(({ manifest }) => manifest.name === SHELL);
  if (!shell) throw new Error("The release set has no shell.");
  const all = request.releases
    .filter((release) => release !== shell)
    .map((release) => describeRemote(release, request.development));

  const planned = planScreen(all, path);
  const { shop, shopKnown } = await loadShop(host.api);
  const remotes = new ServerRemotes(host, locale, request.skip);
  const args = {
    path,
    params: planned.params,
    query: searchParams,
    locale,
    shop,
    api: host.api,
    userId: undefined,
  };
  const loaded = await loadAreas(planned, args, remotes);

  const common = {
    inlineScripts: [INLINE_SCRIPT],
    cardPayments: shop.features.stripeKey !== null,
    failures: remotes.failures,
  };
  if (isDetour(loaded) && loaded.detour === "redirect") {
    const location = localePrefix(locale) + loaded.to;
    return { ...common, status: 302, location, html: "", storage: "fresh" };
  }

  const chosen = isDetour(loaded) ? NOT_FOUND : loaded;
  const messages = { en, bn }[locale];
  const page: PageData = {
    pathname,
    search,
    origin: request.origin,
    locale,
    shop,
    shopKnown,
    screen: chosen,
    remotes: remotesWithin(all, chosen.frame),
    shell: { name: SHELL, release: shell.manifest.release, baseUrl: shell.baseUrl },
  };
  host.enter(SHELL);
  const { screen, ...markup } = await renderMarkup(page, messages, remotes);
  const html = documentHtml({ request, shell, host, messages, markup, page: { ...page, screen } });

  const complete = shopKnown && screen.areas.every(({ outcome }) => outcome.status === "ready");
  const storage = screen.cache && complete ? "shared" : "fresh";
  return {
    ...common,
    status: statusOf(screen),
    html,
    storage: isPrivate(request, planned) ? "private" : storage,
  };
}

async function loadAreas(
  planned: Screen,
  args: LoaderArgs,
  remotes: ServerRemotes,
): Promise<Screen | Detour> {
  const isPage = planned.kind === "page";
  const grace = isPage ? [] : [after(SLOT_GRACE_MS, WAITING)];
  const results = await Promise.all(
    planned.areas.map(async (area) => ({
      area,
      result: await Promise.race([remotes.load(area, args), ...grace]),
    })),
  );
  let screen = planned;
  for (const { area, result } of results) {
    if (isDetour(result) && isPage) return result;
    screen = withOutcome(screen, area.folder, isDetour(result) ? { status: "failed" } : result);
  }
  return screen;
}

function statusOf({ kind, areas }: Screen): number {
  if (kind === "not-found") return 404;
  return kind === "page" && areas[0]?.outcome.status === "failed" ? 503 : 200;
}

function isPrivate({ releases }: RenderRequest, { areas: [area] }: Screen): boolean {
  const routes = releases.find(({ manifest }) => manifest.name === area?.part)?.manifest.routes;
  return routes?.some((route) => route.private && `pages/${route.page}` === area?.folder) ?? false;
}
