import { execFileSync } from "node:child_process";
import { readdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { visit } from "../../src/checks";
import { test } from "../../src/test";
import { Team } from "./team";

test.use({ ownShop: {} });

const VIEW = `export default function Welcome() {
  function tear() {
    throw new Error("Torn in the browser");
  }
  return <button type="button" onClick={tear}>Tear</button>;
}`;
const LOADER = `export async function loader({ query }) {
  if (query.has("torn")) throw new Error("Torn on the server");
  return {};
}`;

test("a team finds its errors' lines, takes its remote out, and puts a kept release back", {
  tag: "@shell",
}, async ({ page, request, shop, errors }) => {
  errors.allow(/Torn in the browser/);
  const team = new Team(shop);
  const root = join(shop.dataDir, "mf-lookbook");
  const git = (...args: string[]) =>
    String(
      execFileSync("git", ["-c", "user.name=T", "-c", "user.email=t@shop.example", ...args], {
        cwd: root,
      }),
    );
  await team.run(["create-remote", "mf-lookbook"]);
  await writeFile(join(root, "src/pages/welcome/view.tsx"), VIEW);
  await writeFile(join(root, "src/pages/welcome/loader.ts"), LOADER);
  git("init", "--quiet");
  git("check-ignore", "playwright-report/index.html");
  git("commit", "--allow-empty", "--no-gpg-sign", "--message=First");
  const dist = await team.build(root);
  await team.run(["deploy", dist, "--message", "Eid & <b>more</b>"]);
  const { release } = (await team.parts())["mf-lookbook"]!.live;

  await test.step("errors name their source, by maps that no shopper can fetch", async () => {
    await request.get("/lookbook?torn");
    await visit(page, "/lookbook");
    const reported = page.waitForResponse("**/releases/errors");
    await page.getByRole("button", { name: "Tear" }).click();
    await reported;
    const listed = await team.run(["releases"]);
    expect(listed).toMatch(/src\/pages\/welcome\/view\.tsx:3:\d+ +Torn in the browser/);
    expect(listed).toMatch(/src\/pages\/welcome\/loader\.ts:2:\d+ +Torn on the server/);
    expect(listed).toContain(`${git("rev-parse", "HEAD").slice(0, 8)}  Eid & <b>more</b>`);

    for (const file of (await readdir(dist)).filter((name) => /\.js$|\.map/.test(name))) {
      const reply = await request.get(`/releases/mf-lookbook/${release}/${file}`);
      expect(reply.status(), file).toBe(file.endsWith(".js") ? 200 : 404);
      expect(await reply.text()).not.toContain("sourceMappingURL");
    }
  });

  await test.step("the remote leaves, and returns by its id", async () => {
    expect(await team.run(["remove", "mf-lookbook"])).toContain("has left the shop");
    expect((await request.get("/lookbook")).status()).toBe(404);
    const id = `mf-lookbook@${release}`;
    expect(await team.run(["releases", "mf-lookbook"])).toContain(`${id}  removed`);
    expect(await team.run(["releases", id])).toMatch(/view\.tsx:3:\d+ +Torn in the browser/);
    await team.run(["deploy", id, "--canary", "100", "--commit", "v2"]);
    expect((await team.parts())["mf-lookbook"]?.canary).toMatchObject({ release, commit: "v2" });
    expect((await request.get("/lookbook")).status()).toBe(200);
  });
});
