import { type Root, Rule } from "postcss";
import { foreignAreaIn, ownAreaOf } from "./own-elements";

/** What `base.css` gives the body. */
const SHOP_TEXT = new Map([
  ["color", "var(--color-ink)"],
  ["font", "var(--text-md) / var(--leading-body) var(--font-body)"],
  ["font-family", "var(--font-body)"],
  ["font-size", "var(--text-md)"],
  ["line-height", "var(--leading-body)"],
  ["overflow-wrap", "break-word"],
  ["word-spacing", "0.05em"],
]);
const OTHER_INHERITED =
  /^(font-|list-style|text-(align|indent|shadow|transform|wrap)|(accent|caret)-color|color-scheme|cursor|hyphens|letter-spacing|tab-size|white-space|word-break)/;

/**
 * What a remote sets on its areas would be inherited by other teams' fillers inside them.
 * These rules give those fillers the shop's values back. A variable is first copied at the body,
 * under another name, since the area hides it from everything below.
 */
export function stopInheritance(styles: Root, part: string): Rule[] {
  const atBody = new Rule({ selector: "body" });
  const atFillers = new Rule({ selector: foreignAreaIn(part) });
  for (const prop of propertiesOnAreas(styles, part)) {
    if (prop.startsWith("--")) {
      atBody.append({ prop: `--shop${prop}`, value: `var(${prop})` });
      atFillers.append({ prop, value: `var(--shop${prop})` });
    } else if (SHOP_TEXT.has(prop) || OTHER_INHERITED.test(prop)) {
      atFillers.append({ prop, value: SHOP_TEXT.get(prop) ?? "initial" });
    }
  }
  return [atBody, atFillers].filter(({ first }) => first);
}

function propertiesOnAreas(styles: Root, part: string): Set<string> {
  const properties = new Set<string>();
  styles.walkRules((rule) => {
    if (!rule.selectors.some((selector) => selector.endsWith(ownAreaOf(part)))) return;
    rule.walkDecls(({ prop }) => void properties.add(prop));
  });
  return properties;
}
