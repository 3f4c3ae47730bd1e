import cascadeLayers from "@csstools/postcss-cascade-layers";
import postcss, { AtRule, type Root, type Rule } from "postcss";
import { followRenamedKeyframes, KEYFRAMES, renameKeyframes } from "./keyframes";
import { scopeSelectors } from "./scope-selector";
import { stopInheritance } from "./stop-inheritance";

const LEADING = /^(charset|import|namespace)$/i;

/** Confines one plain style sheet, which has no nesting left, to a remote's own areas. */
export function scopeSheet(css: string, part: string, from?: string): string {
  const sheet = postcss.parse(css, { from, map: false });
  sheet.walkRules((rule) => {
    const isKeyframe = rule.parent instanceof AtRule && KEYFRAMES.test(rule.parent.name);
    if (!isKeyframe) rule.selector = scopeSelectors(rule.selector, part);
  });
  renameKeyframes(sheet, part);
  return sheet.toString();
}

/** Finishes all of a remote's styles, which the kit builds into one file. */
export async function finishStyles(css: string, part: string): Promise<string> {
  const styles = postcss.parse(css);
  const forFillers = await finish(styles, part);
  return styles.append(forFillers).toString();
}

/** Confines the sheets of a build that was made without the kit, by file name. */
export async function scopeSheets(
  sheets: Map<string, string>,
  part: string,
): Promise<Map<string, string>> {
  const roots = new Map(
    [...sheets].map(([file, css]) => [file, postcss.parse(scopeSheet(css, part, file))]),
  );
  // Keyframes and layers reach across files, so all are finished as one and then parted again.
  const styles = postcss.root().append([...roots.values()].flatMap(({ nodes }) => nodes));
  const forFillers = await finish(styles, part);
  return new Map(
    [...roots].map(([file, root]) => {
      const own = styles.nodes.filter(({ source }) => source?.input === root.source?.input);
      const copies = [...own, ...forFillers].map((node) => node.clone());
      return [file, root.removeAll().append(copies).toString()];
    }),
  );
}

/**
 * Layers become specificity, since the oldest browsers drop them, and in the others anything in a
 * layer would lose to the shop's element rules. Resolves to the rules for other teams' fillers,
 * which must gain no specificity, so that a filler's own rules win over them.
 */
async function finish(styles: Root, part: string): Promise<Rule[]> {
  followRenamedKeyframes(styles, part);
  const forFillers = stopInheritance(styles, part);
  await postcss(cascadeLayers()).process(styles, { from: undefined });
  // That moves a layer's keyframes to the top, and browsers ignore an import that follows a rule.
  styles.prepend(styles.nodes.filter((node) => node.type === "atrule" && LEADING.test(node.name)));
  return forFillers;
}
