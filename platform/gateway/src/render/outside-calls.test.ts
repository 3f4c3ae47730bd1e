import { expect, test } from "vitest";
import { remote, shell } from "../../test/builds";
import { startGateway } from "../../test/start-gateway";
import { startTeamApi } from "../../test/team-api";

/** Fetches the address in its query, and shows the reply or the error. */
const fetching = (fetcher: string) => `
  const to = request.url.split("?")[1];
  if (!to) return "Idle";
  return ${fetcher}(to).then(async (reply) => reply.status + " " + await reply.text(), String);`;

const calling = (origin: string, page: string) =>
  remote("points", { page, needs: { settings: {}, origins: { connect: [origin] } } });

test.each(["own.fetch", "fetch"])(
  "%s reaches only what is declared, within limits",
  async (name) => {
    const other = await startTeamApi((_request, reply) => reply.end("Other"));
    const team = await startTeamApi(({ url }, reply) => {
      if (url === "/away") reply.writeHead(302, { location: other.origin }).end();
      else if (url === "/huge") reply.write(Buffer.alloc(1_000_001));
      else if (url === "/none") reply.writeHead(204).end();
      else if (url === "/cut") reply.destroy();
      else reply.end("১২ points");
    });
    const shop = await startGateway([shell(), calling(team.origin, fetching(name))]);
    const read = (to: string) => shop.read(`/points?${to}`);

    expect(await read(`${team.origin}/points`)).toBe("200 ১২ points");
    expect(await read(`${team.origin}/none`)).toBe("204 ");
    expect(await read(other.origin)).toBe(
      `Error: points may not call ${other.origin}. Add it to origins.connect in src/needs.json.`,
    );
    expect(await read("/api/price")).toContain("use `api` for the shop's own calls");
    expect(await read(`${team.origin}/away`)).toMatch(
      /^ApiError: .* a redirect, which is not followed/,
    );
    expect(await read(`${team.origin}/huge`)).toMatch(/^ApiError: .* sent more than 1 MB/);
    expect(await read(`${team.origin}/cut`)).toMatch(/^ApiError: .* did not answer\.$/);
    expect(other.asked).toEqual([]);
  },
);

test("a silent API fails its calls, is then left alone, and costs the remote nothing", async () => {
  const team = await startTeamApi(() => {});
  const builds = [shell(), calling(team.origin, fetching("own.fetch"))];
  const shop = await startGateway(builds, { renderDeadlineMs: 2000 });
  const read = () => shop.read(`/points?${team.origin}`);

  for (const page of await Promise.all(Array.from({ length: 5 }, read))) {
    expect(page).toBe(`ApiError: ${team.origin} did not answer in time.`);
  }
  expect(await read()).toBe(`ApiError: ${team.origin} has not been answering.`);
  expect(await shop.read("/points")).toBe("Idle");
  expect((await shop.status()).parts[0].live.errors[0]).toMatchObject({
    message: `${team.origin} did not answer in time.`,
    count: 5,
  });
});

test("a loader that trips over its failing API stops a deploy, but no rollback or other page", async () => {
  let status = 200;
  const team = await startTeamApi((_request, reply) => reply.writeHead(status).end());
  const page = `
    if (request.url.endsWith("?idle")) return "Idle";
    if (!(await own.fetch("${team.origin}")).ok) throw new Error("No points.");
    return "Points";`;
  const shop = await startGateway([shell(), calling(team.origin, page)]);
  await shop.deploy(calling(team.origin, page));

  status = 503;
  for (let visit = 0; visit < 6; visit++) await shop.read("/points");
  expect(await shop.read("/points?idle")).toBe("Idle");
  expect((await shop.deploy(calling(team.origin, page))).text).toContain(
    `No points. (${team.origin} answered 503.)`,
  );
  expect((await shop.deploy(shell())).status).toBe(200);
  expect((await shop.rollBack("points")).status).toBe(200);
});
