const LINE_ENDS = /<\/?(?:p|h3|h4|li|blockquote|br|hr|tr|div|caption)\b[^>]*>/g;
const ENTITIES: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"' };

/** The words of a sanitised description, which uses only the four entities above. */
export function descriptionText(html: string): string {
  return html
    .replace(/\s+/g, " ")
    .replace(LINE_ENDS, "\n")
    .replace(/<\/t[dh]>/g, " ")
    .replace(/<[^>]*>/g, "")
    .replace(/&(amp|lt|gt|quot);/g, (entity, name: string) => ENTITIES[name] ?? entity)
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean)
    .join("\n");
}
