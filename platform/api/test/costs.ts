import { expect } from "vitest";
import type { SignedIn } from "./sign-in";
import type { TestApi } from "./start-api";

export const PRODUCTS = "/api/v1/admin/products";

/** Saves a product as its form would, with these costs by size. Others are left out. */
export async function saveCosts(who: SignedIn, id: number, costs: Record<string, number | null>) {
  const product = (await who.get(`${PRODUCTS}/${id}`)).json();
  for (const size of product.colours.flatMap((colour: any) => colour.sizes)) {
    size.cost = costs[size.name];
  }
  const reply = await who.put(`${PRODUCTS}/${id}`, product);
  expect(reply.statusCode).toBe(200);
  return reply.json();
}

/** Every size on offer, as "M 700" in taka, or "M null". */
export async function storedCosts(api: TestApi) {
  const sizes = api.db.selectFrom("sizes").select(["name", "cost"]).where("archived", "=", 0);
  return (await sizes.orderBy("id").execute()).map(
    ({ name, cost }) => `${name} ${cost && cost / 100}`,
  );
}

/** Sends a file whole, to `imports` or `imports/preview`. */
export function upload(api: TestApi, who: SignedIn, path: string, file: string, options = {}) {
  const payload = new FormData();
  payload.set("options", JSON.stringify(options));
  payload.set("file", new Blob([file]));
  const url = `/api/v1/admin/${path}`;
  return api.app.inject({ method: "POST", url, headers: who.headers, payload });
}

/** Waits until a job has ended its check or its import, and gives it. */
export async function jobEnded(who: SignedIn, id: number) {
  const job = async () => (await who.get(`/api/v1/admin/import-jobs/${id}`)).json();
  await expect
    .poll(job, { timeout: 50_000, interval: 20 })
    .toSatisfy(({ state }) => state !== "checking" && state !== "running");
  return job();
}
