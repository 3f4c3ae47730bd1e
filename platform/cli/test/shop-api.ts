import { api } from "@poshak/api/api";
import { Jobs } from "@poshak/api/core/jobs";
import Fastify from "fastify";
import { signIn } from "../../api/test/sign-in";
import { openShop } from "../src/open-shop";
import type { Settings } from "../src/settings";

/** Opens a shop as `poshak start` does, without its pages, for the length of `work`. */
export async function withApi<Result>(
  settings: Settings,
  work: (shop: ShopApi) => Promise<Result>,
) {
  const shop = await openApi(settings);
  return work(shop).finally(() => shop.app.close().then(() => shop.db.destroy()));
}

async function openApi(settings: Settings) {
  const app = Fastify();
  const context = {
    ...(await openShop(settings)),
    settings,
    jobs: new Jobs(app.log),
    log: app.log,
    publicUrl: () => "https://shop.example",
    isPreview: () => false,
  };
  await app.register(api, context).ready();
  const owner = await signIn({ ...context, app } as never);

  async function call(method: "get" | "post", url: string, body?: object) {
    const reply = await owner[method](url, body);
    const answer = reply.body ? reply.json() : undefined;
    if (reply.statusCode >= 400 || answer?.Issuccess === false)
      throw new Error(`${url}: ${reply.body}`);
    return answer;
  }
  return { ...context, app, call };
}

export type ShopApi = Awaited<ReturnType<typeof openApi>>;
