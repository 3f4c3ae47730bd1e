import { releaseOutcomeSchema } from "@poshak/admin-contracts/releases";
import { isApiError, isRefusal } from "poshak/shared/api/api-error";
import { useState } from "react";
import { adminCall, failureMessage } from "../kit/admin-call";
import { newKey } from "../kit/request-keys";
import { useSaved } from "../kit/use-action";
import { useReload } from "../kit/use-reload";
import type { Change } from "./changes";

export interface Answer {
  tone: "warning" | "danger";
  text: string;
  points: string[];
  /** Sending it again would do nothing. */
  isFinal: boolean;
}

interface Sending {
  busy: boolean;
  /** What is left to read in the dialog. A plain success closes it instead. */
  answer: Answer | undefined;
  send(): Promise<void>;
}

/** Every try carries one key and the state that was confirmed, so the change is made at most once. */
export function useChange({ path, state, done }: Change, close: () => void): Sending {
  const [key] = useState(newKey);
  const [busy, setBusy] = useState(false);
  const [answer, setAnswer] = useState<Answer>();
  const saved = useSaved(close);
  const reload = useReload();

  async function send(): Promise<void> {
    setBusy(true);
    setAnswer(undefined);
    try {
      const headers = { "Idempotency-Key": key };
      const request = { method: "POST", path, headers, body: { state } } as const;
      const { warnings } = await adminCall(request, releaseOutcomeSchema);
      if (warnings.length === 0) return await saved(done);
      const text = `${done} The gate has a warning for its team:`;
      await reload(() => setAnswer({ tone: "warning", text, points: warnings, isFinal: true }));
    } catch (error) {
      const failure = answerTo(error);
      if (failure.isFinal) await reload();
      setAnswer(failure);
    } finally {
      setBusy(false);
    }
  }
  return { busy, answer, send };
}

function answerTo(error: unknown): Answer {
  const problem = isApiError(error) ? error.problem : undefined;
  const unsure = " The change may have been made. Trying again is safe: it is never made twice.";
  return {
    tone: "danger",
    text: failureMessage(error) + (isRefusal(error) ? "" : unsure),
    points: problem?.problems.map(({ message }) => message) ?? [],
    isFinal: problem?.code === "changed-meanwhile",
  };
}
