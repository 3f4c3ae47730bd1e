import { synonymsSchema } from "poshak/shared/contracts/synonyms";
import type { Subject } from "../core/context";
import { loadSynonyms, saveSynonyms } from "./synonyms";

const PATH = "/api/v1/admin/synonyms";
const response = { 200: synonymsSchema };

export const searchSubject: Subject = (app, { db }) => {
  app.get(PATH, { schema: { summary: "The search's synonyms", response } }, () => loadSynonyms(db));

  app.put(
    PATH,
    { schema: { summary: "Replace the search's synonyms", body: synonymsSchema, response } },
    ({ body }) => saveSynonyms(db, body),
  );
};
