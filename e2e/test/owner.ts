import { type APIRequestContext, expect } from "@playwright/test";
import type { LocalShop } from "../src/local-shop";
import { addLogin } from "../src/pages/admin";

/** The shop's owner, working through the admin API while a shopper uses the browser. */
export async function ownerOf(shop: LocalShop, request: APIRequestContext) {
  async function call(method: string, path: string, data?: object) {
    const headers = { "x-poshak-admin": "1" };
    const reply = await request.fetch(`${shop.url}/api/v1/admin${path}`, { method, headers, data });
    await expect(reply).toBeOK();
    return reply.json().catch(() => undefined);
  }
  const login = await addLogin(shop);
  await call("POST", "/session", login);

  return {
    login,
    call,
    async editProduct(id: number, edit: (product: any) => void) {
      const product = await call("GET", `/products/${id}`);
      edit(product);
      await call("PUT", `/products/${id}`, product);
    },
  };
}
