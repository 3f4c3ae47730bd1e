import { refuseFile } from "../findings";

/** Those that spreadsheets save. Left to choose among all, the detector misreads short files. */
const ENCODINGS = ["utf-8", "utf-16", "utf-16-le", "utf-16-be", "windows-1252"];

export async function decodeText(bytes: Buffer): Promise<string> {
  const [{ chardet }, { default: iconv }] = await Promise.all([
    import("jschardet"),
    import("iconv-lite"),
  ]);
  const options = { includeEncodings: ENCODINGS, maxBytes: bytes.length + 1 };
  const { encoding } = chardet.detect(bytes, options);
  if (!encoding) {
    throw refuseFile(
      'This file is neither CSV text nor an .xlsx workbook. Save it as "CSV UTF-8" or as .xlsx.',
    );
  }
  return iconv.decode(bytes, encoding);
}
