import { randomUUID } from "node:crypto";
import { LocalShop } from "poshak/internal/qa/local-shop";
import type { TestProject } from "vitest/node";

export type ShopKind = "demo" | "empty";

interface TestShop {
  url: string;
  ownerCookie: string;
}

declare module "vitest" {
  interface ProvidedContext {
    shops: Record<ShopKind, TestShop>;
  }
}

/** Opens the two shops that all the view tests of a run share, and returns what removes them. */
export default async function openShops(project: TestProject): Promise<() => Promise<void>> {
  const opening = [LocalShop.open(), LocalShop.open({ empty: true })] as const;
  async function removeAll(): Promise<void> {
    await Promise.allSettled(opening.map(async (shop) => (await shop).remove()));
  }
  try {
    const [demo, empty] = await Promise.all(opening);
    project.provide("shops", { demo: await withOwner(demo), empty: await withOwner(empty) });
    return removeAll;
  } catch (error) {
    await removeAll();
    throw error;
  }
}

async function withOwner({ url, output }: LocalShop): Promise<TestShop> {
  const token = /setup\?token=(\S+)/.exec(output)?.[1];
  const reply = await fetch(`${url}/api/v1/admin/setup`, {
    method: "POST",
    headers: { "content-type": "application/json", "x-poshak-admin": "1" },
    body: JSON.stringify({ token, email: "owner@shop.example", password: randomUUID() }),
  });
  const ownerCookie = reply.headers.get("set-cookie")?.split(";")[0];
  if (!ownerCookie) throw new Error(`The test shop has no owner: ${await reply.text()}`);
  return { url, ownerCookie };
}
