import { resolve } from "node:path";
import type { PlaywrightTestConfig } from "@playwright/test";
import { firstOwnersOf } from "../anywhere/kit/crossing";
import { journeysConfig } from "../config";
import type { JourneyFixtures } from "../test";
import type { Plan } from "./plan";

const { parts, routes, columns }: Plan = JSON.parse(process.env.POSHAK_PLAN ?? "");
const crossed = [...new Set([...parts, ...firstOwnersOf(routes)])];

/** Matches the tags of a journey that passes through any of these parts. */
function through(names: string[]): string {
  return names.length === 0 ? "" : `(?=.*@(${["every-part", ...names].join("|")})( |$))`;
}

/** Playwright's settings for the journeys that come with Poshak, with a project for each column. */
export default {
  ...journeysConfig(resolve(import.meta.dirname, "..")),
  testMatch: "shop-journeys.js",
  outputDir: resolve("test-results"),
  reporter: [
    ["dot"],
    ["html", { outputFolder: resolve("playwright-report"), open: "never" }],
    ["junit", { outputFile: resolve("test-results/junit.xml"), includeProjectInTestName: true }],
    [resolve(import.meta.dirname, "grid-reporter.js")],
  ],
  projects: columns.map(({ name, link, swapped }) => ({
    name,
    // A journey that never meets the swapped part would only repeat the first column.
    grep: new RegExp(`^${through(crossed)}${through(swapped ? [swapped] : [])}`),
    use: { previewAt: link },
  })),
} satisfies PlaywrightTestConfig<Pick<JourneyFixtures, "previewAt">>;
