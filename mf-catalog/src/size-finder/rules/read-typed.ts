import type { Dimension } from "./read-heading";
import { CM_PER_INCH, readAge, readLength, type Unit } from "./read-span";

/** What a person can measure, from a newborn up. Anything else is a slip or the wrong unit. */
const LIMITS: Record<Dimension, [least: number, most: number]> = {
  chest: [12, 70],
  waist: [12, 65],
  hip: [12, 75],
  height: [16, 90],
  age: [0, 18],
};
/** An adult under this has typed inches with centimetres chosen, or measured a garment flat. */
const LEAST_ADULT = 20;

/** A figure that a shopper typed, in inches or years. Undefined if it cannot be theirs. */
export function readTyped(
  typed: string,
  dimension: Dimension,
  { unit, wearer }: { unit: Unit; wearer: "adult" | "child" },
): number | undefined {
  const span = dimension === "age" ? readAge(typed, "years") : readLength(typed, unit);
  if (!span || span.from !== span.to) return undefined;
  const [least, most] = LIMITS[dimension];
  const floor = wearer === "adult" ? Math.max(least, LEAST_ADULT) : least;
  return span.to >= floor && span.to <= most ? span.to : undefined;
}

/** To one decimal place in centimetres, and to two in inches, which come in quarters. */
export function inUnit(inches: number, unit: Unit): number {
  return Number(unit === "cm" ? (inches * CM_PER_INCH).toFixed(1) : inches.toFixed(2));
}
