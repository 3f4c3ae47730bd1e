import { mkdtemp, readdir, realpath, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { runInNewContext } from "node:vm";
import { expect, onTestFinished, test } from "vitest";
import { bundleInlineScript } from "./inline-script";

async function bundle(files: Record<string, string>) {
  const folder = await realpath(await mkdtemp(join(tmpdir(), "poshak-inline-")));
  onTestFinished(() => rm(folder, { recursive: true }));
  for (const [name, text] of Object.entries(files)) await writeFile(join(folder, name), text);
  const inputs: string[] = [];
  const text = await bundleInlineScript(join(folder, "start.ts"), (file) => inputs.push(file));
  return { folder, text, inputs };
}

test("an entry and its imports become one script, which leaves no global and no file", async () => {
  const { folder, text, inputs } = await bundle({
    "start.ts": 'import { next } from "./count"; seen.push(next(), next());',
    "count.ts": "let count: number = 0; export const next = (): number => ++count;",
  });
  const page = { seen: [] };
  runInNewContext(text, page);
  expect(page).toEqual({ seen: [1, 2] });
  expect(inputs).toContain(join(folder, "count.ts"));
  expect(await readdir(folder)).toEqual(["count.ts", "start.ts"]);
});

test.each([
  ["a missing import", 'import "./gone";', /\.\/gone/],
  ["too many bytes", `alert("${"x".repeat(10_000)}");`, /may have 10000/],
  ["markup that breaks its element", "alert(String.raw`<!--`);", /holds "<!--"/],
])("an entry with %s fails the build", async (_, source, cause) => {
  await expect(bundle({ "start.ts": source })).rejects.toThrow(cause);
});
