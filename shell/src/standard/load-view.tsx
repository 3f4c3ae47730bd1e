import type { ComponentType } from "react";
import { chunksOf, type Remote } from "../screen/directory";
import type { ViewModule } from "../screen/remote-modules";
import { openContainer } from "./container";
import { routerIn } from "./joined-router";
import { runScript } from "./run-script";
import { type StandardProps, StandardView } from "./standard-view";

/** Loads a component of a remote that was built without the kit, and makes a view of it. */
export async function loadView(remote: Remote, name: string): Promise<ViewModule> {
  const view = remote.standard?.views[name];
  if (!remote.standard || !view) throw new Error(`${remote.name} has no module ${name}.`);
  const { expose, title } = view;
  // The remote's own runtime would fetch the chunks without checking them.
  const [{ container, scope }] = await Promise.all([
    openContainer(remote, remote.standard.container),
    ...chunksOf(remote, [name]).map(runScript),
  ]);
  const Component = (await container.get(expose))().default as ComponentType<StandardProps>;
  if (!Component) throw new Error(`${expose} of ${remote.name} has no default export.`);
  // A page may use the router only in a lazy chunk. A filler should not fetch it on that chance.
  const router = await routerIn(scope, title !== undefined);
  return { default: ({ params }) => <StandardView {...{ Component, router, title, params }} /> };
}
