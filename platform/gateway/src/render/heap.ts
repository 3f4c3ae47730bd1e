import { getHeapStatistics, setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { LEAK_BYTES, MEMORY_MB } from "./messages";

/** A fresh worker's heap grows at first, as code is compiled and caches fill. */
const RENDERS_TO_WARM = 10;
const RENDERS_PER_LAP = 10;
const LAPS = 3;
export const MEGABYTE: number = 2 ** 20;

let collect: (() => void) | undefined;

/** What this worker holds, with its garbage. */
export function usedBytes(): number {
  const { used_heap_size, external_memory } = getHeapStatistics();
  return used_heap_size + external_memory;
}

/** The heap's own limit does not count buffers, so without this their leak would have no end. */
export function hasTooManyBuffers(): boolean {
  const isOver = (): boolean => getHeapStatistics().external_memory > MEMORY_MB * MEGABYTE;
  if (isOver()) collectGarbage();
  return isOver();
}

/** The bytes that each render leaves behind, lap after lap. A cache that fills once leaves none. */
export async function keptByEach(render: () => Promise<boolean>): Promise<number> {
  const heldAfter = async (renders: number): Promise<number> => {
    for (let done = 0; done < renders; done++) if (!(await render())) return Number.NaN;
    collectGarbage();
    return usedBytes();
  };
  let held = await heldAfter(RENDERS_TO_WARM);
  let least = Infinity;
  for (let lap = 0; lap < LAPS && least > LEAK_BYTES; lap++) {
    const before = held;
    held = await heldAfter(RENDERS_PER_LAP);
    least = Math.min(least, (held - before) / RENDERS_PER_LAP);
  }
  return Number.isNaN(least) ? 0 : Math.max(least, 0);
}

function collectGarbage(): void {
  if (!collect) setFlagsFromString("--expose-gc");
  collect ??= runInNewContext("gc") as () => void;
  // Buffers are counted as freed only by the collection after the one that finds them.
  collect();
  collect();
}
