export interface DocumentsTables {
  /** The draft is number 0. The others are versions, and the highest is the published one. */
  editions: {
    number: number;
    /** `Contents`, as JSON. */
    contents: string;
    /** How a version differed from the one before it, as JSON. */
    changes: string;
    at: number | null;
    actor: string | null;
    restoredFrom: number | null;
  };
  /** Each text once, under its hash, for as long as an edition holds it. */
  documentTexts: { revision: string; json: string };
}
