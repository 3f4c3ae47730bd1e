import { brotliDecompressSync } from "node:zlib";
import { expect, test } from "vitest";
import { PackedHtml } from "./packed-html";

test("a page that was packed in a hurry is packed tightly when there is time, once", async () => {
  const text = Array.from({ length: 3000 }, (_, n) => `<li id="p${n % 97}">শার্ট ${n}</li>`).join("");
  const html = new PackedHtml(text);
  const quick = await html.packed("br", "quick");
  const heldBefore = html.bytes;
  expect(await html.packed("br", "quick")).toBe(quick);

  const tight = await html.packed("br", "tight");
  expect(tight.length).toBeLessThan(quick.length);
  expect(html.bytes).toBe(heldBefore - quick.length + tight.length);
  expect(String(brotliDecompressSync(tight))).toBe(text);
  expect(await html.packed("br", "quick")).toBe(tight);
  expect(await html.packed("br", "tight")).toBe(tight);
});
