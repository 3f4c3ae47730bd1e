import { spawn } from "node:child_process";
import { once } from "node:events";
import { changeSchema, previewSchema, releaseIdSchema } from "@poshak/gateway/deploy/contract";
import type { ReleaseId } from "@poshak/gateway/release";
import { callShop } from "./call-shop";
import { describeEvent, formatTime } from "./describe";
import { packBuild } from "./pack-build";

export interface DeployOptions {
  canary?: number;
  verify?: string;
  preview?: boolean;
}

export async function deployBuilds(dirs: string[], options: DeployOptions): Promise<void> {
  if (dirs.length === 0 && !options.preview) throw new Error("Name a build folder, such as dist.");
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, giveUp);
  const releases: ReleaseId[] = [];
  for (const body of await Promise.all(dirs.map(packBuild))) {
    releases.push(await callShop({ method: "POST", path: "/uploads", body }, releaseIdSchema));
  }
  if (options.preview || options.verify !== undefined) {
    const body = { releases };
    const { url, expiresAt } = await callShop(
      { method: "POST", path: "/previews", body },
      previewSchema,
    );
    console.log(`Preview, until ${formatTime(expiresAt)}:\n${url}`);
    if (options.verify !== undefined) await verify(options.verify, url);
  }
  if (!options.preview) await change("/deploys", { releases, canaryPercent: options.canary });
}

/** Asks for a change to what is live, and prints what the shop did. */
export async function change(path: string, body: object): Promise<void> {
  const { events } = await callShop({ method: "POST", path, body }, changeSchema);
  for (const event of events) console.log(describeEvent(event));
}

/** The shop drops a change whose command goes away before the gate is passed. */
function giveUp(): never {
  console.error("The deploy was stopped before it finished. `poshak releases` shows what is live.");
  process.exit(1);
}

async function verify(command: string, previewUrl: string): Promise<void> {
  const env = { ...process.env, BASE_URL: previewUrl };
  const child = spawn(command, { shell: true, stdio: "inherit", env });
  process.once("exit", () => child.kill());
  const [code, signal] = await once(child, "exit");
  if (code === 0) return;
  throw new Error(
    `The verify command failed (${signal ?? `exit code ${code}`}). Nothing was deployed.`,
  );
}
