import { releasePath } from "poshak/internal/federation/release-path";
import { keyOf, type ReleaseId } from "../release";

const MAX_FRAMES = 8;
const MAX_STACK_LENGTH = 8000;
/** Anyone can send a stack, so this is anchored and bounded, unlike a general parser's patterns. */
const PLACE = /^([\w@~+./-]{1,200}):([1-9]\d{0,6}):([1-9]\d{0,6})(?!\d)/;

/** A place in a release's built files. Lines and columns count from 1. */
export interface Frame {
  file: string;
  line: number;
  column: number;
}

/**
 * The frames of a stack that lie in this release, innermost first, as text to store. V8, Firefox
 * and Safari differ in all but this: a frame has a line of its own, with `address:line:column`.
 */
export function ownFrames(id: ReleaseId, stack: string): string | null {
  const folders = [releasePath(id.part, id.release), `${keyOf(id)}/`];
  const places = stack
    .slice(0, MAX_STACK_LENGTH)
    .split("\n")
    .flatMap((line) =>
      folders.flatMap((folder) => PLACE.exec(line.split(folder, 2)[1] ?? "")?.[0] ?? []),
    );
  return places.slice(0, MAX_FRAMES).join("\n") || null;
}

export function parseFrames(stored: string): Frame[] {
  return stored.split("\n").map((place) => {
    const [file = "", line, column] = place.split(":");
    return { file, line: Number(line), column: Number(column) };
  });
}
