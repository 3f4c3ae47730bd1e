import type { Label } from "@poshak/admin-contracts/packing";
import JsBarcode from "jsbarcode";
import { labelSize, type Paper } from "./papers";

/** The narrowest bar, in millimetres: 4, 3 or 2 whole dots of a 203 dpi printer. */
const BAR_WIDTHS = [4, 3, 2].map((dots) => (dots * 25.4) / 203);
const FINEST = Math.min(...BAR_WIDTHS);

/** Code 128 needs ten bars' width of blank paper on each side. */
const QUIET_BARS = 10;

export interface Bars {
  code: string;
  /** A 1 for each narrowest bar of ink, and a 0 for each of paper. */
  pattern: string;
  barWidth: number;
}

/** The consignment number, which the courier scans too, or else the parcel's, which always fits. */
export function barsFor(label: Pick<Label, "number" | "consignment">, paper: Paper): Bars {
  const { number, consignment } = label;
  const couriers = consignment && /^[ -~]+$/.test(consignment) && widest(consignment, paper);
  const bars = couriers || widest(number, paper);
  return bars ?? { code: number, pattern: patternOf(number), barWidth: FINEST };
}

function widest(code: string, paper: Paper): Bars | undefined {
  const pattern = patternOf(code);
  const { width } = labelSize(paper);
  const barWidth = BAR_WIDTHS.find(
    (bar) => pattern.length * bar + 2 * Math.max(QUIET_BARS * bar, paper.margin) <= width,
  );
  return barWidth ? { code, pattern, barWidth } : undefined;
}

function patternOf(code: string): string {
  const result: { encodings?: { data: string }[] } = {};
  JsBarcode(result, code, { format: "CODE128" });
  return (result.encodings ?? []).map(({ data }) => data).join("");
}
