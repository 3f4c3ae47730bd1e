import { type ReactNode, useMemo } from "react";
import { type Params, UNSAFE_RouteContext as RouteContext } from "react-router-dom";

interface Props {
  /** Without one, the children stand at the root, outside any route. */
  base: string | undefined;
  params: Params;
  children: ReactNode;
}

/** Makes a page the parent route of what it draws, without the weight of `Routes` and its matcher. */
export function PageRoute({ base, params, children }: Props): ReactNode {
  const route = useMemo(
    () => ({
      outlet: null,
      isDataRoute: false,
      matches: base ? [{ params, pathname: base, pathnameBase: base, route: { path: "*" } }] : [],
    }),
    [base, params],
  );
  return <RouteContext value={route}>{children}</RouteContext>;
}
