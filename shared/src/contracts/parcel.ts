interface SoldLine {
  quantity: number;
  returned: number;
  exchange: number;
}

/** 0 for an order that has had none. */
export function lastExchange(lines: SoldLine[]): number {
  return Math.max(0, ...lines.map((line) => line.exchange));
}

/** What goes in an order's parcel. After an exchange, that is only its replacements. */
export function parcelContents<Line extends SoldLine>(
  lines: Line[],
): { isExchange: boolean; lines: Line[] } {
  const exchange = lastExchange(lines);
  const inParcel = (line: Line): boolean =>
    line.quantity > line.returned && line.exchange === exchange;
  return { isExchange: exchange > 0, lines: lines.filter(inParcel) };
}
