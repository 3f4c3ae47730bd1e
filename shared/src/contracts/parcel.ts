interface SoldLine {
  quantity: number;
  returned: number;
  isReplacement: boolean;
}

/** What goes in an order's parcel. After an exchange, that is only the replacements. */
export function parcelContents<Line extends SoldLine>(
  lines: Line[],
): { isExchange: boolean; lines: Line[] } {
  const isExchange = lines.some((line) => line.isReplacement);
  const inParcel = (line: Line): boolean =>
    line.quantity > line.returned && line.isReplacement === isExchange;
  return { isExchange, lines: lines.filter(inParcel) };
}
