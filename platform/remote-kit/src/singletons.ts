/**
 * What a remote never bundles, because there must be one of each on a page. The shell provides
 * them. A trailing slash stands for every module below it.
 */
export const SINGLETONS = [
  "react",
  "react/jsx-runtime",
  "react-dom",
  "react-router-dom",
  "react-hot-toast",
  "rxjs",
  "poshak/shared/runtime/",
];

export function isSingleton(request: string): boolean {
  return SINGLETONS.some((name) =>
    name.endsWith("/") ? request.startsWith(name) : request === name,
  );
}
