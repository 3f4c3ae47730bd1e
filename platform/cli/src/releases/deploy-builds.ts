import { changeSchema, type Note, previewSchema } from "@poshak/gateway/deploy/contract";
import type { ReleaseId } from "@poshak/gateway/release";
import { findPlaywright, runCommand, runJourneys } from "../verify/run-check";
import { type AutoPromoteOptions, autoPromoteOf, describeSteps } from "./auto-promote";
import { callShop } from "./call-shop";
import { describeEvent, describeOpened, formatTime } from "./describe";
import { exitOnSignal } from "./exit-on-signal";
import { findReleases } from "./find-releases";
import type { Assignments } from "./part-settings";
import { printWarnings } from "./print-warnings";

export interface DeployOptions extends Note, AutoPromoteOptions {
  /** A command, or true for the journeys that come with Poshak. */
  verify?: string | true;
  preview?: boolean;
  set?: Assignments;
}

export async function deployBuilds(dirs: string[], options: DeployOptions): Promise<void> {
  if (dirs.length === 0 && !options.preview) {
    throw new Error(
      `Name a build folder, such as dist${options.verify ? ", before --verify" : ""}.`,
    );
  }
  if (options.set && dirs.length !== 1) throw new Error("--set goes with one build folder.");
  const autoPromote = autoPromoteOf(options);
  if (options.verify === true) findPlaywright();
  // The shop drops a change whose command goes away before the gate is passed.
  exitOnSignal("The deploy was stopped before it finished. `poshak releases` shows what is live.");
  const releases = await findReleases(dirs, options);
  const body = { releases, values: options.set };
  if (options.preview || options.verify !== undefined) {
    const { url, expiresAt, opened, warnings } = await callShop(
      { method: "POST", path: "/previews", body },
      previewSchema,
    );
    printWarnings(warnings);
    if (options.preview) for (const origin of opened) console.log(describeOpened(origin));
    console.log(`Preview, until ${formatTime(expiresAt)}:\n${url}`);
    if (options.verify !== undefined) await verify(options.verify, releases, url);
  }
  if (!options.preview)
    await change("/deploys", { ...body, canaryPercent: options.canary, autoPromote });
  if (autoPromote) console.log(describeSteps(autoPromote));
}

/** Asks for a change to what is live, and prints what the shop did. */
export async function change(path: string, body: object): Promise<void> {
  const { events, opened, warnings } = await callShop({ method: "POST", path, body }, changeSchema);
  printWarnings(warnings);
  for (const origin of opened) console.log(describeOpened(origin));
  for (const event of events) console.log(describeEvent(event));
}

async function verify(check: string | true, releases: ReleaseId[], link: string): Promise<void> {
  const failure = await (check === true
    ? runJourneys(releases, link, { bail: true })
    : runCommand(check, link));
  if (failure) throw new Error(`${failure} Nothing was deployed.`);
}
