import { bus } from "poshak/shared/runtime/bus";
import { splitLocale } from "../contracts/locale";
import { HOME_PATH, matchRoute } from "../federation/match-route";

type Remotes = {
  name: string;
  routes: { path: string; cache?: boolean; private?: boolean | undefined }[];
}[];

/**
 * For the shell and its stand-in. Listeners pass events on, so a private address stays out. A page
 * that was not shown is never public, since a mistyped private address can match a public route.
 */
export function publishPageView(
  remotes: Remotes,
  { pathname, search }: { pathname: string; search: string },
  isShown: boolean,
): void {
  const { locale, path } = splitLocale(pathname);
  const route = matchRoute(remotes, path)?.route;
  bus.publish({
    type: "page-viewed",
    ...(route?.private ? { path: route.path, search: "" } : { path, search }),
    title: document.title,
    locale,
    route: route?.path,
    isPublic: path === HOME_PATH || (isShown && !!route?.cache && !route.private),
  });
}
