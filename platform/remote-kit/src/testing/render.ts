import { cleanup } from "@testing-library/react";
import { baseOf, matchRoute } from "poshak/internal/federation/match-route";
import { localePrefix } from "poshak/shared/contracts/locale";
import type { SlotProps } from "poshak/shared/runtime/slot";
import { remoteUnderTest } from "./load-view";
import { standInGrant } from "./stand-in-grant";
import { type Outcome, type ShellOptions, StandInShell } from "./stand-in-shell";
import { OFFERED_SLOT } from "./stand-in-slot";
import { type RenderOptions, visitShop } from "./visit-shop";

/** Runs the loader of this remote's page at `address`, which has no `/bn`, and renders its view. */
export async function renderPage(address: string, options: RenderOptions = {}): Promise<Outcome> {
  const remote = remoteUnderTest();
  const find: ShellOptions["find"] = (path) => {
    const match = matchRoute([remote], path);
    if (!match) return undefined;
    const { route, params } = match;
    return { folder: `pages/${route.page}`, params, base: baseOf(route.path, path) };
  };
  if (!find(address.replace(/[?#].*/s, ""))) {
    throw new Error(`${remote.name} has no page at ${address}.`);
  }
  return open(address, options, { remote, find });
}

interface SlotOptions extends RenderOptions {
  /** What the slot's host would give. */
  params?: SlotProps["params"];
}

/** Runs the loader of this remote's filler of a slot, and renders its view alone, at `/`. */
export async function renderSlot(name: string, options: SlotOptions = {}): Promise<Outcome> {
  const remote = remoteUnderTest();
  if (!remote.slots.includes(name)) throw new Error(`${remote.name} has no slot named ${name}.`);
  const slot = { folder: `slots/${name}`, params: options.params ?? {} };
  return open("/", options, { remote, find: (path) => (path === "/" ? slot : undefined) });
}

/** The slots that the view on screen offers, in order. No remote fills them in a test. */
export function offeredSlots(): Required<Pick<SlotProps, "name" | "params">>[] {
  return [...document.querySelectorAll(`[${OFFERED_SLOT}]`)].map((mark) =>
    JSON.parse(mark.getAttribute(OFFERED_SLOT) ?? ""),
  );
}

async function open(
  address: string,
  { locale = "en", shop, settings }: RenderOptions,
  drawing: Pick<ShellOptions, "remote" | "find">,
): Promise<Outcome> {
  cleanup();
  const granted = standInGrant(drawing.remote, settings);
  const shell = new StandInShell({ ...drawing, granted, locale, shop: await visitShop(shop) });
  return shell.go(localePrefix(locale) + address);
}
