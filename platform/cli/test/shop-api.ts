import { api } from "@poshak/api/app/api";
import { Jobs } from "@poshak/jobs";
import Fastify from "fastify";
import { importProcessArgs } from "../../api/test/import-process";
import { noReleases } from "../../api/test/no-releases";
import { signIn } from "../../api/test/sign-in";
import { testFrames } from "../../api/test/test-frames";
import { databaseOf, openShop } from "../src/open-shop";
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
    machine: {},
    jobs: new Jobs(app.log),
    importProcess: { args: importProcessArgs, database: databaseOf(settings) },
    log: app.log,
    publicUrl: () => "https://shop.example",
    isPreview: () => false,
    frames: testFrames,
    pageKind: async () => "missing",
    liveSetting: () => undefined,
    releases: noReleases,
  };
  await app.register(api, context).ready();
  const owner = await signIn({ ...context, app } as never);

  async function call(method: "get" | "post" | "put", url: string, body?: object) {
    const reply = await owner[method](url, body);
    const answer = reply.body ? reply.json() : undefined;
    if (reply.statusCode >= 400 || answer?.Issuccess === false)
      throw new Error(`${url}: ${reply.body}`);
    return answer;
  }
  return { ...context, app, call };
}

export type ShopApi = Awaited<ReturnType<typeof openApi>>;
