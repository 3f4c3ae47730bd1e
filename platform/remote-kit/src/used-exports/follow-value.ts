import type { Node, Pattern } from "estree";
import { type ModuleCode, nameOf, textOf } from "./module-code";

/** One way in which a module uses a value. */
export interface Use {
  /** The members read, one inside the other. With none, the value goes where it cannot be followed. */
  path: string[];
  /** What the path leads to is exported under this name. */
  exportedAs?: string;
}

const WHOLE: Use[] = [{ path: [] }];

function inside(member: string, uses: Use[]): Use[] {
  if (uses.length === 0) return [{ path: [member] }];
  return uses.map((use) => ({ ...use, path: [member, ...use.path] }));
}

function keyOf(key: Node, computed: boolean): string | undefined {
  return !computed && key.type === "Identifier" ? key.name : textOf(key);
}

/** Follows a value, or a promise of it, through members, variables and destructuring. */
export class ValueFollower {
  /** The variables on the way here, since `a = a.next` would lead round for ever. */
  readonly #entered = new Set<Node>();

  constructor(private readonly code: ModuleCode) {}

  expression(node: Node): Use[] {
    const parent = this.code.parentOf(node);
    switch (parent?.type) {
      case "AwaitExpression":
      case "ChainExpression":
      case "LogicalExpression":
        return this.expression(parent);
      case "ExpressionStatement":
      case "UnaryExpression":
        return [];
      case "MemberExpression": {
        const key = parent.object === node ? keyOf(parent.property, parent.computed) : undefined;
        return key === undefined ? WHOLE : this.#member(parent, key);
      }
      case "VariableDeclarator":
        return this.pattern(parent.id);
      case "AssignmentExpression":
        return this.pattern(parent.left);
      case "ArrayExpression":
        return this.#awaitedTogether(parent, parent.elements.indexOf(node as never));
      case "ExportSpecifier":
        return [{ path: [], exportedAs: nameOf(parent.exported) }];
      case "ExportDefaultDeclaration":
        return [{ path: [], exportedAs: "default" }];
      default:
        return WHOLE;
    }
  }

  pattern(target: Pattern): Use[] {
    switch (target.type) {
      case "Identifier": {
        if (this.#entered.has(target)) return [];
        this.#entered.add(target);
        const uses = this.code.readsOf(target).flatMap((read) => this.expression(read));
        this.#entered.delete(target);
        return this.#isExported(target) ? [...uses, { path: [], exportedAs: target.name }] : uses;
      }
      case "AssignmentPattern":
        return this.pattern(target.left);
      case "ObjectPattern":
        return target.properties.flatMap((one) => {
          if (one.type === "RestElement") return this.pattern(one.argument);
          const key = keyOf(one.key, one.computed);
          return key === undefined ? WHOLE : inside(key, this.pattern(one.value));
        });
      case "ArrayPattern":
        return target.elements.flatMap((one, index) =>
          one ? inside(String(index), this.pattern(one)) : [],
        );
      default:
        return WHOLE;
    }
  }

  #member(member: Node, key: string): Use[] {
    const call = this.code.parentOf(member);
    if (call?.type !== "CallExpression" || !["then", "catch", "finally"].includes(key)) {
      return inside(key, this.expression(member));
    }
    if (key !== "then") return this.expression(call);
    const [handler] = call.arguments;
    if (!handler || !("params" in handler)) return WHOLE;
    return handler.params[0] ? this.pattern(handler.params[0]) : [];
  }

  /** `Promise.all([…])` gives each value back at its index. */
  #awaitedTogether(list: Node, index: number): Use[] {
    const call = this.code.parentOf(list);
    const callee = call?.type === "CallExpression" ? call.callee : undefined;
    if (!call || callee?.type !== "MemberExpression") return WHOLE;
    if (keyOf(callee.property, callee.computed) !== "all") return WHOLE;
    return this.expression(call).flatMap(({ path: [first, ...path], ...use }) => {
      if (first === undefined) return WHOLE;
      return first === String(index) ? { ...use, path } : [];
    });
  }

  #isExported(target: Node): boolean {
    const declarator = this.code.parentOf(target);
    const declaration = declarator?.type === "VariableDeclarator" && this.code.parentOf(declarator);
    return Boolean(
      declaration && this.code.parentOf(declaration)?.type === "ExportNamedDeclaration",
    );
  }
}
