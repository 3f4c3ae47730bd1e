import { expect, test } from "vitest";
import { archiveOf, remote, shell } from "../../test/builds";
import { startGateway } from "../../test/start-gateway";

const saying = (text) => remote("hats", { page: `return "${text}"` });

test("every kept release is listed, and goes live by its id if the gate passes it", async () => {
  const [first, second, third] = ["first", "second", "third"].map(saying);
  const broken = remote("hats", { page: 'throw new Error("No hats")' });
  const shop = await startGateway([shell(), first!]);
  for (const build of [second!, third!, broken]) {
    shop.clock.now += 1000;
    await shop.deploy(build);
  }
  await shop.rollBack("hats");
  const kept = async () => (await shop.call("GET", "kept?part=hats")).body.releases;
  expect(await kept()).toMatchObject([
    { ...broken.id, state: "spare", uploadedAt: shop.clock.now },
    { ...third!.id, state: "spare" },
    { ...second!.id, state: "live" },
    { ...first!.id, state: "earlier" },
  ]);

  const deploy = (id) => shop.call("POST", "deploys", { releases: [id] });
  expect((await deploy(broken.id)).body.code).toBe("gate");
  expect((await deploy({ part: "hats", release: "x" })).text).toContain("poshak releases hats");
  await deploy(third!.id);
  expect(await shop.read("/hats")).toBe("third");
  await shop.files.remove("releases");
  expect((await deploy(first!.id)).body.code).toBe("release-lost");
  expect((await shop.call("GET", "kept?part=caps")).status).toBe(404);
});

test("a release keeps its first upload's commit and its team's latest words, as one line", async () => {
  const shop = await startGateway([shell()]);
  const hats = remote("hats");
  const note = (said, token?) => shop.call("POST", "notes", { ...hats.id, ...said }, token);
  for (const commit of ["abc1", "def2"]) {
    const { body } = await shop.call("POST", `uploads?commit=${commit}`, archiveOf(hats));
    expect(body).toEqual(hats.id);
  }
  await note({ message: " ঈদের <b>টুপি</b>\n\n\u001b[2J\u0000\u202e'; --" });
  await shop.deploy(hats);
  const said = { commit: "abc1", message: "ঈদের <b>টুপি</b> [2J '; --" };
  const { parts, history } = await shop.status();
  expect([parts[0].live, history[0]]).toMatchObject([said, said]);

  const { token } = (await shop.call("POST", "tokens", { name: "caps", part: "caps" })).body;
  const refused = [
    await note({ message: "x".repeat(501) }),
    await note({ commit: "two words" }),
    await note({ release: "unknown", message: "x" }),
    await note({ message: "x" }, token),
  ];
  expect(refused.map(({ status }) => status)).toEqual([400, 400, 404, 403]);

  await note({ commit: "v1.2", message: "" });
  const [kept] = (await shop.call("GET", "kept?part=hats")).body.releases;
  expect([kept.commit, kept.message]).toEqual(["v1.2", undefined]);
});
