import { type APIRequestContext, request } from "@playwright/test";
import { DOCUMENTS_PATH, DRAFT_PATH } from "@poshak/admin-contracts/documents";
import { CSRF_HEADER } from "@poshak/admin-contracts/staff";
import type { LocalShop } from "./local-shop";
import { addLogin } from "./pages/admin";

/** Calls as a new owner of the shop, outside any browser. One that fails throws. */
export async function newOwner(shop: LocalShop, email?: string): Promise<APIRequestContext> {
  const owner = await request.newContext({
    baseURL: shop.url,
    extraHTTPHeaders: { [CSRF_HEADER]: "1" },
    failOnStatusCode: true,
  });
  await owner.post("/api/v1/admin/session", { data: await addLogin(shop, email, "owner") });
  return owner;
}

/** Saves one document to the draft, and publishes the draft. */
export async function publishDocument(
  owner: APIRequestContext,
  name: string,
  data: object,
): Promise<void> {
  const revisionOf = async (path: string): Promise<{ revision: string }> => ({
    revision: (await (await owner.get(path)).json()).revision,
  });
  const document = `${DOCUMENTS_PATH}/${name}`;
  await owner.put(document, { params: await revisionOf(document), data });
  await owner.post(`${DRAFT_PATH}/publish`, { data: await revisionOf(DRAFT_PATH) });
}
