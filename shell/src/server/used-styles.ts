import { type ChildNode, type Container, parse } from "postcss";

/** The text that some of a style sheet leaves on a page with these classes. */
type Piece = (classes: Set<string>) => string;

/** By their text, since one worker may hold two releases of a part. */
const sheets = new Map<string, Piece>();

export function classesIn(html: string): Set<string> {
  const classes = new Set<string>();
  for (const [, list = ""] of html.matchAll(/ class="([^"]*)"/g)) {
    for (const name of list.split(/\s+/)) classes.add(name);
  }
  return classes;
}

/** A part's style sheet, less the rules that need a class which the page does not have. */
export function usedStyles(css: string, classes: Set<string>): string {
  const sheet = sheets.get(css) ?? readSheet(css);
  sheets.set(css, sheet);
  return sheet(classes);
}

/** A browser forgives what the parser does not, so such a sheet is sent whole. */
function readSheet(css: string): Piece {
  try {
    return readRules(parse(css, { map: false }));
  } catch {
    return () => css;
  }
}

function readRules({ nodes = [] }: Container): Piece {
  const pieces = nodes.filter(({ type }) => type !== "comment").map(readRule);
  return (classes) => pieces.map((piece) => piece(classes)).join("");
}

function readRule(node: ChildNode): Piece {
  const text = String(node);
  if (node.type === "rule") {
    const needs = node.selectors.map(requiredClasses);
    return (classes) => (needs.some((all) => all.every((name) => classes.has(name))) ? text : "");
  }
  if (node.type !== "atrule" || !node.nodes) return () => `${text};`;
  const { name, params } = node;
  if (!/^(media|supports|container|layer|scope)$/.test(name)) return () => text;
  const rules = readRules(node);
  return (classes) => {
    const inner = rules(classes);
    // An empty layer still takes its place in the order of layers.
    return inner || name === "layer" ? `@${name} ${params}{${inner}}` : "";
  };
}

/** Errs towards fewer: it looks at plain class names only, outside lists and negations. */
function requiredClasses(selector: string): string[] {
  const required = selector
    .replace(/\[[^\]]*\]/g, "[]")
    .replace(/:(?:where|is)\(([^(),]*)\)/g, " $1 ")
    .replace(/\(.*\)/s, "()");
  const names = [...required.matchAll(/(?<!\\)\.([\w-]+)(?![\w\\-]|[^ -~])/g)];
  return names.map(([, name = ""]) => name);
}
