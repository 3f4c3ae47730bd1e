import { promisify } from "node:util";
import { gunzip } from "node:zlib";
import { originalPositionFor, TraceMap } from "@jridgewell/trace-mapping";
import { LRUCache } from "lru-cache";
import { SOURCE_MAP_SUFFIX } from "poshak/internal/federation/release";
import type { GatewayContext } from "../options";
import type { Release } from "../release";
import { type Frame, parseFrames } from "./frames";

/** Unpacked. The largest script that the gate allows needs less. */
const MAX_MAP_BYTES = 4_000_000;
const PLACES_KEPT = 5000;
const UNMAPPED = "";

/**
 * Turns frames into places in the team's source. It runs only when the team or an owner asks, so a
 * report costs no map. One map is open at a time, and only the answers are kept.
 */
export class SourceMaps {
  readonly #places = new LRUCache<string, string>({ max: PLACES_KEPT });
  #queue: Promise<unknown> = Promise.resolve();

  constructor(private readonly context: GatewayContext) {}

  /** For each error's stored frames, a place such as `src/cart.tsx:12:5`. It never rejects. */
  locate(release: Release, stacks: (string | null)[]): Promise<(string | null)[]> {
    const known = ({ file }: Frame): boolean => Object.hasOwn(release.manifest.files, file);
    const framesOfEach = stacks.map((stack) => (stack ? parseFrames(stack).filter(known) : []));
    const located = this.#queue
      .then(() => this.#trace(release, framesOfEach.flat()))
      .then(() => framesOfEach.map((frames) => this.#choose(release, frames)));
    this.#queue = located;
    return located;
  }

  async #trace(release: Release, frames: Frame[]): Promise<void> {
    const untraced = frames.filter(
      (frame) => this.#places.get(nameOf(release, frame)) === undefined,
    );
    for (const file of new Set(untraced.map((frame) => frame.file))) {
      try {
        const map = await readMap(release, file);
        for (const frame of untraced.filter((one) => one.file === file)) {
          this.#places.set(nameOf(release, frame), map ? placeIn(map, frame) : UNMAPPED);
        }
      } catch (err) {
        this.context.log.warn({ err, release: release.key, file }, "A source map is unreadable");
      }
    }
  }

  /** The team's innermost frame, or else one in a folder beside theirs, or else the place in the built file. */
  #choose(release: Release, frames: Frame[]): string | null {
    const places = frames.flatMap((frame) => this.#places.get(nameOf(release, frame)) || []);
    const built = frames[0] ? describe(frames[0]) : null;
    return places.find((place) => !place.startsWith("../")) ?? places[0] ?? built;
  }
}

async function readMap(release: Release, script: string): Promise<TraceMap | undefined> {
  const file = script + SOURCE_MAP_SUFFIX;
  if (!Object.hasOwn(release.manifest.files, file)) return undefined;
  const packed = await release.read(file);
  return new TraceMap(String(await promisify(gunzip)(packed, { maxOutputLength: MAX_MAP_BYTES })));
}

function placeIn(map: TraceMap, frame: Frame): string {
  const found = originalPositionFor(map, { line: frame.line, column: frame.column - 1 });
  if (!found.source) return UNMAPPED;
  // It ends up in a terminal.
  const file = found.source.slice(-200).replace(/\p{Cc}/gu, " ");
  return describe({ file, line: found.line, column: found.column + 1 });
}

function describe({ file, line, column }: Frame): string {
  return `${file}:${line}:${column}`;
}

function nameOf({ key }: Release, frame: Frame): string {
  return `${key}/${describe(frame)}`;
}
