import { advertChoicesOf } from "poshak/shared/contracts/marketing";
import { usePage } from "poshak/shared/runtime/page-context";
import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import { useAnswer } from "../../consent/answer";
import { AnswerButton } from "../../consent/answer-button";
import { useRecipients } from "../../consent/use-recipients";
import { useMessages } from "../../messages/use-messages";
import styles from "./view.module.css";

/** In the page's flow and in the server's HTML, so that it covers nothing and moves nothing. */
export default function Notice(): ReactNode {
  const { needsYes } = advertChoicesOf(usePage().shop);
  const { notice, allow, decline } = useMessages();
  const { names } = useRecipients();
  if (useAnswer()) return null;
  return (
    <div className={styles.notice}>
      <div className={styles.words}>
        <p>
          <span>{needsYes ? notice.asks(names) : notice.tells(names)}</span>{" "}
          <Link to="/advert-choices">{notice.details}</Link>
        </p>
      </div>
      <AnswerButton answer="no" className={styles.answer}>
        {decline}
      </AnswerButton>
      <AnswerButton answer="yes" className={styles.answer}>
        {needsYes ? allow : notice.ok}
      </AnswerButton>
    </div>
  );
}
