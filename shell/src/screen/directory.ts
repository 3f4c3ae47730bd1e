import type { Grant } from "poshak/internal/federation/grant";
import type { Route, Standard } from "poshak/internal/federation/release";

/** What a tab needs to know about one remote's release. */
export interface Remote {
  name: string;
  release: string;
  baseUrl: string;
  entry: string;
  routes: Pick<Route, "path" | "page" | "cache" | "frame" | "private" | "next" | "nests">[];
  /** The scripts of each exposed module. */
  modules: Record<string, string[]>;
  /** By script; empty in development. */
  integrity: Record<string, string>;
  /** Left out for a remote that declares nothing. */
  grant?: Grant;
  /** Only for a remote that was built without the kit. */
  standard?: Standard | undefined;
}

export interface Script {
  src: string;
  integrity: string | undefined;
}

export function pageFinder(remotes: Remote[]): (route: string) => boolean {
  return (route) => remotes.some(({ routes }) => routes.some(({ path }) => path === route));
}

/** Falls back to English for a remote that has not been translated. */
export function messagesModule(remote: Remote, locale: string): string | undefined {
  return [`messages/${locale}`, "messages/en"].find((name) => name in remote.modules);
}

export function scriptOf(remote: Remote, file: string): Script {
  return { src: remote.baseUrl + file, integrity: remote.integrity[file] };
}

/** What the given modules need besides the entry, so that it can all be requested at once. */
export function chunksOf(remote: Remote, modules: (string | undefined)[]): Script[] {
  const files = modules.flatMap((name) => (name && remote.modules[name]) || []);
  return files.map((file) => scriptOf(remote, file));
}
