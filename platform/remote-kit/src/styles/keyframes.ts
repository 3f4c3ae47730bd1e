import type { AtRule, Root } from "postcss";
import parseValue from "postcss-value-parser";

export const KEYFRAMES = /^(-\w+-)?keyframes$/i;

const ANIMATION = /^(-\w+-)?animation(-name)?$/i;

const suffixOf = (part: string): string => `--${part}`;
const nameOf = ({ params }: AtRule): string => params.replace(/^["']|["']$/g, "");

/** Keyframes are known to the whole document by name, so each remote's get names of their own. */
export function renameKeyframes(sheet: Root, part: string): void {
  sheet.walkAtRules(KEYFRAMES, (keyframes) => {
    // The name may be in quotes.
    keyframes.params = keyframes.params.replace(/["']?$/, `${suffixOf(part)}$&`);
  });
}

/** Takes all of a remote's styles, because one file may use the keyframes of another. */
export function followRenamedKeyframes(styles: Root, part: string): void {
  const defined = new Set<string>();
  styles.walkAtRules(KEYFRAMES, (keyframes) => void defined.add(nameOf(keyframes)));

  // A set's loop also visits what is added meanwhile: here, the variables that animations read.
  const properties = new Set<string | RegExp>([ANIMATION]);
  for (const property of properties) {
    styles.walkDecls(property, (declaration) => {
      const value = parseValue(declaration.value).walk((node) => {
        if (node.type !== "word" && node.type !== "string") return;
        if (defined.has(node.value + suffixOf(part))) node.value += suffixOf(part);
        else if (node.value.startsWith("--")) properties.add(node.value);
      });
      declaration.value = value.toString();
    });
  }
}
