import { compileFunction } from "node:vm";
import type { RemoteServerBundle, ShellServerBundle } from "poshak/internal/federation/render";
import type { WorkerPart } from "./messages";

interface LoadedShell {
  bundle: ShellServerBundle;
  remotes: Map<WorkerPart, RemoteServerBundle>;
}

/** The server bundles of a worker's releases. Each is evaluated when first needed. */
export class Bundles {
  readonly #shells = new Map<WorkerPart, LoadedShell>();

  constructor(
    /** What a remote's code gets as the global `fetch`. */
    private readonly fetchOf: (part: WorkerPart) => typeof fetch,
  ) {}

  shell(part: WorkerPart): ShellServerBundle {
    return this.#load(part).bundle;
  }

  /** A remote is bound to its shell's shared modules, so each shell has a copy of its own. */
  remote(part: WorkerPart, shell: WorkerPart): RemoteServerBundle {
    const {
      bundle: { sharedModules },
      remotes,
    } = this.#load(shell);
    const bundle: RemoteServerBundle =
      remotes.get(part) ?? evaluate(part, (name) => sharedModules[name], this.fetchOf(part));
    remotes.set(part, bundle);
    return bundle;
  }

  #load(shell: WorkerPart): LoadedShell {
    const loaded: LoadedShell = this.#shells.get(shell) ?? {
      bundle: evaluate(shell, (name) => process.getBuiltinModule(name), fetch),
      remotes: new Map(),
    };
    this.#shells.set(shell, loaded);
    return loaded;
  }
}

/** The name under which a part's code appears in stack traces. */
export function fileNameOf({ manifest }: WorkerPart): string {
  return `${manifest.name}@${manifest.release}/server.cjs`;
}

function evaluate<Bundle>(
  part: WorkerPart,
  resolve: (name: string) => object | undefined,
  ownFetch: typeof fetch,
): Bundle {
  if (part.unreadable) throw new Error(part.unreadable);
  const load = (name: string): object => {
    const found = resolve(name);
    if (!found) throw new Error(`${part.manifest.name} requires "${name}", which is not provided.`);
    return found;
  };
  const bundle = { exports: {} };
  const run = compileFunction(part.code, ["module", "exports", "require", "fetch"], {
    filename: fileNameOf(part),
  });
  run(bundle, bundle.exports, load, ownFetch);
  return bundle.exports as Bundle;
}
