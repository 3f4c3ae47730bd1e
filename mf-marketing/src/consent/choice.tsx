import { advertChoicesOf, allowsSending } from "poshak/shared/contracts/marketing";
import { useHydrated } from "poshak/shared/hooks/use-hydrated";
import { usePage } from "poshak/shared/runtime/page-context";
import { buttonClass } from "poshak/shared/ui/button";
import type { ReactElement } from "react";
import { useMessages } from "../messages/use-messages";
import { useAnswer } from "./answer";
import { AnswerButton } from "./answer-button";
import styles from "./choice.module.css";

/** Both buttons always show, since the server's page cannot know this shopper's answer. */
export function Choice(): ReactElement {
  const { choice, allow, decline } = useMessages();
  const isOn = allowsSending(advertChoicesOf(usePage().shop), useAnswer());
  const state = isOn ? choice.on : choice.off;
  const look = buttonClass({ variant: "secondary", size: "small" });
  return (
    <div className={styles.choice}>
      <p role="status">{useHydrated() ? state : choice.unknown}</p>
      <AnswerButton answer="no" className={look}>
        {decline}
      </AnswerButton>
      <AnswerButton answer="yes" className={look}>
        {allow}
      </AnswerButton>
    </div>
  );
}
