import { parentPort, workerData } from "node:worker_threads";
import { SHELL } from "poshak/internal/federation/release";
import type { RenderHost } from "poshak/internal/federation/render";
import type { ApiReply, ApiRequest } from "poshak/shared/contracts/transport";
import { countUnreported } from "../cache/count-unreported";
import { messageOf } from "../refusal";
import { Bundles, fileNameOf } from "./bundles";
import { hasTooManyBuffers, keptByEach, MEGABYTE, usedBytes } from "./heap";
import {
  type Failure,
  type FromWorker,
  HEARTBEAT,
  HELD_MB,
  type Outcome,
  type RenderOrder,
  RUNNING_PART,
  type ToWorker,
  type WorkerPart,
  type WorkerSetup,
} from "./messages";
import { type OutsideCall, OutsideCalls } from "./outside-calls";
import { SteppedClock } from "./stepped-clock";
import { SHARE_OF_DEADLINE } from "./visitor-api";

/** A worker that was at work for more than this share of a render had little time for it. */
const STRAIN = 0.5;

const { parts, vitals, beatMs, deadlineMs } = workerData as WorkerSetup;
const firstShell = parts[0] as WorkerPart;
const allowanceMs = deadlineMs * SHARE_OF_DEADLINE;
const unreported = countUnreported();
const outsideCalls = new OutsideCalls();
// A build from before `needs.json` could declare nothing, so it keeps the plain `fetch`.
const bundles = new Bundles((part) =>
  part.manifest.needs
    ? (input, init) => callOutside(part, { input, init, allowedMs: allowanceMs })
    : fetch,
);
const apiCalls = new Map<number, (reply: ApiReply | undefined) => void>();
let lastCall = 0;

// A rush of work starves the timer, so each step of that work beats too.
const beat = (): number => Atomics.add(vitals, HEARTBEAT, 1);
setInterval(beat, beatMs);

// An error in a timer or a forgotten promise belongs to no page, so it should cost none.
process.on("uncaughtException", (error: unknown) => {
  const stack = stackOf(error);
  const { key, manifest } = parts.findLast((one) => stack.includes(fileNameOf(one))) ?? firstShell;
  const failure = { part: manifest.name, message: messageOf(error), stack };
  send({ type: "stray-error", key, failure });
});

parentPort?.on("message", async (message: ToWorker) => {
  beat();
  if (message.type === "render") {
    const outcome = await (message.weigh ? weigh : render)(message.id, message);
    send({ type: "outcome", id: message.id, outcome });
    if (hasTooManyBuffers()) send({ type: "full" });
  } else {
    apiCalls.get(message.call)?.(message.reply);
    apiCalls.delete(message.call);
  }
});
bundles.shell(firstShell);
send({ type: "ready" });

async function weigh(id: number, order: RenderOrder): Promise<Outcome> {
  let outcome = await render(id, order);
  const keptBytes = await keptByEach(async () => {
    if (outcome.kind === "rendered") outcome = await render(id, order);
    return outcome.kind === "rendered";
  });
  return outcome.kind === "rendered" ? { ...outcome, keptBytes } : outcome;
}

async function render(id: number, { request, releases: keys }: RenderOrder): Promise<Outcome> {
  const chosen = parts.filter(({ key }) => keys.includes(key));
  const partNamed = (name: string): WorkerPart => partAmong(chosen, name);
  const shell = partNamed(SHELL);
  const releases = chosen.map(({ manifest, baseUrl, grant }) => ({ manifest, baseUrl, grant }));
  const loadBefore = performance.eventLoopUtilization();
  let openCalls = 0;
  const run = (): { parts: string[]; strained: boolean } => ({
    parts: [...entered],
    strained: openCalls > 0 || performance.eventLoopUtilization(loadBefore).utilization > STRAIN,
  });
  const entered = new Set<string>();
  const troubles: Failure[] = [];
  const endsAt = performance.now() + deadlineMs;
  const clock = new SteppedClock(pingMain);
  const unreportedBefore = unreported();
  let lastRemote: string | undefined;

  function enter(name: string): void {
    Atomics.store(vitals, RUNNING_PART, parts.indexOf(partNamed(name)));
    if (performance.now() < endsAt) beat();
    if (!entered.has(name)) Atomics.store(vitals, HELD_MB, usedBytes() / MEGABYTE);
    entered.add(name);
    if (name !== shell.manifest.name) lastRemote = name;
  }
  const host: RenderHost = {
    clock,
    api: (apiRequest) => callApi(id, apiRequest),
    fetch(part, input, init) {
      openCalls++;
      return callOutside(partNamed(part), {
        input,
        init,
        allowedMs: Math.max(allowanceMs - clock.now(), 0),
        onTrouble: (message) => troubles.push({ part, message }),
      }).finally(() => openCalls--);
    },
    readStyles: (name) => partNamed(name).styles,
    enter,
    loadRemote(name) {
      enter(name);
      return bundles.remote(partNamed(name), shell);
    },
  };

  const deadline = new Promise<never>((_resolve, reject) => {
    const miss = (): void => reject(new Error(`Rendering took longer than ${deadlineMs} ms.`));
    clock.after(deadlineMs, miss);
  });
  try {
    enter(shell.manifest.name);
    const rendering = bundles.shell(shell).render({ ...request, releases }, host);
    const result = await Promise.race([rendering, deadline]);
    if (typeof result?.html !== "string") throw new Error("The shell rendered no HTML.");
    // A build with no `versions` was made when no page was kept for more than a few seconds.
    const isEarlyBuild = (name: string): boolean => !partNamed(name).manifest.versions;
    if (unreported() > unreportedBefore || [...entered].some(isEarlyBuild)) result.lasting = false;
    return { kind: "rendered", result, troubles, ...run() };
  } catch (error) {
    const part = lastRemote ?? shell.manifest.name;
    const failure = { part, message: messageOf(error), stack: stackOf(error) };
    return { kind: "failed", failure, late: clock.now() > allowanceMs, ...run() };
  } finally {
    clock.stop();
  }
}

function callApi(id: number, request: ApiRequest): Promise<ApiReply> {
  return new Promise((resolve, reject) => {
    const call = ++lastCall;
    const caller = Atomics.load(vitals, RUNNING_PART);
    send({ type: "api-call", id, call, request });
    apiCalls.set(call, (reply) => {
      // Other pages have run meanwhile, and the reply resumes the caller's code.
      Atomics.store(vitals, RUNNING_PART, caller);
      if (reply) resolve(reply);
      else reject(new Error(`The API did not answer ${request.path}.`));
    });
  });
}

function pingMain(): Promise<void> {
  return new Promise((resolve) => {
    const call = ++lastCall;
    apiCalls.set(call, () => resolve());
    send({ type: "ping", call });
  });
}

function callOutside(part: WorkerPart, call: OutsideCall): Promise<Response> {
  const resume = (): number => Atomics.store(vitals, RUNNING_PART, parts.indexOf(part));
  return outsideCalls.fetch(part, call).finally(resume);
}

function partAmong(chosen: WorkerPart[], name: string): WorkerPart {
  const part = chosen.find(({ manifest }) => manifest.name === name);
  if (!part) throw new Error(`This release set has no part named ${name}.`);
  return part;
}

function stackOf(error: unknown): string {
  return error instanceof Error ? String(error.stack) : "";
}

function send(message: FromWorker): void {
  parentPort?.postMessage(message);
}
