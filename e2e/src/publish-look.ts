import { expect } from "@playwright/test";
import { DEFAULT_LOOK, type Look } from "@poshak/admin-contracts/look";
import type { LocalShop } from "./local-shop";
import { newOwner, publishDocument } from "./publish-document";

/** Publishes a look as the shop's owner, and waits until its home page has it. */
export async function publishLook(shop: LocalShop, look: Partial<Look>): Promise<void> {
  const owner = await newOwner(shop);
  await publishDocument(owner, "look", { ...DEFAULT_LOOK, ...look });
  const { css } = (await (await owner.get("/api/v1/shop")).json()).look;
  await expect.poll(async () => (await owner.get("/")).text()).toContain(css);
  await owner.dispose();
}
