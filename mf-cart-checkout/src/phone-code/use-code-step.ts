import { CODE_REFUSALS, type CodeAnswer } from "poshak/shared/contracts/sms-code";
import { useStore } from "poshak/shared/runtime/stored";
import { useState } from "react";
import { awaitedCode, forgetCode } from "./awaited-code";

/** What an order is first sent with. The shop decides whether it needs a code. */
export const READY_FOR_CODE: CodeAnswer = { sendCode: "once" };

export interface Refused {
  code: string | undefined;
  message: string;
}

export interface CodeStep {
  /** When the code went. Undefined while none is awaited. */
  sentAt: number | undefined;
  /** What the shop last said of it. */
  said: Refused | undefined;
  /** Call it before each try. */
  begin(): void;
  /** Says whether the refusal belongs to the step. Any other ends it. */
  hear(refused: Refused): boolean;
}

export function isAboutCode(code: string | undefined): boolean {
  return CODE_REFUSALS.some((one) => one === code);
}

export function useCodeStep(order: string): CodeStep {
  const awaited = useStore(awaitedCode);
  const [said, setSaid] = useState<Refused>();
  return {
    sentAt: awaited?.order === order ? awaited.sentAt : undefined,
    said,
    begin: () => setSaid(undefined),
    hear(refused) {
      if (refused.code === "code-sent") awaitedCode.update(() => ({ order, sentAt: Date.now() }));
      const belongs = isAboutCode(refused.code) && awaitedCode.get()?.order === order;
      if (belongs) setSaid(refused);
      else forgetCode();
      return belongs;
    },
  };
}
