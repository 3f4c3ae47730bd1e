import {
  DOCUMENTS_PATH,
  type DocumentKind,
  DRAFT_PATH,
  type Draft,
  type Drafted,
  draftedSchema,
  draftSchema,
  VERSIONS_PATH,
  type Version,
  versionSchema,
} from "@poshak/admin-contracts/documents";
import * as z from "zod/mini";
import { adminCall } from "../kit/admin-call";

export function loadDraft(): Promise<Draft> {
  return adminCall({ path: DRAFT_PATH }, draftSchema);
}

/** The published one comes first. */
export function loadVersions(): Promise<Version[]> {
  return adminCall({ path: VERSIONS_PATH }, z.array(versionSchema));
}

export interface LoadedDocument<Content> {
  document: Drafted<Content>;
  draft: Draft;
}

/** What a page that edits a document loads. */
export async function loadDocument<Content, Input>(
  kind: DocumentKind<Content, Input>,
): Promise<LoadedDocument<Content>> {
  // In this order, Publish can never name a draft that is newer than the document on screen.
  const draft = await loadDraft();
  const path = `${DOCUMENTS_PATH}/${kind.name}`;
  return { draft, document: await adminCall({ path }, draftedSchema(kind.schema)) };
}
