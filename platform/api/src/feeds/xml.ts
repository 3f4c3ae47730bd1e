const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };
/** XML 1.0 has no way to write these, even as entities. */
const UNWRITABLE = /[^\t\n\r\u0020-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

export const XML_DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>\n';
export const XML_TYPE = "application/xml; charset=utf-8";

export function escapeXml(text: string): string {
  return text.replace(UNWRITABLE, "").replace(/[&<>"]/g, (character) => ENTITIES[character] ?? "");
}

/** An element for each value. A missing value writes nothing, and a list repeats its element. */
export function elements(values: Record<string, string | string[] | undefined>): string {
  return Object.entries(values)
    .flatMap(([name, value]) =>
      [value ?? []].flat().map((text) => `<${name}>${escapeXml(text)}</${name}>`),
    )
    .join("");
}
