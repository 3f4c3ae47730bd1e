import { previewSchema } from "@poshak/gateway/deploy/contract";
import { callShop } from "../releases/call-shop";
import { exitOnSignal } from "../releases/exit-on-signal";
import { findReleases } from "../releases/find-releases";
import { printWarnings } from "../releases/print-warnings";
import { planMatrix } from "./matrix";
import { findPlaywright, runJourneys } from "./run-check";

export async function verifyBuilds(dirs: string[], options: { matrix?: boolean }): Promise<void> {
  findPlaywright();
  exitOnSignal("The journeys were stopped before they finished.");
  const releases = await findReleases(dirs, {});
  const { url, warnings } = await callShop(
    { method: "POST", path: "/previews", body: { releases } },
    previewSchema,
  );
  printWarnings(warnings);
  const matrix = options.matrix ? await planMatrix(releases) : undefined;
  const failure = await runJourneys(releases, url, { others: matrix?.columns ?? [] });
  const faults = [...(matrix?.conflicts ?? []), ...(failure ? [failure] : [])];
  if (faults.length > 0) throw new Error(faults.join("\n"));
}
