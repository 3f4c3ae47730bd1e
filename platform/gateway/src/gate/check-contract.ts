import { type Manifest, SHELL } from "poshak/internal/federation/release";
import type { ReleaseSet } from "../release";

/** The shell must provide the contract version and every shared export that a remote uses. */
export function contractFaults(set: ReleaseSet): string[] {
  const shell = set.find(SHELL)?.manifest;
  if (!shell) return ["The shop would have no shell. Deploy another shell in its place."];
  return set.releases
    .filter(({ manifest }) => manifest !== shell)
    .flatMap(({ manifest }) => [
      ...versionFaults(manifest, shell),
      ...exportFaults(manifest, shell),
    ]);
}

function versionFaults({ name, contract }: Manifest, shell: Manifest): string[] {
  if (contract >= 1 && contract <= shell.contract) return [];
  return [
    `${name} needs contract version ${contract}, and the shell provides ${shell.contract}. Deploy a shell that provides it, first or together.`,
  ];
}

function exportFaults({ name, shared }: Manifest, shell: Manifest): string[] {
  const way = `Deploy a shell that does, first or together, or a build of ${name} that does without.`;
  const provided = new Map(Object.entries(shell.shared));
  return Object.entries(shared).flatMap(([module, used]) => {
    const offered = provided.get(module);
    if (!offered) return `${name} uses "${module}", which the shell does not provide. ${way}`;
    const missing = used.filter((one) => !offered.includes(one));
    if (missing.length === 0) return [];
    return `${name} uses ${missing.join(", ")} from "${module}", which the shell does not provide. ${way}`;
  });
}
