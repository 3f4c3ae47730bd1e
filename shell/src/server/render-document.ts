import { SHELL } from "poshak/internal/federation/release";
import type { RenderHost, RenderRequest, RenderResult } from "poshak/internal/federation/render";
import { localePrefix, splitLocale } from "poshak/shared/contracts/locale";
import { onlineMethods } from "poshak/shared/contracts/online-methods";
import { type Detour, isDetour, type LoaderArgs, redirect } from "poshak/shared/page/loader";
import { BLANK_SCRIPT } from "../blank/blank-markup";
import { loadHome } from "../home/load-home";
import { loadShopAndLook } from "../look/load-look";
import { lookHead } from "../look/look-head";
import bn from "../messages/bn";
import en from "../messages/en";
import type { PageData } from "../screen/page-data";
import { NOT_FOUND, planScreen, type Screen, withOutcome } from "../screen/screen";
import { placesOf, type Slots, vitalPlaces } from "../slots/place";
import { awakeReleases } from "./awake-releases";
import { DISMISSAL_SCRIPT, dismissalHead } from "./dismissible-fillers";
import { documentHtml, INLINE_SCRIPT } from "./document";
import { withoutOtherSites } from "./frameless-site";
import { withMenuPages } from "./menu-pages";
import { withMovedPaths } from "./moved-paths";
import { describeRemote, remotesWithin } from "./remotes";
import { renderMarkup } from "./render-markup";
import { withServedPages } from "./served-pages";
import { ServerFillers } from "./server-fillers";
import { ServerRemotes } from "./server-remotes";
import { slotsWithin } from "./slot-directory";
import { WALL_CLOCK } from "./wall-clock";

/** Their fillers load beside the page, since they are known before it renders. */
const FRAME_SLOTS = ["announcement", "nav-links", "header-actions", "footer-links"];

export async function renderDocument(
  request: RenderRequest,
  host: RenderHost,
): Promise<RenderResult> {
  const clock = host.clock ?? WALL_CLOCK;
  const startedAt = clock.now();
  const { pathname, search, searchParams } = new URL(`http://shop${request.url}`);
  const { locale, path } = splitLocale(pathname);
  const releases = withoutOtherSites(awakeReleases(request), path);
  const shell = releases.find(({ manifest }) => manifest.name === SHELL);
  if (!shell) throw new Error("The release set has no shell.");
  const described = releases
    .filter((release) => release !== shell)
    .map((release) => describeRemote(release, request.development));

  const { shop: stated, shopKnown, look } = await loadShopAndLook(host.api);
  const shop = withServedPages(stated, described);
  const visit = { path, query: searchParams, shop, api: host.api };
  const { remotes: all, moved } = await withMenuPages(described, visit);
  const planned = planScreen(all, path);
  const remotes = new ServerRemotes(host, locale, request);
  const args = {
    path,
    params: planned.params,
    query: searchParams,
    locale,
    shop,
    api: host.api,
    userId: undefined,
  };
  const manifests = releases.map(({ manifest }) => manifest);
  const fillers = new ServerFillers(remotes, args, clock, startedAt);
  const loaded = moved
    ? redirect(moved.to)
    : await loadScreen(planned, slotsWithin(manifests, planned.frame), { args, fillers, remotes });

  const common = {
    inlineScripts: request.blank ? [INLINE_SCRIPT, BLANK_SCRIPT] : [INLINE_SCRIPT],
    cardPayments: onlineMethods(shop).some(({ flow, on }) => flow === "card" && on),
    failures: remotes.failures,
  };
  if (isDetour(loaded) && loaded.detour === "redirect") {
    const location = localePrefix(locale) + loaded.to;
    return { ...common, status: moved?.status ?? 302, location, html: "", storage: "fresh" };
  }

  const chosen = isDetour(loaded) ? NOT_FOUND : loaded;
  const slots = slotsWithin(manifests, chosen.frame);
  const messages = { en, bn }[locale];
  const page: PageData = {
    pathname,
    search,
    origin: request.origin,
    locale,
    shop,
    shopKnown,
    screen: chosen,
    slots,
    fillers: {},
    outlined: request.development || request.previewing.length > 0,
    remotes: withMovedPaths(remotesWithin(all, chosen.frame, slots), manifests),
    shell: {
      name: SHELL,
      release: shell.manifest.release,
      baseUrl: shell.baseUrl,
      versions: shell.manifest.versions ?? {},
    },
  };
  host.enter(SHELL);
  const { screen, ...markup } = await renderMarkup(page, messages, remotes, fillers);
  // Fillers finish in any order, and the same page must have the same bytes.
  const rendered = fillers.rendered.sort((a, b) => (a.place.key < b.place.key ? -1 : 1));
  page.fillers = Object.fromEntries(rendered.map(({ place, outcome }) => [place.key, outcome]));
  const dismissal = dismissalHead(manifests, slots);
  if (dismissal) common.inlineScripts.push(DISMISSAL_SCRIPT);
  const html = documentHtml({
    request,
    shell,
    host,
    messages,
    markup: { ...markup, head: markup.head + dismissal },
    rendered,
    look,
    everyFont: !planned.frame && isPrivate(request, planned),
    page: { ...page, screen },
  });

  const vital = rendered.filter(({ place }) => place.vital);
  const complete =
    shopKnown &&
    screen.home?.status !== "failed" &&
    [...screen.areas, ...vital].every(({ outcome }) => outcome.status === "ready");
  const storage = screen.cache && complete ? "shared" : "fresh";
  return {
    ...common,
    status: statusOf(screen),
    blank: request.blank ?? false,
    remotes: page.remotes.map(({ name }) => name),
    html,
    ...(shopKnown && !look.unpublished && { lookHead: lookHead(look) }),
    lasting: !rendered.some(({ place, outcome }) => place.server && outcome.status === "waiting"),
    storage: isPrivate(request, planned) ? "private" : storage,
  };
}

async function loadScreen(
  planned: Screen,
  slots: Slots,
  { args, fillers, remotes }: { args: LoaderArgs; fillers: ServerFillers; remotes: ServerRemotes },
): Promise<Screen | Detour> {
  for (const name of planned.frame ? FRAME_SLOTS : []) {
    for (const place of placesOf(slots, { name })) void fillers.load(place);
  }
  if (planned.kind === "home" && args.shop.features.blocks) {
    const home = await loadHome(args, slots);
    return { ...planned, home, lacking: home.status !== "ready" };
  }
  if (planned.kind === "home") {
    const outcomes = await Promise.all(vitalPlaces(slots).map((place) => fillers.load(place)));
    return { ...planned, lacking: outcomes.some(({ status }) => status !== "ready") };
  }
  const [area] = planned.areas;
  if (!area) return planned;
  const result = await remotes.load(area, args);
  return isDetour(result) ? result : withOutcome(planned, area.folder, result);
}

function statusOf({ kind, areas, home }: Screen): number {
  if (kind === "not-found") return 404;
  return (home ?? areas[0]?.outcome)?.status === "failed" ? 503 : 200;
}

function isPrivate({ releases }: RenderRequest, { areas: [area] }: Screen): boolean {
  const routes = releases.find(({ manifest }) => manifest.name === area?.part)?.manifest.routes;
  return routes?.some((route) => route.private && `pages/${route.page}` === area?.folder) ?? false;
}
