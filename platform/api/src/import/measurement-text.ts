import type { Measurement } from "poshak/shared/contracts/product-draft";
import { parseNumber } from "./file/parse-number";

/** One line for each measurement, as in "Chest: S=38; M=40". */
export function formatMeasurements(measurements: Measurement[]): string {
  const cells = ({ values }: Measurement): string[] =>
    values.map(({ size, inches }) => `${size}=${inches}`);
  return measurements.map((one) => `${one.type}: ${cells(one).join("; ")}`.trim()).join("\n");
}

/** Undefined if the text is not in that form. */
export function parseMeasurements(text: string): Measurement[] | undefined {
  const lines = text.split("\n").filter((line) => line.trim());
  const measurements = lines.map((line) => {
    const [type = "", ...rest] = line.split(":");
    const values = rest
      .join(":")
      .split(";")
      .filter((cell) => cell.trim())
      .map(parseValue);
    return { type: rest.length > 0 ? type.trim() : "", values };
  });
  const isSound = ({ type, values }: Measurement): boolean =>
    type !== "" && values.every(({ inches }) => inches > 0);
  return measurements.every(isSound) ? measurements : undefined;
}

function parseValue(cell: string): Measurement["values"][number] {
  const [size = "", inches = ""] = cell.split("=");
  return { size: size.trim(), inches: Number(inches) || Number(parseNumber(inches, false)) };
}
