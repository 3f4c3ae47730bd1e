import { type ChildProcessByStdio, spawn } from "node:child_process";
import { once } from "node:events";
import type { Readable, Writable } from "node:stream";
import { buffer, text } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import type { ApiContext } from "../../kernel/context";
import { Refusal } from "../../kernel/refusal";
import { refuseFile } from "../findings";
import { EXIT, type Orders, type Task } from "./task";

const MEMORY_MB = 1_536;

export type FileBytes = Iterable<Buffer> | AsyncIterable<Buffer>;

/**
 * Does a task in a process of its own, and gives its result as JSON, which can be too long to parse
 * here. Unlike a thread, a process can be ended inside a query, and gives all its memory back.
 */
export async function runApart(
  { importProcess: { args, database }, now }: ApiContext,
  task: Task,
  file: FileBytes,
  signal: AbortSignal,
): Promise<Buffer> {
  signal.throwIfAborted();
  const child = spawn(process.execPath, [`--max-old-space-size=${MEMORY_MB}`, ...args], {
    stdio: ["pipe", "pipe", "pipe", "ipc"],
    signal,
  }) as ChildProcessByStdio<Writable, Readable, Readable>;
  // One that could not start has no pipes, and its error would end the shop if nobody heard it.
  await once(child, "spawn");
  child.send({ ...task, database, now: now() } satisfies Orders);
  const [[code], output, errors, unsent] = await Promise.all([
    once(child, "close"),
    buffer(child.stdout),
    text(child.stderr),
    // Whichever end breaks the pipe, the process ends, and usually knows more of the cause.
    pipeline(file, child.stdin).catch((error: unknown) => error),
  ]).finally(() => child.kill());

  if (unsent instanceof Refusal) throw unsent;
  if (code === EXIT.done) return output;
  if (code === EXIT.refused) {
    const [first, ...others] = JSON.parse(output.toString());
    throw refuseFile(first, others);
  }
  if (errors.includes("heap out of memory")) {
    throw refuseFile("This file needs more memory than an import may use. Split it.");
  }
  const message = `The import process ended with ${code ?? child.signalCode}: ${errors}`;
  throw new Error(message, { cause: unsent });
}
