import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";

test("the compiler refuses taka for poisha and the reverse, and takes a plain number", () => {
  const root = join(import.meta.dirname, "../../..");
  const project = join(root, "shared/test/money-types");
  const tsc = spawnSync(join(root, "node_modules/.bin/tsc"), ["-p", project], { encoding: "utf8" });
  expect([tsc.stdout, tsc.status]).toEqual(["", 0]);
});
