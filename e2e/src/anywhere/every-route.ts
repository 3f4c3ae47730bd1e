import { expect, type Page } from "@playwright/test";
import { matchRoute } from "poshak/internal/federation/match-route";
import { fillingOf, type Manifest } from "poshak/internal/federation/release";
import { visit } from "../checks";
import { forEveryPart } from "./kit/crossing";
import { need } from "./kit/need";
import { test } from "./kit/test";

/** What the shell draws in place of an area that failed, or above one that did not start. */
const TROUBLE = /We could not load this\.|This part of the page could not start/;

/** Touches each filler that shows something and has code to run, until it is live. */
async function wakeFillers(page: Page, parts: Manifest[]): Promise<void> {
  const selectors = parts.flatMap((part) =>
    part.slots
      .filter((slot) => fillingOf(part, slot).load !== "never")
      .map((slot) => `[data-part="${part.name}"][data-filler="${slot}"]`),
  );
  const asleep = page.locator(`:is(${selectors.join()}):not([data-live], :empty)`);
  const touch = (): Promise<string[]> =>
    asleep.evaluateAll((fillers) =>
      fillers.map((filler) => {
        filler.dispatchEvent(new Event("pointerover"));
        return `${filler.dataset.part} in ${filler.dataset.filler}`;
      }),
    );
  await expect.poll(touch, "fillers that do not come alive").toEqual([]);
}

/** Opens a page, wakes its fillers, and gives the addresses in the shop that it links to. */
async function inspect(page: Page, parts: Manifest[], path: string): Promise<string[]> {
  await visit(page, path);
  await expect(page.getByRole("heading").first(), `${path} should have a heading`).toBeAttached();
  await wakeFillers(page, parts);
  await expect(page.getByText(TROUBLE), `${path} should show no failure`).toHaveCount(0);
  return page
    .locator("a[href^='/']")
    .evaluateAll((links) => links.map((link) => link.getAttribute("href") ?? ""));
}

/** A route with parameters is reached by a link from another page, or else named in the report. */
async function openRoutes(
  page: Page,
  parts: Manifest[],
  frame: boolean,
  known: string[],
): Promise<void> {
  const links = new Set(known);
  const left = new Set(parts.flatMap(({ routes }) => routes).filter((one) => one.frame === frame));
  const routeAt = (link: string): unknown => matchRoute(parts, link.replace(/[?#].*/, ""))?.route;

  for (let before = Number.NaN; left.size !== before; ) {
    before = left.size;
    for (const route of left) {
      const plain = route.path.includes(":") ? [] : [route.path.replace(/\/\*$/, "")];
      const address = [...plain, ...links].find((link) => routeAt(link) === route);
      if (address === undefined) continue;
      left.delete(route);
      for (const link of await test.step(address, () => inspect(page, parts, address)))
        links.add(link);
    }
  }
  for (const { path } of left) {
    test.info().annotations.push({ type: "not reached", description: path });
  }
}

export function everyRoute(): void {
  test(
    "every route in the shop's frame opens, comes alive and logs no error",
    forEveryPart("home", "product", "cart", "tracking", "policy"),
    async ({ page, deployment, wares }) => {
      const links = await inspect(page, deployment.shown, "/");
      const item = await wares.find();
      await openRoutes(page, deployment.shown, true, item ? [item.product.path, ...links] : links);
    },
  );

  test(
    "every route outside the frame opens, comes alive and logs no error",
    forEveryPart("admin"),
    async ({ page, deployment, backend, errors }) => {
      // The back office cannot open on a backend that has only the core calls.
      const { extras } = (await backend.shop()).features;
      const hidden = extras ? undefined : deployment.ownerOf("/admin");
      const parts = deployment.shown.filter(({ name }) => name !== hidden);
      need(
        parts.some(({ routes }) => routes.some(({ frame }) => !frame)),
        "The shop offers no page outside the frame.",
      );
      errors.allow(/status of 401.*\/api\/v1\/admin\//);
      await openRoutes(page, parts, false, []);
    },
  );
}
