import { setTimeout } from "node:timers/promises";
import type { PresetId } from "@poshak/admin-contracts/look";

export interface BenchOptions {
  /** A catalogue file to import in place of the demo data, and the folder of its photos. */
  catalog?: string | undefined;
  photos?: string | undefined;
  /** The preset that `pages` publishes before it measures. */
  look?: PresetId | undefined;
}

/** One measured figure. */
export interface Row {
  figure: string;
  measured: string;
  target?: string;
}

/** Each file in `benchmarks/` exports one of these as `run`. Rows are printed as they come. */
export type Benchmark = (options: BenchOptions) => AsyncIterable<Row>;

export function percentile(values: number[], fraction: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.floor(sorted.length * fraction))] ?? Number.NaN;
}

export function median(values: number[]): number {
  return percentile(values, 0.5);
}

/** Resolves to the milliseconds that the work took. */
export async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Times a call five times a second, for as long as the work lasts. */
export async function timeUntil(
  work: Promise<unknown>,
  call: (serial: number) => Promise<unknown>,
): Promise<number[]> {
  const waits: number[] = [];
  while (await Promise.race([work.then(() => false), setTimeout(200, true)])) {
    waits.push(await timed(() => call(waits.length)));
  }
  return waits;
}

export function seconds(ms: number): string {
  return `${(ms / 1000).toFixed(2)} s`;
}

export function milliseconds(ms: number): string {
  return `${ms.toFixed(ms < 10 ? 1 : 0)} ms`;
}

export function counted(count: number): string {
  return Math.round(count).toLocaleString("en");
}
