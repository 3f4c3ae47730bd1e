import { REMOTE_DEADLINE_MS } from "poshak/internal/federation/release-path";
import type { Script } from "../screen/directory";

const runs = new Map<string, Promise<void>>();

/** Runs a script once, if it matches its hash. One that failed or hung is asked for afresh. */
export function runScript(script: Script): Promise<void> {
  const run = runs.get(script.src) ?? append(script);
  runs.set(script.src, run);
  return run;
}

function append({ src, integrity = "" }: Script): Promise<void> {
  const element = document.createElement("script");
  return new Promise((resolve, reject) => {
    const fail = (): void => {
      clearTimeout(timer);
      runs.delete(src);
      element.remove();
      reject(new Error(`${src} did not load.`));
    };
    const timer = setTimeout(fail, REMOTE_DEADLINE_MS);
    element.addEventListener("error", fail);
    element.addEventListener("load", () => resolve(clearTimeout(timer)));
    document.head.append(Object.assign(element, { crossOrigin: "anonymous", integrity, src }));
  });
}
