import type { ImportDeclaration, Node } from "estree";
import { type Use, ValueFollower } from "./follow-value";
import { type ModuleCode, nameOf, textOf } from "./module-code";

/** Stands in `exportedAs` for `export * from`. */
export const EVERY_NAME = "*";

/** How a module uses the one that it imports as `request`, statically or not. */
export function usesOfImport(code: ModuleCode, request: string): Use[] {
  const follower = new ValueFollower(code);
  return code.nodes.flatMap((node): Use[] => {
    if (!("source" in node) || textOf(node.source) !== request) return [];
    switch (node.type) {
      case "ImportExpression":
        return follower.expression(node);
      case "ImportDeclaration":
        return node.specifiers.flatMap((one) => usesOfSpecifier(one, follower));
      case "ExportAllDeclaration":
        return [{ path: [], exportedAs: node.exported ? nameOf(node.exported) : EVERY_NAME }];
      default:
        return node.specifiers.map(({ local, exported }) => ({
          path: [nameOf(local)],
          exportedAs: nameOf(exported),
        }));
    }
  });
}

function usesOfSpecifier(
  specifier: ImportDeclaration["specifiers"][number],
  follower: ValueFollower,
): Use[] {
  const uses = follower.pattern(specifier.local);
  if (specifier.type === "ImportNamespaceSpecifier") return uses;
  const name = specifier.type === "ImportSpecifier" ? nameOf(specifier.imported) : "default";
  return uses.map((use) => ({ ...use, path: [name, ...use.path] }));
}

/** The names that a module exports, other than by `export * from`. */
export function namedExports({ program }: ModuleCode): string[] {
  return program.body.flatMap((node) => {
    if (node.type === "ExportAllDeclaration") return node.exported ? nameOf(node.exported) : [];
    if (node.type !== "ExportNamedDeclaration") return [];
    const { declaration, specifiers } = node;
    if (!declaration) return specifiers.map(({ exported }) => nameOf(exported));
    const declared = "declarations" in declaration ? declaration.declarations : [declaration];
    return declared.flatMap(({ id }) => namesBoundBy(id));
  });
}

function namesBoundBy(node: Node | null): string[] {
  switch (node?.type) {
    case "Identifier":
      return [node.name];
    case "ObjectPattern":
      return node.properties.flatMap(namesBoundBy);
    case "ArrayPattern":
      return node.elements.flatMap(namesBoundBy);
    case "Property":
      return namesBoundBy(node.value);
    case "AssignmentPattern":
      return namesBoundBy(node.left);
    case "RestElement":
      return namesBoundBy(node.argument);
    default:
      return [];
  }
}

/** The requests of a module's `export * from`. */
export function starSources({ program }: ModuleCode): string[] {
  return program.body.flatMap((node) =>
    node.type === "ExportAllDeclaration" && !node.exported ? String(node.source.value) : [],
  );
}
