import type { FastifyReply } from "fastify";
import { LEAVE_PREVIEW_PATH } from "poshak/shared/contracts/release-path";

interface Notice {
  status: number;
  title: string;
  /** Markup. */
  body: string;
}

export const UNAVAILABLE: Notice = {
  status: 503,
  title: "Something went wrong!",
  body: `<p>Please try again in a moment.</p>
<p lang="bn">একটু পরে আবার চেষ্টা করুন।</p>
<p><a href="">Retry</a></p>`,
};

export const PREVIEW_ENDED: Notice = {
  status: 410,
  title: "This preview is not available",
  body: `<p>Its link has expired or is incomplete. Ask for a new one.</p>
<p><a href="${LEAVE_PREVIEW_PATH}">Go to the live shop</a></p>`,
};

/** A page that needs no release, for when none can render. */
export function sendNotice(reply: FastifyReply, { status, title, body }: Notice): FastifyReply {
  return reply
    .code(status)
    .type("text/html; charset=utf-8")
    .header("cache-control", "private, no-store")
    .header("content-security-policy", "default-src 'none'; style-src 'unsafe-inline'")
    .send(`<!doctype html>
<html lang="en">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<style>
main { max-width: 30rem; margin: 20vh auto; padding: 1rem; font: 1rem/1.5 system-ui, sans-serif; text-align: center }
a { display: inline-block; padding: .75rem 1.5rem; background: #111; color: #fff; text-decoration: none }
</style>
<main><h1>${title}</h1>${body}</main>
</html>`);
}
