import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";

test("a process believes that it is the pinned year, and other dates stay as they are", () => {
  const preload = `--import=${new URL("shifted-clock.js", import.meta.url)}`;
  const years = "[new Date(), new Date(Date.now()), new Date(0)].map((d) => d.getUTCFullYear())";
  const printed = execFileSync(process.execPath, [preload, "--print", `${years}.join()`], {
    env: { CLOCK_STARTS_AT: String(Date.UTC(2020, 5)) },
    encoding: "utf8",
  });
  expect(printed.trim()).toBe("2020,2020,1970");
});
