import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { usableCores } from "./usable-cores";

test.each([
  [{}, 8],
  [{ "cpu.max": "max 100000\n" }, 8],
  [{ "cpu.max": "150000 100000\n" }, 2],
  [{ "cpu.max": "1600000 100000\n" }, 8],
  [{ "cpu/cpu.cfs_quota_us": "-1\n", "cpu/cpu.cfs_period_us": "100000\n" }, 8],
  [{ "cpu/cpu.cfs_quota_us": "50000\n", "cpu/cpu.cfs_period_us": "100000\n" }, 1],
])("of eight cores, a quota of %j leaves %i", async (files, cores) => {
  const cgroup = await mkdtemp(join(tmpdir(), "poshak-cgroup-"));
  onTestFinished(() => rm(cgroup, { recursive: true }));
  await mkdir(join(cgroup, "cpu"));
  for (const [file, text] of Object.entries(files)) await writeFile(join(cgroup, file), text);
  expect(usableCores(cgroup, 8)).toBe(cores);
});
