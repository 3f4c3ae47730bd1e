import { isUtf8 } from "node:buffer";
import { type Findings, refuseFile } from "../findings";

const SAVE_AS_UTF8 = 'Save it as "CSV UTF-8" or as .xlsx.';

/** The text of a file in any of the encodings that spreadsheets save. */
export function decodeText(bytes: Buffer, findings: Findings): string {
  const encoding = wideEncoding(bytes) ?? (isUtf8(bytes) ? "utf-8" : "windows-1252");
  // Node 20 reads windows-1252 as Latin-1, losing quotes and dashes, unless it is streaming.
  const text = new TextDecoder(encoding).decode(bytes, { stream: true });
  if (isBinary(text)) {
    throw refuseFile(`This file is neither CSV text nor an .xlsx workbook. ${SAVE_AS_UTF8}`);
  }
  if (encoding === "windows-1252") {
    if (/[\u0080-\uFFFF]{4}|à[¦§]/.test(text)) {
      throw refuseFile(`This file's letters are in an unknown or mixed encoding. ${SAVE_AS_UTF8}`);
    }
    findings.warn(1, "The file is not UTF-8, so it is read as Western European text.");
  }
  return text
    .replace(/[\0\uFEFF]/g, "")
    .replaceAll("\u001A", "")
    .replace(/\r*\n|\r/g, "\n");
}

/** By the byte-order mark, or else by which half of each Latin letter is zero. */
function wideEncoding(bytes: Buffer): "utf-16le" | "utf-16be" | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe && (bytes[2] || bytes[3])) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  const start = bytes.subarray(0, 2000);
  const zeros = (parity: number): number =>
    start.filter((byte, index) => byte === 0 && index % 2 === parity).length;
  if (zeros(1) > start.length / 16 && zeros(0) < zeros(1) / 8) return "utf-16le";
  if (zeros(0) > start.length / 16 && zeros(1) < zeros(0) / 8) return "utf-16be";
  return undefined;
}

function isBinary(text: string): boolean {
  const start = text.slice(0, 2000).replace(/\0+$/, "");
  const controls = start.match(/[^\P{Cc}\t\r\n]/gu)?.length ?? 0;
  return text.startsWith("%PDF") || controls > Math.max(2, start.length / 50);
}
