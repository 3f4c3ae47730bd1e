import { bus } from "poshak/shared/runtime/bus";
import { splitLocale } from "../contracts/locale";
import { matchRoute } from "../federation/match-route";

type Remotes = { name: string; routes: { path: string; private?: boolean | undefined }[] }[];

/** For the shell and its stand-in. Listeners pass events on, so a private address stays out. */
export function publishPageView(
  remotes: Remotes,
  { pathname, search }: { pathname: string; search: string },
): void {
  const { locale, path } = splitLocale(pathname);
  const route = matchRoute(remotes, path)?.route;
  const address = route?.private ? { path: route.path, search: "" } : { path, search };
  bus.publish({ type: "page-viewed", ...address, title: document.title, locale });
}
