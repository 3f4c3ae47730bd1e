export const REMOTE_ENTRY = "remoteEntry.js";
export const SHELL_ENTRY = "shell";
export const STYLES_CHUNK = "styles";

export function chunkName(exposedName: string): string {
  return exposedName.replaceAll("/", "-");
}
