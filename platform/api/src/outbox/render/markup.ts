/** Markup that `html` has made, which is the only thing it does not escape. */
export class Markup {
  constructor(readonly source: string) {}
}

type Part = string | number | Markup | Markup[];

/** A template in which every value is text, in an element or a quoted attribute. */
export function html(strings: TemplateStringsArray, ...parts: Part[]): Markup {
  return new Markup(String.raw({ raw: strings }, ...parts.map(sourceOf)));
}

/** Text that keeps its line breaks, which not every mail program does by CSS. */
export function withBreaks(text: string): Markup {
  return new Markup(sourceOf(text).replace(/\r\n?|\n/g, "<br>"));
}

function sourceOf(part: Part): string {
  if (Array.isArray(part)) return part.map(sourceOf).join("\n");
  if (part instanceof Markup) return part.source;
  return String(part).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
