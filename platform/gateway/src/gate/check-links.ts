import { HOME_PATH } from "poshak/internal/federation/match-route";
import { type Manifest, SHELL } from "poshak/internal/federation/release";
import type { ServerLink } from "../options";
import { claimsOf } from "../pages/redirects";
import { type Findings, listed, nearest } from "./findings";
import {
  arrivals,
  changedParts,
  everyoneGets,
  type InService,
  manifestsIn,
  partsGivingUp,
} from "./mixes";
import { covers, shapeOf } from "./route-patterns";

/** A page in this folder only says that there is none. */
const NOT_FOUND_PAGE = "not-found";

/** Somebody's need for a page. */
interface Link extends ServerLink {
  /** Undefined for the server's own, which no deploy can change. */
  from?: Manifest;
}

export interface LinkOptions {
  serverLinks: ServerLink[];
  /** A link to a page that the shop never had is then only a warning. */
  despiteDeadLinks: boolean;
}

function answers(manifest: Manifest, link: string): boolean {
  if (link === HOME_PATH) return manifest.name === SHELL;
  return claimsOf(manifest).some(({ path, page }) => page !== NOT_FOUND_PAGE && covers(path, link));
}

/** Every page that is required must be there for every visitor, or have left a redirect. */
export function checkLinks(before: InService, after: InService, options: LinkOptions): Findings {
  const found: Findings = { faults: [], warnings: [] };
  const arrived = arrivals(before, after).map(({ manifest }) => manifest);
  const links: Link[] = [...manifestsIn(after).flatMap(linksOf), ...options.serverLinks];
  const dead = links.filter(
    ({ path, from }) => !everyoneGets(after, (m) => answers(m, path), from),
  );

  for (const group of groupByPath(dead)) {
    const lost = group.filter(({ path }) => ownersGivingUp(path, before, after).length > 0);
    const required = lost.filter((link) => link.required);
    if (required.length > 0) found.faults.push(describeLoss(required, before, after));
    else if (lost.length > 0) found.warnings.push(describeLoss(lost, before, after));

    for (const link of group) {
      if (lost.includes(link) || !link.from || !arrived.includes(link.from)) continue;
      const refuses = link.required && !options.despiteDeadLinks && !wasDeclared(link, before);
      found[refuses ? "faults" : "warnings"].push(describeDeadEnd(link, after));
    }
  }
  found.warnings.push(...undeclaredLosses(before, after, dead));
  return found;
}

function linksOf(from: Manifest): Link[] {
  const { name, links } = from;
  if (!links) return [];
  const each = (paths: string[], required: boolean, reason: string): Link[] =>
    paths.map((path) => ({ path, required, reason, from }));
  return [
    ...each(links.required, true, `${name} links to it`),
    ...each(links.purchase, true, `${name} lists it as a step of a purchase`),
    ...each(Object.values(links.redirects), true, `${name} redirects to it`),
    ...each(links.optional, false, `${name} may link to it`),
  ];
}

function groupByPath(links: Link[]): Link[][] {
  const shapes = new Set(links.map(({ path }) => shapeOf(path)));
  return [...shapes].map((shape) => links.filter(({ path }) => shapeOf(path) === shape));
}

/** A link that leads nowhere already must not hold up its part's next release. */
function wasDeclared({ path, from }: Link, { live }: InService): boolean {
  const earlier = live.find(from?.name ?? "")?.manifest;
  return Boolean(earlier && linksOf(earlier).some((one) => one.required && one.path === path));
}

function ownersGivingUp(path: string, before: InService, after: InService): string[] {
  return partsGivingUp(before, after, (one) => answers(one, path));
}

function describeLoss(links: Link[], before: InService, after: InService): string {
  const [{ path, required }] = links as [Link];
  const owners = ownersGivingUp(path, before, after);
  const loss = `${listed(owners)} would no longer have ${path}`;
  const linkers = links.flatMap(({ from }) => from?.name ?? []);
  const others = linkers.filter((part) => !owners.includes(part));
  const ways = [`Keep the page, or ${leaveRedirect(path)}.`];
  if (required && linkers.length === links.length) {
    const together = others.length > 0 ? ", and deploy the parts together" : "";
    ways.push(`Or take the path out of the links.json of ${listed(linkers)}${together}.`);
  }
  return `${loss}, but ${listed(links.map(({ reason }) => reason))}. ${ways.join(" ")}`;
}

function describeDeadEnd({ path, reason, required }: Link, after: InService): string {
  const manifests = manifestsIn(after);
  const canary = manifests.find((one) => answers(one, path));
  if (canary) {
    return `Only some visitors get ${path}, but ${reason}. End or promote the canary of ${canary.name} first.`;
  }
  const routes = manifests.flatMap((one) => one.routes.map((route) => route.path));
  const way = required ? "deploy the part that has it, first or together" : "do not show the link";
  return `No part has ${path}, but ${reason}.${nearest(path, routes)} Correct links.json, or ${way}.`;
}

/** Bookmarks, the owner's own links and earlier builds declare nothing. */
function undeclaredLosses(before: InService, after: InService, reported: Link[]): string[] {
  const known = new Set(
    manifestsIn(before)
      .flatMap(claimsOf)
      .map(({ path }) => shapeOf(path)),
  );
  // A wider route that was there all along would only swallow the address.
  const replaces = (route: string, lost: string): boolean =>
    covers(route, lost) && (covers(lost, route) || !known.has(shapeOf(route)));
  const isKept = (lost: string): boolean =>
    everyoneGets(after, (one) => claimsOf(one).some(({ path }) => replaces(path, lost)));
  const changed = changedParts(before, after);

  return before.live.releases.flatMap(({ manifest }) => {
    const { name } = manifest;
    if (!changed.includes(name)) return [];
    const lost = claimsOf(manifest)
      .map(({ path }) => path)
      .filter((path) => !isKept(path) && !reported.some((link) => covers(path, link.path)));
    const [first] = lost;
    if (!first) return [];
    return `${name} would no longer have ${listed(lost)}, so bookmarks and undeclared links will find no page. To keep them working, ${leaveRedirect(first)}.`;
  });
}

function leaveRedirect(path: string): string {
  return `leave a redirect in links.json: "redirects": { "${path}": "/its-new-path" }`;
}
