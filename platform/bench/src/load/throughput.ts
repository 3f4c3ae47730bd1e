import autocannon from "autocannon";
import { counted, median } from "../benchmark";
import type { Call } from "./call";

const CONNECTIONS = 16;
const ROUNDS = 3;
const ROUND_SECONDS = 1;
const WARM_UP_SECONDS = 3;

export interface Load {
  next(): Call;
  /** For calls that answer 200 to a refusal. */
  accepts?(body: string): boolean;
  /** Starts other traffic to the server under load, and gives the means to end it. */
  beside?(url: string): () => Promise<void>;
}

/** Shop and floor take turns, so that a noisy moment falls on both. */
export async function againstFloor(shop: string, floor: string, load: Load): Promise<string> {
  const rates = { shop: [] as number[], floor: [] as number[] };
  await Promise.all([shop, floor].map((url) => repliesPerSecond(url, load, WARM_UP_SECONDS)));
  for (let round = 0; round < ROUNDS; round++) {
    rates.shop.push(await repliesPerSecond(shop, load));
    rates.floor.push(await repliesPerSecond(floor, load));
  }
  const [own, bare] = [median(rates.shop), median(rates.floor)];
  return `${(own / bare).toFixed(2)}x: ${counted(own)}/s against ${counted(bare)}/s`;
}

async function repliesPerSecond(
  url: string,
  { next, accepts, beside }: Load,
  duration = ROUND_SECONDS,
): Promise<number> {
  const endOther = beside?.(url);
  const result = await autocannon({
    url,
    connections: CONNECTIONS,
    duration,
    sampleInt: 100,
    requests: [{ setupRequest: (request) => ({ ...request, ...next() }) }],
    ...(accepts && { verifyBody: (body) => accepts(String(body)) }),
  });
  await endOther?.();
  const failures = result.errors + result.non2xx + result.mismatches;
  if (failures > 0) throw new Error(`${failures} calls to ${url}${next().path} failed.`);
  return result["2xx"] / result.duration;
}
