import { parse } from "acorn";
import { analyze, type ScopeManager } from "eslint-scope";
import type { Identifier, Literal, Node, Program } from "estree";
import { walk } from "estree-walker";

/** A module's JavaScript, with what a syntax tree lacks: parents, and the uses of a variable. */
export class ModuleCode {
  readonly program: Program;
  readonly #parents = new Map<Node, Node | null>();
  readonly #scopes: ScopeManager;

  constructor(source: string) {
    const options = { ecmaVersion: "latest", sourceType: "module", ranges: true } as const;
    this.program = parse(source, options) as Program;
    this.#scopes = analyze(this.program, { ecmaVersion: 2022, sourceType: "module" });
    walk(this.program, { enter: (node, parent) => void this.#parents.set(node, parent) });
  }

  get nodes(): Node[] {
    return [...this.#parents.keys()];
  }

  parentOf(node: Node): Node | undefined {
    return this.#parents.get(node) ?? undefined;
  }

  /** Where the variable that this identifier declares or assigns is read. */
  readsOf(target: Identifier): Node[] {
    const variable = this.#scopes.scopes
      .flatMap(({ variables }) => variables)
      .find(
        ({ identifiers, references }) =>
          identifiers.includes(target) || references.some((one) => one.identifier === target),
      );
    const reads = variable?.references.filter((one) => one.isRead()) ?? [];
    return reads.map(({ identifier }) => identifier as Node);
  }
}

/** An import's or an export's name, which may be written as a string. */
export function nameOf(node: Identifier | Literal): string {
  return node.type === "Identifier" ? node.name : String(node.value);
}

/** The value of a string that is written out. */
export function textOf(node: Node | null | undefined): string | undefined {
  if (node?.type === "Literal" && typeof node.value === "string") return node.value;
  if (node?.type !== "TemplateLiteral" || node.expressions.length > 0) return undefined;
  return node.quasis[0]?.value.cooked ?? undefined;
}
