import type { FastifyReply } from "fastify";
import { LEAVE_PREVIEW_PATH } from "poshak/internal/federation/release-path";
import type { RenderResult } from "poshak/internal/federation/render";

interface Notice {
  status: number;
  title: string;
  /** Markup. */
  body: string;
}

const POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src 'self' https: data:";

/** The default look's tokens, which another look overrides. A busy shop sends no fonts. */
const STYLES = `
:root { --color-ground: #faf7f2; --color-ink: #1d1a17; --color-action: #1d1a17; --color-on-action: #faf7f2;
  --font-display: serif; --radius-button: 2px; background: var(--color-ground); color: var(--color-ink) }
main { max-width: 30rem; margin: 20vh auto; padding: 1rem; font: 1rem/1.5 system-ui, sans-serif; text-align: center }
h1 { font: 2rem/1.2 var(--font-display) }
a { display: inline-block; padding: .75rem 1.5rem; border-radius: var(--radius-button);
  background: var(--color-action); color: var(--color-on-action); text-decoration: none }
`;

export const RETRY_AFTER = { "retry-after": "5" };

export const UNAVAILABLE: Notice = {
  status: 503,
  title: "Something went wrong!",
  body: `<p>Please try again in a moment.</p>
<p lang="bn">একটু পরে আবার চেষ্টা করুন।</p>
<p><a href="">Retry</a></p>`,
};

export const CROWDED: Notice = {
  status: 503,
  title: "The shop is very busy",
  body: `<p>Please try again in a moment.</p>
<p lang="bn">দোকানে এখন অনেক ভিড়। একটু পরে আবার চেষ্টা করুন।</p>
<p><a href="">Retry · <span lang="bn">আবার চেষ্টা করুন</span></a></p>`,
};

export const PREVIEW_ENDED: Notice = {
  status: 410,
  title: "This preview is not available",
  body: `<p>Its link has expired or is incomplete. Ask for a new one.</p>
<p><a href="${LEAVE_PREVIEW_PATH}">Go to the live shop</a></p>`,
};

export const FRAME_ENDED: Notice = {
  status: 410,
  title: "This preview has ended",
  body: "<p>Open it again from the back office.</p>",
};

/** Pages that need no release, for when none can render. */
export class Notices {
  #lookHead = "";

  /** They take the look of the page that shoppers were last rendered. */
  dressAs({ lookHead }: RenderResult): void {
    this.#lookHead = lookHead ?? this.#lookHead;
  }

  send(reply: FastifyReply, { status, title, body }: Notice): FastifyReply {
    return reply
      .code(status)
      .type("text/html; charset=utf-8")
      .header("cache-control", "private, no-store")
      .header("content-security-policy", POLICY)
      .send(`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<style>${STYLES}</style>${this.#lookHead}
<main><h1>${title}</h1>${body}</main>
</html>`);
  }
}
