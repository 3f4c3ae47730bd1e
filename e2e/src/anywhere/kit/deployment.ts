import { type APIRequestContext, test } from "@playwright/test";
import { type Manifest, SHELL } from "poshak/internal/federation/release";
import { PREVIEW_PARTS_PATH } from "poshak/internal/federation/release-path";
import { movedTo, ownerAmong } from "./routes";

/**
 * The releases that a preview shows, beside those that shoppers get. Something is excused only if
 * both lack it, so a candidate that has lost it is tried, and fails.
 */
export class Deployment {
  private constructor(
    readonly shown: Manifest[],
    private readonly live: Manifest[],
  ) {}

  /** Rejects outside a preview, where a journey's orders would be real. */
  static async read(request: APIRequestContext): Promise<Deployment> {
    const reply = await request.get(PREVIEW_PARTS_PATH);
    if (!reply.ok()) {
      throw new Error(
        `The shop answered ${reply.status()} when asked what the preview shows. ` +
          "Either the preview has ended, or the shop runs an older Poshak than these journeys.",
      );
    }
    const { shown, live } = await reply.json();
    return new Deployment(shown, live);
  }

  /** The part that has a route in the preview. */
  ownerOf(route: string): string | undefined {
    return ownerAmong(this.shown, route);
  }

  /** Where a path without parameters leads in the preview. */
  addressOf(path: string): string {
    return movedTo(this.shown, path);
  }

  needRoute(route: string): void {
    const owner = this.ownerOf(route) ?? ownerAmong(this.live, route);
    test.skip(owner === undefined, `No part of this shop has the page ${route}.`);
  }

  /** For a filler that the first release of Poshak did not have. */
  needFiller(part: string, slot: string): void {
    const fills = [...this.shown, ...this.live].some(
      ({ name, slots }) => name === part && slots.includes(slot),
    );
    test.skip(!fills, `${part} does not fill the slot ${slot} in this shop.`);
    this.needRecent(SHELL, `the slot ${slot}`);
    this.needRecent(part, `its filler of ${slot}`);
  }

  /** Builds of the first release are known by their manifests, which list no `versions`. */
  needRecent(part: string, feature: string): void {
    const isOlder = this.shown.some(({ name, versions }) => name === part && !versions);
    test.skip(isOlder, `This release of ${part} is older than ${feature}.`);
  }
}
