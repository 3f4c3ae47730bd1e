import { synonymsSchema } from "@poshak/admin-contracts/synonyms";
import type { Subject } from "../../kernel/context";
import { loadSynonyms, saveSynonyms } from "./synonyms";

const PATH = "/api/v1/admin/synonyms";
const response = { 200: synonymsSchema };

export const synonymRoutes: Subject = (app, { db }) => {
  app.get(PATH, { schema: { summary: "The search's synonyms", response } }, () => loadSynonyms(db));

  app.put(
    PATH,
    { schema: { summary: "Replace the search's synonyms", body: synonymsSchema, response } },
    ({ body }) => saveSynonyms(db, body),
  );
};
