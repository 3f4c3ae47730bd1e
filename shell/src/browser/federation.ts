import { createInstance } from "@module-federation/enhanced/runtime";
import shareRuntimeCore from "@module-federation/inject-external-runtime-core-plugin";
import { packageOf } from "poshak/internal/federation/libraries";
import { containerName, REMOTE_DEADLINE_MS } from "poshak/internal/federation/release-path";
import { chunksOf, type Remote, type Script } from "../screen/directory";
import type { PageData } from "../screen/page-data";
import { sharedExports } from "../shared-exports";

export type LoadModules = (remote: Remote, names: (string | undefined)[]) => Promise<unknown[]>;

/** Connects this tab's releases to Module Federation. */
export function connectFederation({ remotes, shell: { versions } }: PageData): LoadModules {
  const federation = createInstance({
    name: "shell",
    remotes: [],
    shareStrategy: "loaded-first",
    plugins: [shareRuntimeCore()],
  });
  const idOf = ({ name, release }: Remote): string => containerName(name, release);

  const shareConfig = { singleton: true, requiredVersion: false as const };
  const shared = Object.entries(sharedExports).map(([name, module]) => [
    name,
    { version: versions[packageOf(name)], lib: () => module, shareConfig },
  ]);
  federation.registerShared(Object.fromEntries(shared));
  federation.registerRemotes(
    remotes.map((remote) => ({ name: idOf(remote), entry: remote.baseUrl + remote.entry })),
  );
  federation.registerPlugins([
    {
      name: "integrity",
      createScript({ url }) {
        const remote = remotes.find(({ baseUrl, entry }) => url.endsWith(baseUrl + entry));
        const script = checkedScript({ src: url, integrity: remote?.integrity[remote.entry] });
        return { script, timeout: REMOTE_DEADLINE_MS };
      },
    },
  ]);

  const load = (remote: Remote, name: string): Promise<unknown> =>
    remote.standard
      ? import("../standard/load-view").then((code) => code.loadView(remote, name))
      : federation.loadRemote(`${idOf(remote)}/${name}`);

  const requested = new Set<string>();
  return async (remote, names) => {
    // Chunks are asked for beside the entry that names them, rather than after it. A preload
    // link would do that too, but a browser answers the next try from a preload that failed.
    const chunks = chunksOf(remote, names);
    for (const chunk of chunks) {
      if (!requested.has(chunk.src) && !elementOf(chunk))
        document.head.append(checkedScript(chunk));
      requested.add(chunk.src);
    }
    try {
      const modules = names.map((name) => name && load(remote, name));
      return await Promise.race([Promise.all(modules), deadline(remote)]);
    } catch (error) {
      for (const chunk of chunks) elementOf(chunk)?.remove();
      throw error;
    }
  };
}

function elementOf({ src }: Script): Element | null {
  return document.querySelector(`script[src="${src}"]`);
}

function checkedScript({ src, integrity = "" }: Script): HTMLScriptElement {
  const script = document.createElement("script");
  // A remote's runtime would wait for a failed script that it found in the page.
  script.addEventListener("error", () => script.remove());
  return Object.assign(script, { crossOrigin: "anonymous", integrity, src });
}

function deadline({ name }: Remote): Promise<never> {
  return new Promise((_resolve, reject) => {
    setTimeout(() => reject(new Error(`${name} did not load in time.`)), REMOTE_DEADLINE_MS);
  });
}
