import { parentPort, workerData } from "node:worker_threads";
import type { RenderHost } from "poshak/shared/contracts/render";
import type { ApiReply, ApiRequest } from "poshak/shared/contracts/transport";
import { messageOf } from "../refusal";
import { Bundles, fileNameOf } from "./bundles";
import {
  type FromWorker,
  HEARTBEAT,
  type Outcome,
  type PageRequest,
  RUNNING_PART,
  type ToWorker,
  type WorkerPart,
  type WorkerSetup,
} from "./messages";

const { parts, vitals, beatMs, deadlineMs } = workerData as WorkerSetup;
const shell = parts[0] as WorkerPart;
const releases = parts.map(({ manifest, baseUrl }) => ({ manifest, baseUrl }));
const bundles = new Bundles(shell);
const apiCalls = new Map<number, (reply: ApiReply | undefined) => void>();
let lastCall = 0;

// A rush of work starves the timer, so each step of that work beats too.
const beat = (): number => Atomics.add(vitals, HEARTBEAT, 1);
setInterval(beat, beatMs);

// An error in a timer or a forgotten promise belongs to no page, so it should cost none.
process.on("uncaughtException", (error: unknown) => {
  const stack = (error instanceof Error && error.stack) || "";
  const { name } = (parts.findLast((part) => stack.includes(fileNameOf(part))) ?? shell).manifest;
  send({ type: "stray-error", failure: { part: name, message: messageOf(error) } });
});

parentPort?.on("message", async (message: ToWorker) => {
  beat();
  if (message.type === "render") {
    send({ type: "outcome", id: message.id, outcome: await render(message.id, message.request) });
  } else {
    apiCalls.get(message.call)?.(message.reply);
    apiCalls.delete(message.call);
  }
});

async function render(id: number, request: PageRequest): Promise<Outcome> {
  const entered = new Set<string>();
  const endsAt = performance.now() + deadlineMs;
  let lastRemote: string | undefined;

  function enter(name: string): void {
    Atomics.store(vitals, RUNNING_PART, parts.indexOf(partNamed(name)));
    if (performance.now() < endsAt) beat();
    entered.add(name);
    if (name !== shell.manifest.name) lastRemote = name;
  }
  const host: RenderHost = {
    api: (apiRequest) => callApi(id, apiRequest),
    readStyles: (name) => partNamed(name).styles,
    enter,
    loadRemote(name) {
      enter(name);
      return bundles.remote(partNamed(name));
    },
  };

  let timer: NodeJS.Timeout | undefined;
  const deadline = new Promise<never>((_resolve, reject) => {
    const miss = (): void => reject(new Error(`Rendering took longer than ${deadlineMs} ms.`));
    timer = setTimeout(miss, deadlineMs);
  });
  try {
    enter(shell.manifest.name);
    const rendering = bundles.shell.render({ ...request, releases }, host);
    const result = await Promise.race([rendering, deadline]);
    if (typeof result?.html !== "string") throw new Error("The shell rendered no HTML.");
    return { kind: "rendered", result, parts: [...entered] };
  } catch (error) {
    const failure = { part: lastRemote ?? shell.manifest.name, message: messageOf(error) };
    return { kind: "failed", failure, parts: [...entered] };
  } finally {
    clearTimeout(timer);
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

function partNamed(name: string): WorkerPart {
  const part = parts.find(({ manifest }) => manifest.name === name);
  if (!part) throw new Error(`This release set has no part named ${name}.`);
  return part;
}

function send(message: FromWorker): void {
  parentPort?.postMessage(message);
}
