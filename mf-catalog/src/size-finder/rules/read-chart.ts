import type { Measurement, Product } from "poshak/shared/api/catalog-model";
import { type Basis, DIMENSIONS, type Dimension, isOfGarment, readHeading } from "./read-heading";
import { readAge, readLength, type Span, type Unit } from "./read-span";

export type ChartSource = Pick<Product, "measurements" | "measurementBasis" | "measurementNote">;

export interface Column {
  dimension: Dimension;
  basis: Basis;
  /** One for each of the chart's sizes. A flat garment's are already doubled. */
  spans: Span[];
}

/** A size chart, as far as a size can be worked out from it. */
export interface FitChart {
  /** From small to large. */
  sizes: string[];
  /** The one that matters most comes first. */
  columns: [Column, ...Column[]];
  unit: Unit;
  wearer: "adult" | "child";
  /** The chart does not say that its figures are the garment's, though it lists a garment's. */
  isBasisAssumed: boolean;
}

interface RawColumn {
  dimension: Dimension;
  basis: Basis | undefined;
  cells: Map<string, Span>;
}

/** In inches. A smaller girth is a child's or half an adult's, and a larger one is in centimetres. */
const LEAST_ADULT: Partial<Record<Dimension, number>> = { chest: 28, waist: 22, hip: 28 };
const MOST_FIRST_SIZE = 62;
const MOST_HEIGHT = 84;
const ADULT_HEIGHT = 57;
const ADULT_AGE = 16;

/** Undefined if no size can be worked out from the chart without guessing. */
export function readChart(source: ChartSource): FitChart | undefined {
  const { measurements } = source;
  const unit = measurements.some(({ values }) => values[0]?.centimetres) ? "cm" : "in";
  const listed = measurements.flatMap((one) => readColumn(one, unit) ?? []);
  const withFigures = new Set(listed.flatMap(({ cells }) => [...cells.keys()]));
  const named = measurements.flatMap(({ values }) => values.map(({ size }) => size));
  const names = [...new Set(withFigures.size > 0 ? withFigures : named)];
  const complete = [...listed, agesIn(names)]
    .filter(({ cells }) => names.every((size) => cells.has(size)))
    .sort((a, b) => DIMENSIONS.indexOf(a.dimension) - DIMENSIONS.indexOf(b.dimension));
  const sizes = names.sort((a, b) => total(complete, a) - total(complete, b));
  if (sizes.length < 2) return undefined;

  const spansOf = ({ cells }: RawColumn): Span[] => sizes.flatMap((size) => cells.get(size) ?? []);
  const isForChildren = complete.some((one) => isChilds(one.dimension, spansOf(one)));
  const stated = (["body", "garment", "flat"] as const).find(
    (basis) => basis === source.measurementBasis,
  );
  let isBasisAssumed = false;
  const columns = complete.flatMap((raw): Column | [] => {
    const { dimension } = raw;
    const spans = spansOf(raw);
    if (!LEAST_ADULT[dimension]) return { dimension, basis: "body", spans };
    const basis = raw.basis ?? stated ?? likelyBasis(source, dimension, spans, isForChildren);
    if (!basis) return [];
    isBasisAssumed ||= basis === "garment" && !raw.basis && !stated;
    return { dimension, basis, spans: basis === "flat" ? spans.map(doubled) : spans };
  });

  const [first, ...others] = columns.filter(
    (one) => one === bestOf(columns, one.dimension) && isPlausible(one),
  );
  // What is left may do for a child. For an adult, a hip cannot stand in for an unreadable chest.
  if (!first || (!isForChildren && first.dimension !== mainDimension(listed))) return undefined;
  const isSmall = (first.spans[0]?.from ?? 0) < (LEAST_ADULT[first.dimension] ?? 0);
  const wearer = isForChildren || isSmall ? "child" : "adult";
  return { sizes, columns: [first, ...others], unit, wearer, isBasisAssumed };
}

function readColumn({ type, values }: Measurement, chartUnit: Unit): RawColumn | undefined {
  const heading = readHeading(type);
  if (!heading) return undefined;
  const { dimension, basis, unit = chartUnit, inMonths } = heading;
  const cells = values.flatMap(({ size, inches, centimetres }): [string, Span][] => {
    const typed = String(centimetres ?? inches);
    const span =
      dimension === "age" ? readAge(typed, inMonths ? "months" : "years") : readLength(typed, unit);
    return span ? [[size, span]] : [];
  });
  return { dimension, basis, cells: new Map(cells) };
}

function agesIn(sizes: string[]): RawColumn {
  const cells = sizes.flatMap((size): [string, Span][] => {
    const span = readAge(size);
    return span ? [[size, span]] : [];
  });
  return { dimension: "age", basis: "body", cells: new Map(cells) };
}

function total(columns: RawColumn[], size: string): number {
  return columns.reduce((sum, { cells }) => sum + (cells.get(size)?.to ?? 0), 0);
}

function isChilds(dimension: Dimension, [smallest]: Span[]): boolean {
  const from = smallest?.from ?? Number.NaN;
  return (
    (dimension === "age" && from < ADULT_AGE) || (dimension === "height" && from < ADULT_HEIGHT)
  );
}

/** For a girth that the owner has not explained. */
function likelyBasis(
  { measurements, measurementNote = "" }: ChartSource,
  dimension: Dimension,
  spans: Span[],
  isForChildren: boolean,
): Basis | undefined {
  // No child but a baby is under 18 inches round, so such figures may be half-widths too.
  const least = isForChildren ? 18 : (LEAST_ADULT[dimension] ?? 0);
  if (spans.some(({ from }) => from < least)) return undefined;
  if (spans.every(({ from, to }) => from < to)) return "body";
  const speaksOfBody = /\bbody\b|to fit|শরীর/i.test(measurementNote);
  return !speaksOfBody && measurements.some(({ type }) => isOfGarment(type))
    ? "garment"
    : undefined;
}

function doubled({ from, to }: Span): Span {
  return { from: from * 2, to: to * 2 };
}

/** Of two columns for one dimension, the body's needs no allowance for room. */
function bestOf(columns: Column[], wanted: Dimension): Column | undefined {
  const rivals = columns.filter(({ dimension }) => dimension === wanted);
  return rivals.find(({ basis }) => basis === "body") ?? rivals[0];
}

/** Figures that fall, or never rise, as the sizes grow hold a slip or tell no sizes apart. */
function isPlausible({ dimension, spans }: Column): boolean {
  const tops = spans.map(({ to }) => to);
  const [first = 0] = tops;
  return (
    first <= (dimension === "height" ? MOST_HEIGHT : MOST_FIRST_SIZE) &&
    tops.every((top, index) => top >= (tops[index - 1] ?? 0)) &&
    tops.some((top) => top > first)
  );
}

function mainDimension(listed: RawColumn[]): Dimension | undefined {
  return DIMENSIONS.find((one) => listed.some(({ dimension }) => dimension === one));
}
