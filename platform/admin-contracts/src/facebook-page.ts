const PAGE = /^[\w.-]{1,100}$/;
const LINK = /^(?:https?:\/\/)?(?:\w+\.)?(?:m\.me|(?:facebook|fb|messenger)\.com)\/(.*)$/i;

/** The paths that name a page, in the order to try them. */
const PAGE_PATHS = [
  /^profile\.php\?(?:.*&)?id=(\d+)/,
  /^(?:people|pages)\/(?:[^/?#]+\/)+(\d+)(?:[/?#]|$)/,
  /^(?:p\/|pages\/category\/[^/]+\/)?[^/?#]*-(\d{10,})(?:[/?#]|$)/,
  /^(?:pg\/|(?:messages\/)?t\/)?([\w.-]+)(?:[/?#]|$)/,
];

/** Facebook's own paths. What follows them, such as a share code, does not tell the page. */
const NOT_A_PAGE =
  /^(share|sharer|people|p|pg|t|j|pages|groups|events|marketplace|watch|reels?|photos?|videos?|stories|messages|login|me|profile|.*\.php)$/i;

/** The user name or id in a link to a page. Any other text comes back as it is. */
export function facebookPageIn(typed: string): string {
  const path = LINK.exec(typed)?.[1];
  if (path === undefined) return typed.replace(/^@/, "");
  return PAGE_PATHS.map((pattern) => pattern.exec(path)?.[1]).find(Boolean) ?? typed;
}

export function isFacebookPage(name: string): boolean {
  return PAGE.test(name) && !NOT_A_PAGE.test(name) && !LINK.test(`${name}/`);
}
