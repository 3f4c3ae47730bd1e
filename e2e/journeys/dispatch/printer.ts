import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { PDFiumLibrary } from "@hyzyla/pdfium";
import type { Page } from "@playwright/test";
import { prepareZXingModule, type ReaderOptions, readBarcodes } from "zxing-wasm/reader";

const DPI = 203;
const POINTS_PER_INCH = 72;

const AS_DOTS: ReaderOptions = {
  formats: ["Code128"],
  binarizer: "FixedThreshold",
  tryDownscale: false,
  tryRotate: false,
  tryInvert: false,
};

// Left to itself, the decoder would fetch its code from the web.
const wasm = createRequire(import.meta.url).resolve("zxing-wasm/reader/zxing_reader.wasm");
prepareZXingModule({ overrides: { wasmBinary: new Uint8Array(await readFile(wasm)).buffer } });

/**
 * Prints the page, and turns each sheet into black and white dots as a thermal printer would. The
 * barcodes are read by ZXing, which shares no code with what drew them.
 */
export async function printOut(page: Page) {
  const library = await PDFiumLibrary.init();
  const document = await library.loadDocument(await page.pdf({ preferCSSPageSize: true }));
  const sheets = [];
  for (const sheet of document.pages()) {
    const text = sheet.getText().replace(/\s+/g, " ");
    const { originalWidth, originalHeight } = sheet.getOriginalSize();
    const { data, width, height } = await sheet.render({ scale: DPI / POINTS_PER_INCH });
    const image = { data: new Uint8ClampedArray(data), width, height, colorSpace: "srgb" } as const;
    const found = await readBarcodes(image, AS_DOTS);
    const millimetres = [originalWidth, originalHeight].map((points) =>
      Math.round((points / POINTS_PER_INCH) * 25.4),
    );
    sheets.push({ text, millimetres, codes: found.map((one) => one.text).sort() });
  }
  document.destroy();
  library.destroy();
  return sheets;
}

/** Counts the print dialogs, which a headless browser does not show. */
export async function watchPrinting(page: Page): Promise<() => Promise<number>> {
  await page.addInitScript(() => {
    window.print = () => {
      sessionStorage.prints = Number(sessionStorage.prints ?? 0) + 1;
      dispatchEvent(new Event("beforeprint"));
    };
  });
  return () => page.evaluate(() => Number(sessionStorage.prints ?? 0));
}

/** The fonts that draw an element's text and came from the device, not from the shop. */
export async function deviceFontsOf(page: Page, selector: string): Promise<string[]> {
  const session = await page.context().newCDPSession(page);
  const { root } = await session.send("DOM.getDocument");
  await session.send("CSS.enable");
  const { nodeIds } = await session.send("DOM.querySelectorAll", { nodeId: root.nodeId, selector });
  const used = await Promise.all(
    nodeIds.map((nodeId) => session.send("CSS.getPlatformFontsForNode", { nodeId })),
  );
  const fonts = used.flatMap((node) => node.fonts);
  if (fonts.length === 0) throw new Error(`No text is drawn in ${selector}.`);
  return fonts.filter((font) => !font.isCustomFont).map((font) => font.familyName);
}
