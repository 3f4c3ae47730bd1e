import { existsSync, readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";

/** Where a container's CPU quota and its period are, under cgroups 2 and 1. */
const QUOTA_FILES = ["cpu.max", "cpu/cpu.cfs_quota_us", "cpu/cpu.cfs_period_us"];

/** Node 20 counts the machine's cores, even in a container that may use only some of them. */
export function usableCores(cgroup = "/sys/fs/cgroup", cores = availableParallelism()): number {
  const [quota = 0, period = 0] = QUOTA_FILES.map((file) => join(cgroup, file))
    .filter(existsSync)
    .flatMap((file) => readFileSync(file, "utf8").trim().split(" "))
    .map(Number);
  return quota > 0 ? Math.min(cores, Math.ceil(quota / period)) : cores;
}
