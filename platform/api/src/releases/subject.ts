import {
  partParamsSchema,
  RELEASES_PATH,
  releaseChangeSchema,
  releaseOutcomeSchema,
  releasesSchema,
} from "@poshak/admin-contracts/releases";
import type { Subject } from "../kernel/context";

const config = { ownerOnly: true };

const CHANGES = [
  { path: "promote", change: "promote", summary: "Make a part's canary live for everyone" },
  { path: "rollback", change: "rollBack", summary: "Undo a part's last step" },
] as const;

/** The owners' door to releases, which are kept by whatever serves the pages. */
export const releasesSubject: Subject = (app, { releases }) => {
  app.get(
    RELEASES_PATH,
    {
      config,
      schema: {
        summary: "Each part's live release and canary, with their errors and history",
        response: { 200: releasesSchema },
      },
    },
    async () => ({ parts: await releases.read() }),
  );

  for (const { path, change, summary } of CHANGES) {
    app.post(
      `${RELEASES_PATH}/:part/${path}`,
      {
        config,
        schema: {
          summary,
          params: partParamsSchema,
          body: releaseChangeSchema,
          response: { 200: releaseOutcomeSchema },
        },
      },
      ({ params, body, staff }) => releases[change]({ ...params, ...body, actor: staff.email }),
    );
  }
};
