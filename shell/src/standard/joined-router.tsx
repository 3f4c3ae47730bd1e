import { type ReactNode, useContext } from "react";
import {
  UNSAFE_LocationContext,
  UNSAFE_NavigationContext,
  UNSAFE_RouteContext,
} from "react-router-dom";
import type { ShareScope } from "./share-scope";

export type Router = typeof import("react-router-dom");

/** The remote's own copy of the router, if it shares one. `evenUnloaded` fetches it if need be. */
export async function routerIn(
  scope: ShareScope,
  evenUnloaded: boolean,
): Promise<Router | undefined> {
  const copies = ["react-router", "react-router-dom"].flatMap((name) =>
    Object.values(scope[name] ?? {}),
  );
  const factory = copies.find(({ lib }) => lib)?.lib ?? (evenUnloaded && (await copies[0]?.get()));
  return factory ? (factory() as Router) : undefined;
}

/** The shell has only part of the router, so the remote keeps its copy and is told the shell's state. */
export function JoinedRouter(props: { router: Router; children: ReactNode }): ReactNode {
  const { router, children } = props;
  return (
    <router.UNSAFE_NavigationContext value={useContext(UNSAFE_NavigationContext)}>
      <router.UNSAFE_LocationContext value={useContext(UNSAFE_LocationContext)}>
        <router.UNSAFE_RouteContext value={useContext(UNSAFE_RouteContext)}>
          {children}
        </router.UNSAFE_RouteContext>
      </router.UNSAFE_LocationContext>
    </router.UNSAFE_NavigationContext>
  );
}
