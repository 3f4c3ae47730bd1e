import { createInstance } from "@module-federation/enhanced/runtime";
import shareRuntimeCore from "@module-federation/inject-external-runtime-core-plugin";
import { containerName, REMOTE_DEADLINE_MS } from "poshak/shared/contracts/release-path";
import { type Remote, type Script, scriptsFor } from "../screen/directory";
import { sharedExports } from "../shared-exports";

export type LoadModules = (remote: Remote, names: (string | undefined)[]) => Promise<unknown[]>;

/** Connects this tab's releases to Module Federation. */
export function connectFederation(remotes: Remote[]): LoadModules {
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
    { version: "0.0.0", lib: () => module, shareConfig },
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
        const script = checked("script", { src: url, integrity: remote?.integrity[remote.entry] });
        return { script: Object.assign(script, { src: url }), timeout: REMOTE_DEADLINE_MS };
      },
    },
  ]);

  return (remote, names) => {
    for (const script of scriptsFor(remote, names)) preload(script);
    const modules = names.map((name) => name && federation.loadRemote(`${idOf(remote)}/${name}`));
    return Promise.race([Promise.all(modules), deadline(remote)]);
  };
}

/** Asks for chunks beside the entry that names them, rather than after it. */
function preload(script: Script): void {
  if (document.querySelector(`link[href="${script.src}"]`)) return;
  const link = checked("link", script);
  document.head.append(Object.assign(link, { rel: "preload", as: "script", href: script.src }));
}

function checked<Tag extends "script" | "link">(
  tag: Tag,
  { integrity = "" }: Script,
): HTMLElementTagNameMap[Tag] {
  return Object.assign(document.createElement(tag), { crossOrigin: "anonymous", integrity });
}

function deadline({ name }: Remote): Promise<never> {
  return new Promise((_resolve, reject) => {
    setTimeout(() => reject(new Error(`${name} did not load in time.`)), REMOTE_DEADLINE_MS);
  });
}
