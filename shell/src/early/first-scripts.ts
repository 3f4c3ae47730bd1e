import type { Script } from "../screen/directory";

export const SCRIPTS_ID = "first-scripts";

export interface FirstScripts {
  /** The shell, and the remotes' chunks, which only define modules and may run in any order. */
  run: [shell: Script, ...chunks: Script[]];
  /** The remotes' entries, which federation runs once the shell has started it. */
  preload: Script[];
}
