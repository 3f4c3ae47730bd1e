import parser, { type Node, type Selector } from "postcss-selector-parser";
import { ownAreaOf, ownElementOf } from "./own-elements";

const ROOTS = ["html", "body", ":root"];
const LISTS = [":is", ":where"];

/**
 * Narrows a list of selectors to one part's elements, and leaves their specificity as it is.
 * What was meant for the whole document goes to each of the part's areas.
 */
export function scopeSelectors(list: string, part: string): string {
  const selectors = parser().astSync(list, { lossless: false }).nodes;
  const scoped = selectors.flatMap((selector) => {
    const { subject, head, pseudoElement } = split(selector);
    const onAreas = `${head} ${ownAreaOf(part)}${pseudoElement}`;
    const onElements = `${head}${ownElementOf(part, subject.some(parser.isClassName))}${pseudoElement}`;
    if (subject.some(isRoot)) return onAreas;
    return subject.some(listsRoot) ? [onAreas, onElements] : onElements;
  });
  return scoped.join(",");
}

/** The subject is the last compound, which picks the element. Nothing may follow a pseudo-element. */
function split({ nodes }: Selector): { subject: Node[]; head: string; pseudoElement: string } {
  const found = nodes.findIndex(parser.isPseudoElement);
  const head = found < 0 ? nodes : nodes.slice(0, found);
  return {
    subject: head.slice(head.findLastIndex(parser.isCombinator) + 1),
    head: head.join(""),
    pseudoElement: nodes.slice(head.length).join(""),
  };
}

function isRoot(node: Node): boolean {
  return (parser.isTag(node) || parser.isPseudo(node)) && ROOTS.includes(node.value.toLowerCase());
}

/** Such as `:where(:root, .theme)`. */
function listsRoot(node: Node): boolean {
  if (!parser.isPseudo(node) || !LISTS.includes(node.value)) return false;
  return node.nodes.some((selector) => split(selector).subject.some(mayBeRoot));
}

function mayBeRoot(node: Node): boolean {
  return isRoot(node) || listsRoot(node);
}
