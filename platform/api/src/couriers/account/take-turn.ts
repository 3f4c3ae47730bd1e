import type { Line } from "./line";

/** Keys that are withdrawn cost one 401 for each call that is under way. */
export const AT_ONCE = 2;

interface Turns {
  underWay: number;
  waiting: (() => void)[];
}

const turnsByKeys = new Map<string, Turns>();

export async function takeTurn<Result>(
  { keys }: Line,
  work: () => Promise<Result>,
): Promise<Result> {
  const turns = turnsByKeys.get(keys) ?? { underWay: 0, waiting: [] };
  turnsByKeys.set(keys, turns);
  if (turns.underWay < AT_ONCE) turns.underWay += 1;
  else await new Promise<void>((start) => turns.waiting.push(start));
  try {
    return await work();
  } finally {
    const next = turns.waiting.shift();
    if (next) next();
    else turns.underWay -= 1;
  }
}
