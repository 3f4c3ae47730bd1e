import { type Manifest, SHELL } from "poshak/shared/contracts/release";
import type { ReleaseSet } from "../release";

/** The shell must provide the contract version and every shared export that a remote uses. */
export function contractFaults(set: ReleaseSet): string[] {
  const shell = set.find(SHELL)?.manifest;
  if (!shell) return ["The shop would have no shell."];
  return set.releases
    .filter(({ manifest }) => manifest !== shell)
    .flatMap(({ manifest }) => [
      ...versionFaults(manifest, shell),
      ...exportFaults(manifest, shell),
    ]);
}

function versionFaults({ name, contract }: Manifest, shell: Manifest): string[] {
  if (contract >= 1 && contract <= shell.contract) return [];
  return [`${name} needs contract version ${contract}, and the shell provides ${shell.contract}.`];
}

function exportFaults({ name, shared }: Manifest, shell: Manifest): string[] {
  const provided = new Map(Object.entries(shell.shared));
  return Object.entries(shared).flatMap(([module, used]) => {
    const offered = provided.get(module);
    if (!offered) return `${name} uses "${module}", which the shell does not provide.`;
    const missing = used.filter((one) => !offered.includes(one));
    if (missing.length === 0) return [];
    return `${name} uses ${missing.join(", ")} from "${module}", which the shell does not provide.`;
  });
}
