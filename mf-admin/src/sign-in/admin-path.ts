/** A link can name any place to go next, so only the back office's own pages are followed. */
export function isAdminPath(path: string): boolean {
  return /^\/admin(\/[\w-]+)*(\?|$)/.test(path);
}
