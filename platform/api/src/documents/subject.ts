import {
  DRAFT_PATH,
  type Draft,
  discardSchema,
  draftSchema,
  seenSchema,
  VERSIONS_PATH,
  versionSchema,
} from "@poshak/admin-contracts/documents";
import * as z from "zod/mini";
import type { Subject } from "../kernel/context";
import { idParams } from "../kernel/id-params";
import { type Editing, editDocuments, readEdition } from "./editions";
import { discardDraft, publishDraft, readDraft, restoreVersion } from "./publishing";
import { readVersions } from "./read-versions";

const config = { ownerOnly: true };
const response = { 200: draftSchema };

export const documentsSubject: Subject = (app, { db, now, announce }) => {
  const edit = (change: (editing: Editing) => Promise<void>): Promise<Draft> =>
    editDocuments(db, async (editing) => {
      const { number: previous } = await readEdition(editing.trx, "published");
      await change(editing);
      if ((await readEdition(editing.trx, "published")).number !== previous) {
        await announce(editing.trx, "version-published", { previous, at: now() });
      }
      return readDraft(editing.trx);
    });

  app.get(
    DRAFT_PATH,
    { config, schema: { summary: "How the draft differs from the published shop", response } },
    () => readDraft(db),
  );

  app.post(
    `${DRAFT_PATH}/publish`,
    { config, schema: { summary: "Publish the whole draft", body: seenSchema, response } },
    ({ body, staff }) =>
      edit((editing) => publishDraft(editing, body.revision, { actor: staff.email, at: now() })),
  );

  app.post(
    `${DRAFT_PATH}/discard`,
    { config, schema: { summary: "Discard unpublished changes", body: discardSchema, response } },
    ({ body }) => edit((editing) => discardDraft(editing, body.revision, body.name)),
  );

  app.get(
    VERSIONS_PATH,
    {
      config,
      schema: {
        summary: "The published version, and then the earlier ones",
        response: { 200: z.array(versionSchema) },
      },
    },
    () => readVersions(db),
  );

  app.post(
    `${VERSIONS_PATH}/:id/restore`,
    {
      config,
      schema: {
        summary: "Publish an earlier version in place of the one whose revision is sent",
        params: idParams,
        body: seenSchema,
        response,
      },
    },
    ({ params, body, staff }) => {
      const version = { number: params.id, seen: body.revision };
      return edit((editing) => restoreVersion(editing, version, { actor: staff.email, at: now() }));
    },
  );
};
