import { CSRF_HEADER } from "@poshak/admin-contracts/staff";
import type { LocalShop } from "@poshak/e2e/local-shop";
import { addLogin } from "@poshak/e2e/pages/admin";
import { send } from "../load/call";

/** The headers of a new owner's calls. */
export async function signIn(shop: LocalShop): Promise<Record<string, string>> {
  const { headers } = await send(shop.url, {
    method: "POST",
    path: "/api/v1/admin/session",
    headers: { "content-type": "application/json", [CSRF_HEADER]: "1" },
    body: JSON.stringify(await addLogin(shop)),
  });
  return { cookie: headers["set-cookie"]?.[0]?.split(";")[0] ?? "", [CSRF_HEADER]: "1" };
}
