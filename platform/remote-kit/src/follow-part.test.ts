import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { followPart } from "./follow-part";
import { readPart } from "./part";

test("a new page is told once it is whole, and an edit of its code is not", async () => {
  const root = mkdtempSync(join(tmpdir(), "poshak-follow-"));
  const save = async (file: string, text = "") => {
    mkdirSync(dirname(join(root, file)), { recursive: true });
    writeFileSync(join(root, file), text);
    await vi.advanceTimersByTimeAsync(5000);
  };
  vi.useFakeTimers();
  const complaints = vi.spyOn(console, "error").mockImplementation(() => {});
  onTestFinished(() => {
    vi.useRealTimers();
    complaints.mockRestore();
    rmSync(root, { recursive: true });
  });
  await save("package.json", '{ "name": "mf-club" }');
  await save("src/start.ts");
  const onChange = vi.fn(async () => {});
  const stop = followPart(readPart(root), onChange);

  await save("src/pages/club/route.json", '{ "paths": ["/club"] }');
  expect(complaints.mock.calls).toEqual([[expect.stringContaining("view.tsx is missing")]]);
  expect(onChange).not.toHaveBeenCalled();

  await save("src/pages/club/view.tsx");
  await save("src/pages/club/view.tsx", "export default () => null;");
  expect(onChange.mock.calls).toMatchObject([[{ routes: [{ path: "/club" }] }]]);

  await stop();
  await save("src/slots/nav-links/view.tsx");
  expect(onChange).toHaveBeenCalledOnce();
});
