import {
  DOCUMENTS_PATH,
  type DocumentFamily,
  type DocumentKind,
  draftedSchema,
  memberOf,
  seenSchema,
} from "@poshak/admin-contracts/documents";
import * as z from "zod/mini";
import type { ApiApp, ShopData } from "../kernel/context";
import { Refusal } from "../kernel/refusal";
import type { Database } from "../kernel/tables";
import type { Contents } from "./contents";
import { DRAFT, editDocuments } from "./editions";
import { readWithRevision } from "./read-documents";
import { saveDocument } from "./save-document";

/** Runs in the save's transaction, and gives what to store. It may throw a `Refusal`. */
type Prepare<Content> = (trx: Database, content: Content, key: string) => Promise<Content>;

const config = { ownerOnly: true };

/** The back office's calls that read, save and remove a document, or a family's, in the draft. */
export function documentRoutes<Content, Input>(
  app: ApiApp,
  { db }: ShopData,
  subject: DocumentKind<Content, Input> | DocumentFamily<Content, Input>,
  prepare: Prepare<Content> = async (_trx, content) => content,
): void {
  const isFamily = "family" in subject;
  const what = isFamily ? subject.family : subject.name;
  const path = `${DOCUMENTS_PATH}/${what}${isFamily ? "/:key" : ""}`;
  const body: z.ZodMiniType = subject.schema;
  const common = {
    ...(isFamily && { params: z.object({ key: subject.key }) }),
    response: { 200: draftedSchema(z.unknown()) },
  };
  const keyIn = (params: unknown): string => (params as { key?: string }).key ?? "";
  const kindOf = (key: string): DocumentKind<Content, Input> =>
    isFamily ? memberOf(subject, key) : subject;

  app.get(
    path,
    { config, schema: { ...common, summary: `The draft's ${what} document` } },
    ({ params }) => readWithRevision(db, kindOf(keyIn(params)), DRAFT),
  );

  const change = { ...common, querystring: seenSchema };
  app.put(
    path,
    { config, schema: { ...change, body, summary: `Save the draft's ${what} document` } },
    (request) =>
      editDocuments(db, async (editing) => {
        const key = keyIn(request.params);
        if (isFamily) refuseOneTooMany(editing.draft, subject, key);
        const content = await prepare(editing.trx, request.body as Content, key);
        return saveDocument(editing, kindOf(key), { content, revision: request.query.revision });
      }),
  );

  app.delete(
    path,
    { config, schema: { ...change, summary: `Remove the draft's ${what} document` } },
    ({ params, query: { revision } }) =>
      editDocuments(db, (editing) =>
        saveDocument(editing, kindOf(keyIn(params)), { content: null, revision }),
      ),
  );
}

function refuseOneTooMany(
  draft: Contents,
  { family, limit }: { family: string; limit: number },
  key: string,
): void {
  const members = [...draft.keys()].filter((name) => name.startsWith(`${family}/`));
  if (members.length < limit || draft.has(`${family}/${key}`)) return;
  throw new Refusal("too-many", `A shop can have ${limit} of these. Remove one first.`);
}
