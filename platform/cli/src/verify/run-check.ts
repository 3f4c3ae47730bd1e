import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { createRequire } from "node:module";
import { join } from "node:path";
import type { ReleaseId } from "@poshak/gateway/release";
import type { Column, Plan } from "poshak/internal/qa/plan";
import { packageRoot } from "../package-paths";
import { routesOf } from "./routes-of";

const QA_LIBRARIES = ["@playwright/test", "@axe-core/playwright"];
const CONFIG = join(packageRoot, "dist/qa/runner/plan-config.js");

/** A sentence that says how a check failed, or nothing if it passed. */
type Failure = string | undefined;

/** Runs a team's own command against a preview. */
export async function runCommand(command: string, link: string): Promise<Failure> {
  const env = { ...process.env, BASE_URL: link };
  const end = await badEndOf(spawn(command, { shell: true, stdio: "inherit", env }));
  return end && `The verify command failed (${end}).`;
}

/** Runs those of Poshak's journeys that cross the candidates, in their preview and any others. */
export async function runJourneys(
  candidates: ReleaseId[],
  link: string,
  { others = [], bail = false }: { others?: Column[]; bail?: boolean },
): Promise<Failure> {
  const plan: Plan = {
    parts: candidates.map(({ part }) => part),
    routes: (await Promise.all(candidates.map(routesOf))).flat(),
    columns: [{ name: "live releases", link }, ...others],
  };
  const env = { ...process.env, BASE_URL: link, POSHAK_PLAN: JSON.stringify(plan) };
  const args = [findPlaywright(), "test", "--config", CONFIG, ...(bail ? ["-x"] : [])];
  const end = await badEndOf(spawn(process.execPath, args, { stdio: "inherit", env }));
  return end && "The journeys failed; `npx playwright show-report` shows what they saw.";
}

/** Gives the path of Playwright's command. Throws, with what to install, if QA's libraries lack. */
export function findPlaywright(): string {
  const { resolve } = createRequire(import.meta.url);
  try {
    for (const library of QA_LIBRARIES) resolve(library);
    return resolve("@playwright/test/cli");
  } catch (cause) {
    throw new Error(`The journeys need: npm install -D ${QA_LIBRARIES.join(" ")}`, { cause });
  }
}

async function badEndOf(child: ChildProcess): Promise<string | undefined> {
  process.once("exit", () => child.kill());
  const [code, signal] = await once(child, "exit");
  return code === 0 ? undefined : (signal ?? `exit code ${code}`);
}
