import { DRAFT_VIEW, PREVIEW_PATH } from "@poshak/admin-contracts/documents";
import { DRAFT } from "../documents/editions";
import type { Subject } from "../kernel/context";
import { notFound, Refusal } from "../kernel/refusal";
import { hashToken } from "../kernel/tokens";
import { findByTokenHash, SESSION_COOKIE } from "../staff/sessions";

/**
 * Sets every request's `edition`. A pass is held in the name of a session, so it ends when the
 * owner signs out or stops being one.
 */
export const showEditions: Subject = (app, context) => {
  app.decorateRequest("edition", "published");
  app.addHook("onRequest", async (request, reply) => {
    const framed = context.frames.askedBy(request);
    if (!framed) return;
    reply.header("cache-control", "no-store");
    const staff = framed.holder ? await findByTokenHash(context, framed.holder) : undefined;
    if (staff?.role !== "owner") {
      const message = "This preview has ended. Open it again from the back office.";
      throw new Refusal("preview-ended", message, { status: 410 });
    }
    request.edition = editionIn(framed.view);
  });
};

export const previewRoute: Subject = (app, { frames }) => {
  app.post(
    PREVIEW_PATH,
    {
      config: { ownerOnly: true, answersRepeats: true },
      schema: { summary: "Let this browser preview the draft and earlier versions" },
    },
    async ({ cookies }, reply) => {
      frames.admit(reply, hashToken(cookies[SESSION_COOKIE] ?? ""));
      return reply.code(204).send();
    },
  );
};

function editionIn(view: string): number {
  if (view === DRAFT_VIEW) return DRAFT;
  if (!/^[1-9]\d{0,8}$/.test(view)) throw notFound("This version");
  return Number(view);
}
