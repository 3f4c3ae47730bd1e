import { newRequestKey } from "poshak/shared/forms/request-key";
import { useState } from "react";
import { refusalOf } from "./calls";
import { useWords } from "./use-words";

export interface Sending {
  busy: boolean;
  /** Why the last try failed, in the shopper's language. */
  problem: string | undefined;
  forget(): void;
  /** Every try has the same key. Gives the code of a refusal, and never rejects. */
  send(work: (key: string) => Promise<unknown>): Promise<string | undefined>;
}

export function useSending(): Sending {
  const { refusals, unanswered, refused } = useWords();
  const [key] = useState(newRequestKey);
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState<string>();

  async function send(work: (key: string) => Promise<unknown>): Promise<string | undefined> {
    setBusy(true);
    setProblem(undefined);
    try {
      await work(key);
      return undefined;
    } catch (error) {
      const code = refusalOf(error);
      const known = Object.entries(refusals).find(([name]) => name === code)?.[1];
      setProblem(code ? (known ?? refused) : unanswered);
      return code;
    } finally {
      setBusy(false);
    }
  }
  return { busy, problem, send, forget: () => setProblem(undefined) };
}
