import { type Remote, scriptOf } from "../screen/directory";
import { runScript } from "./run-script";
import { type ShareScope, shareScopeFor } from "./share-scope";

/** What every Module Federation entry leaves in its global. */
interface Container {
  init(scope: ShareScope, initScope: unknown[]): unknown;
  get(expose: string): Promise<() => { default?: unknown }>;
}

export interface OpenContainer {
  container: Container;
  scope: ShareScope;
}

const opened = new Map<string, Promise<OpenContainer>>();

/** Runs a remote's entry and gives it the shell's React, once. */
export async function openContainer(remote: Remote, global: string): Promise<OpenContainer> {
  await runScript(scriptOf(remote, remote.entry));
  const opening = opened.get(remote.name) ?? initialise(remote, global);
  opened.set(remote.name, opening);
  return opening;
}

async function initialise({ name }: Remote, global: string): Promise<OpenContainer> {
  const container: Container | undefined = Reflect.get(globalThis, global);
  if (!container?.init) throw new Error(`The entry of ${name} left no container in ${global}.`);
  const scope = shareScopeFor(name);
  await container.init(scope, []);
  return { container, scope };
}
