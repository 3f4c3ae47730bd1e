import { compileFunction } from "node:vm";
import type { RemoteServerBundle, ShellServerBundle } from "poshak/shared/contracts/render";
import type { WorkerPart } from "./messages";

/** The server bundles of one release set. Each remote is evaluated when first needed. */
export class Bundles {
  readonly shell: ShellServerBundle;
  readonly #remotes = new Map<WorkerPart, RemoteServerBundle>();

  constructor(shell: WorkerPart) {
    this.shell = evaluate(shell, (name) => process.getBuiltinModule(name));
  }

  remote(part: WorkerPart): RemoteServerBundle {
    const bundle: RemoteServerBundle =
      this.#remotes.get(part) ?? evaluate(part, (name) => this.shell.sharedModules[name]);
    this.#remotes.set(part, bundle);
    return bundle;
  }
}

/** The name under which a part's code appears in stack traces. */
export function fileNameOf({ manifest }: WorkerPart): string {
  return `${manifest.name}@${manifest.release}/server.cjs`;
}

function evaluate<Bundle>(part: WorkerPart, resolve: (name: string) => object | undefined): Bundle {
  if (part.unreadable) throw new Error(part.unreadable);
  const load = (name: string): object => {
    const found = resolve(name);
    if (!found) throw new Error(`${part.manifest.name} requires "${name}", which is not provided.`);
    return found;
  };
  const bundle = { exports: {} };
  const run = compileFunction(part.code, ["module", "exports", "require"], {
    filename: fileNameOf(part),
  });
  run(bundle, bundle.exports, load);
  return bundle.exports as Bundle;
}
