import { execFile } from "node:child_process";
import { randomUUID } from "node:crypto";
import { createRequire } from "node:module";
import { stripVTControlCharacters } from "node:util";
import { test } from "@playwright/test";
import type { JSONReportSuite } from "@playwright/test/reporter";
import type { LocalShop } from "../../src/local-shop";
import { previewLink } from "../../src/preview";

const PLAYWRIGHT = createRequire(import.meta.url).resolve("@playwright/test/cli");

export const PURCHASE = "a shopper finds a product, buys it and tracks the order";

interface RunOptions {
  /** Build folders to preview. Without any, the run is given the shop's address and token. */
  candidates?: string[];
  args?: string[];
  coupon?: string;
}

const specsOf = ({ specs, suites = [] }: JSONReportSuite) => [...specs, ...suites.flatMap(specsOf)];

/** Runs the ready-made journeys against a shop, in a process of their own, as QA would. */
export async function runSuite(
  shop: LocalShop,
  { candidates, args = [], coupon }: RunOptions = {},
) {
  const { PATH, HOME, CHROMIUM_PATH } = process.env;
  const target = candidates
    ? { BASE_URL: await previewLink(shop.url, shop.deployToken, candidates) }
    : { BASE_URL: shop.url, DEPLOY_TOKEN: shop.deployToken };
  const env = { PATH, HOME, CHROMIUM_PATH, QA_COUPON: coupon, ...target };
  const output = test.info().outputPath(randomUUID());
  const command = ["test", "-c", import.meta.dirname, "--reporter=json", "--output", output];
  const [code, report] = await new Promise<[unknown, string]>((resolve) =>
    execFile(
      process.execPath,
      [PLAYWRIGHT, ...command, ...args],
      { env, maxBuffer: Number.POSITIVE_INFINITY },
      (error, stdout) => resolve([error?.code ?? 0, stdout]),
    ),
  );

  const passed: string[] = [];
  /** Reasons and errors, by title. */
  const [skipped, failed]: Record<string, string | undefined>[] = [{}, {}];
  for (const { title, tests } of JSON.parse(report).suites.flatMap(specsOf)) {
    const [{ status, annotations, results }] = tests;
    if (status === "expected") passed.push(title);
    else if (status === "skipped")
      skipped[title] = annotations.find(({ type }) => type === "skip")?.description;
    else failed[title] = stripVTControlCharacters(results[0].error.message);
  }
  return { code, passed, skipped, failed };
}
