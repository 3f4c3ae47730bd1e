/**
 * What a remote never bundles, because there must be one of each on a page. The shell provides
 * them. A trailing slash stands for every module below it. rxjs is not one, since the operators of
 * one copy work on the observables of another.
 */
export const SINGLETONS = [
  "react",
  "react/jsx-runtime",
  "react-dom",
  "react-router-dom",
  "react-hot-toast",
  "poshak/shared/runtime/",
];

export function isSingleton(request: string): boolean {
  return SINGLETONS.some((name) =>
    name.endsWith("/") ? request.startsWith(name) : request === name,
  );
}
