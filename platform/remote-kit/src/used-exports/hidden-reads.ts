import type { Rspack } from "@rsbuild/core";
import { ModuleCode } from "./module-code";
import { EVERY_NAME, namedExports, starSources, usesOfImport } from "./read-imports";

/** Members read from a module, one inside the other. None means that they cannot be known. */
export interface Read {
  path: string[];
  reader: Rspack.Module;
}

/**
 * The bundler names what a static import reads from a shared module, but not what is read after
 * `import()`, from a destructured namespace, or through `export *`. This finds those in the code.
 */
export class HiddenReads {
  readonly #code = new Map<Rspack.Module, ModuleCode>();

  constructor(private readonly graph: Rspack.Compilation["moduleGraph"]) {}

  /** What `reader`, and the modules to which it passes it on, read from its import of `request`. */
  of(reader: Rspack.Module, request: string, passedBy: Rspack.Module[] = []): Read[] {
    if (passedBy.includes(reader)) return [];
    return usesOfImport(this.#codeOf(reader), request).flatMap(({ path, exportedAs }) => {
      if (exportedAs === undefined) return { path, reader };
      const onward = this.#readsFrom(reader, [...passedBy, reader]);
      const shadowed = exportedAs === EVERY_NAME ? this.#ownExports(reader, request) : undefined;
      return onward.flatMap((read) => {
        const [name, ...rest] = read.path;
        if (name === undefined) return { ...read, path };
        if (shadowed) return name === "default" || shadowed.includes(name) ? [] : read;
        return name === exportedAs ? { ...read, path: [...path, ...rest] } : [];
      });
    });
  }

  #readsFrom(module: Rspack.Module, passedBy: Rspack.Module[]): Read[] {
    const requests = new Map<Rspack.Module, string>();
    for (const { originModule, dependency } of this.graph.getIncomingConnections(module)) {
      if (isEsmImport(dependency) && originModule) {
        requests.set(originModule, dependency.request ?? "");
      }
    }
    return [...requests].flatMap(([reader, request]) => this.of(reader, request, passedBy));
  }

  /** What a module exports that does not come from its `export *` of `request`. */
  #ownExports(module: Rspack.Module, request?: string, seen = new Set([module])): string[] {
    const code = this.#codeOf(module);
    const others = starSources(code).filter((one) => one !== request);
    const inherited = this.graph.getOutgoingConnections(module).flatMap((connection) => {
      const source = connection.module;
      const isStar = others.includes(connection.dependency.request ?? "");
      if (!isStar || !source?.type.startsWith("javascript/") || seen.has(source)) return [];
      return this.#ownExports(source, undefined, seen.add(source));
    });
    return [...namedExports(code), ...inherited];
  }

  #codeOf(module: Rspack.Module): ModuleCode {
    const code =
      this.#code.get(module) ?? new ModuleCode(String(module.originalSource()?.source()));
    this.#code.set(module, code);
    return code;
  }
}

export function isEsmImport({ category }: Rspack.Dependency): boolean {
  return category === "esm";
}
