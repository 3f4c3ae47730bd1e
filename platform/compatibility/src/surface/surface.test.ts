import { packageRoot } from "@poshak/e2e/command";
import { expect, test } from "vitest";
import { folderOf, pinnedReleases, readJson } from "../releases";
import { apiLosses } from "./api-losses";
import { lostNames, readNames, readOpenApi } from "./read-surface";

test("every call, parameter and reply field of every release is kept", async () => {
  const today = await readOpenApi(packageRoot);
  for (const release of pinnedReleases()) {
    const released = readJson(folderOf(release), "openapi.json");
    expect.soft(apiLosses(released, today), `lost since ${release}`).toEqual([]);
  }
});

test("every command, flag, setting, export and design token of every release is kept", async () => {
  const today = await readNames(packageRoot);
  for (const release of pinnedReleases()) {
    const released = readJson(folderOf(release), "names.json");
    expect.soft(lostNames(released, today), `lost since ${release}`).toEqual([]);
  }
});
