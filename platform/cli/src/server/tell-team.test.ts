import { json } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { startSmtp } from "../../../api/test/stand-ins/smtp";
import { archiveOf, remote, shell, writeBuild } from "../../../gateway/test/builds";
import { startTeamApi } from "../../../gateway/test/team-api";
import { newPlace } from "../../test/stores";
import { openShop } from "../open-shop";
import { readSettings } from "../settings";
import { createServer } from "./create-server";

const patience = { timeout: 20_000 };
const page = `if (request.url === "/hats?odd") throw new Error("<!channel> @here"); return "hats"`;

test.each([
  ["its own API", false],
  ["another backend", true],
])("with %s, the team hears of an ended canary despite a restart", async (_name, isOutside) => {
  const smtp = await startSmtp();
  onTestFinished(smtp.close);
  const posts = [];
  const hook = await startTeamApi(async (request, reply) => {
    posts.push(await json(request));
    reply.writeHead(posts.length === 1 ? 500 : 204).end();
  });
  const backend = await startTeamApi((_request, reply) => reply.writeHead(404).end());
  const { DATA_DIR, DATABASE_URL } = await newPlace();
  const settings = readSettings({
    ...smtp.settings,
    DATA_DIR,
    DATABASE_URL,
    PORT: "0",
    LOG_LEVEL: "error",
    DEPLOY_TOKEN: "token",
    TRUST_PROXY: "loopback",
    API_URL: isOutside ? backend.origin : "",
    RELEASE_MAIL: "ops@shop.example, hats=hats@shop.example, bags=bags@shop.example",
    RELEASE_WEBHOOK_URL: `${hook.origin}/a-secret`,
  });
  const builds = await Promise.all([shell(), remote("hats")].map(writeBuild));
  async function start(aheadMs: number) {
    const shop = { ...(await openShop(settings)), now: () => Date.now() + aheadMs };
    const server = await createServer(shop, settings, builds);
    await server.open();
    return { ...server, db: shop.db };
  }

  smtp.fault = "down";
  const first = await start(0);
  const post = (path: string, payload: object, headers = {}) =>
    first.app.inject({
      method: "POST",
      url: `/releases/${path}`,
      payload,
      headers: { authorization: "Bearer token", ...headers },
    });
  const build = remote("hats", { release: "new", page });
  await post("uploads", archiveOf(build), { "content-type": "application/gzip" });
  await post("deploys", { releases: [build.id], canaryPercent: 100 });
  for (const number of [1, 2, 3]) {
    await first.app.inject({ url: "/hats?odd", remoteAddress: `10.0.0.${number}` });
  }
  const failed = first.db.selectFrom("mails").selectAll().where("error", "is not", null);
  await expect.poll(() => failed.execute(), patience).toHaveLength(3);
  expect(JSON.stringify(await failed.execute())).not.toContain("a-secret");
  await first.close();

  smtp.fault = undefined;
  const second = await start(120_000);
  onTestFinished(second.close);
  await expect.poll(() => [smtp.received.length, posts.length], patience).toEqual([2, 2]);
  expect(smtp.received.flatMap(({ recipients }) => recipients)).toEqual([
    "ops@shop.example",
    "hats@shop.example",
  ]);
  expect(smtp.received[0].subject).toBe("The canary hats@new was ended.");
  expect(smtp.received[0].html).toContain("3 of 3 visitors: &#60;!channel&#62;");
  expect(posts[1]).toEqual(posts[0]);
  expect(posts[1]).toMatchObject({
    id: expect.any(String),
    part: "hats",
    release: "new",
    action: "end canary",
    reason: "hats@new failed on the server for 3 of 3 visitors: <!channel> @here",
    text: expect.stringContaining("3 of 3 visitors: &lt;!channel&gt; ＠here"),
  });
});

test.each([
  ["RELEASE_MAIL", "ops@shop.example,nobody"],
  ["RELEASE_WEBHOOK_URL", "ftp://chat.example/hook"],
  ["RELEASE_WEBHOOK_URL", "https://user:password@chat.example/hook"],
])("%s=%s is refused", (name, value) => {
  expect(() => readSettings({ [name]: value })).toThrow(`Bad setting ${name}`);
});
