import { randomUUID } from "node:crypto";
import { createReadStream, createWriteStream } from "node:fs";
import { rename, rm } from "node:fs/promises";
import { pipeline } from "node:stream/promises";
import { createGunzip, createGzip } from "node:zlib";

export type Row = Record<string, unknown>;

/** A backup is these, one to a line as JSON, gzipped. Gzip's checksum covers all of it. */
export type Entry =
  | { kind: "poshak-backup"; format: number; migrations: string[] }
  | { kind: "rows"; table: string; rows: Row[] }
  /** The highest id ever given out, so that a deleted row's is not used again. */
  | { kind: "counter"; table: string; lastId: number }
  | { kind: "file"; key: string; base64: string }
  | { kind: "end" };

export const FORMAT = 1;
const NEWLINE = 0x0a;

/** `file` appears whole or not at all, and only its owner can read it. */
export async function writeArchive(file: string, entries: AsyncIterable<Entry>): Promise<void> {
  const draft = `${file}.${randomUUID()}.part`;
  async function* lines(): AsyncGenerator<string> {
    for await (const entry of entries) yield `${JSON.stringify(entry)}\n`;
  }
  try {
    await pipeline(lines, createGzip(), createWriteStream(draft, { mode: 0o600, flush: true }));
    await rename(draft, file);
  } catch (error) {
    await rm(draft, { force: true });
    throw error;
  }
}

/** Damage may show only at the very end, so nothing read can be trusted until then. */
export async function* readArchive(file: string): AsyncGenerator<Entry> {
  const source = createReadStream(file);
  const text = source.pipe(createGunzip({ chunkSize: 256 * 1024 }));
  source.on("error", (error) => text.destroy(error));
  try {
    let last: Entry | undefined;
    for await (const line of splitLines(text)) {
      const entry: Entry = JSON.parse(line);
      if (!last && entry.kind !== "poshak-backup") throw new Error("It has no heading.");
      last = entry;
      yield entry;
    }
    if (last?.kind !== "end") throw new Error("It has no end.");
  } catch (cause) {
    const { syscall, message } = cause as NodeJS.ErrnoException;
    if (syscall) throw new Error(`Cannot read the backup: ${message}`, { cause });
    throw new Error(`${file} is damaged, or is not a Poshak backup.`, { cause });
  } finally {
    source.destroy();
  }
}

/** Unlike `readline`, this splits at nothing that JSON leaves unescaped. */
async function* splitLines(chunks: AsyncIterable<Buffer>): AsyncGenerator<string> {
  let pieces: Buffer[] = [];
  for await (let chunk of chunks) {
    for (let end = chunk.indexOf(NEWLINE); end !== -1; end = chunk.indexOf(NEWLINE)) {
      yield Buffer.concat([...pieces, chunk.subarray(0, end)]).toString();
      pieces = [];
      chunk = chunk.subarray(end + 1);
    }
    pieces.push(chunk);
  }
}
