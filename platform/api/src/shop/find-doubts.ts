import type { Doubt } from "@poshak/admin-contracts/promises";
import { sentencesOf } from "poshak/internal/text/fill-promises";
import type { Span } from "poshak/shared/contracts/page-text";
import { readEverything } from "../documents/read-documents";
import type { Database } from "../kernel/tables";
import { doubtAbout } from "./doubt-sentence";
import { readPromises } from "./read-promises";

const MAX_DOUBTS = 20;
const MAX_QUOTED = 300;

/** Sentences in the owner's published pages, blocks and announcement that seem out of step. */
export async function findDoubts(db: Database): Promise<Doubt[]> {
  const promises = await readPromises(db);
  const documents = await readEverything(db, "published");
  const doubts = documents.flatMap(({ label: place, content }) => {
    const sentences = textsIn(content).flatMap((text) =>
      sentencesOf(text).map((one) => one.trim()),
    );
    return [...new Set(sentences)].flatMap((sentence) => {
      const reason = doubtAbout(sentence, promises);
      return reason ? { place, sentence: [...sentence].slice(0, MAX_QUOTED).join(""), reason } : [];
    });
  });
  return doubts.slice(0, MAX_DOUBTS);
}

/** The spans of a formatted paragraph are one text, so that a figure in bold stays in its sentence. */
function textsIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  if (typeof value !== "object" || value === null) return [];
  if ("hidden" in value && value.hidden === true) return [];
  return Object.entries(value).flatMap(([name, part]) =>
    name === "spans" ? (part as Span[]).map(({ text }) => text).join("") : textsIn(part),
  );
}
