import { Renderer } from "@poshak/gateway/render/renderer";
import { expect, onTestFinished, vi } from "vitest";
import { signIn } from "../../../api/test/sign-in";
import { openShop } from "../../src/open-shop";
import { bundledBuilds } from "../../src/package-paths";
import { createServer } from "../../src/server/create-server";
import { newPlace } from "../stores";

const HOST = "shop-000000.example";

/**
 * Two instances of one shop, with the real builds and a clock that only the test moves. Shoppers
 * visit the first. Every write goes through the second, which also renders pages afresh.
 */
export async function twoInstances() {
  const place = await newPlace();
  const settings = { ...place, PORT: 0, RATE_LIMIT: "off", LOG_LEVEL: "error" } as const;
  const clock = { now: Date.UTC(2026, 2, 10, 6) };
  async function start() {
    const shop = { ...(await openShop(settings)), now: () => clock.now };
    const server = await createServer(shop, settings, bundledBuilds());
    onTestFinished(() => server.close());
    await server.open();
    return { ...shop, app: server.app };
  }
  const front = await start();
  const back = await start();
  const owner = await signIn(back as never);
  const renders = vi.spyOn(Renderer.prototype, "render");
  onTestFinished(() => renders.mockRestore());

  async function read({ app }: typeof front, url: string, host: string) {
    const { statusCode, body } = await app.inject({ url, headers: { host } });
    return `${statusCode} ${body.replaceAll(host, HOST)}`;
  }
  let strangers = 0;

  return {
    clock,
    back: back as any,
    async admin(method: "get" | "post" | "put" | "patch" | "delete", path: string, body?: object) {
      const reply = await owner[method](`/api/v1/admin${path}`, body);
      expect(reply.statusCode, `${path} ${reply.body}`).toBeLessThan(300);
      return reply.body ? reply.json() : undefined;
    },
    async visit(url: string) {
      renders.mockClear();
      const page = await read(front, url, HOST);
      return { page, wasRendered: renders.mock.calls.length > 0 };
    },
    /** Under a name that no cache has seen. */
    renderAfresh: (url: string) =>
      read(back, url, HOST.replace("000000", String(++strangers).padStart(6, "0"))),
  };
}

export type TwoInstances = Awaited<ReturnType<typeof twoInstances>>;
