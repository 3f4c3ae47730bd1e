import { advertChoicesOf } from "poshak/shared/contracts/marketing";
import { usePage } from "poshak/shared/runtime/page-context";
import type { ReactElement } from "react";
import { useMessages } from "../messages/use-messages";
import styles from "./disclosure.module.css";
import { useRecipients } from "./use-recipients";

/** What this shop sends, and to whom. It follows the settings, so it cannot go out of date. */
export function Disclosure(): ReactElement {
  const { needsYes, serverSends } = advertChoicesOf(usePage().shop);
  const { disclosure: words } = useMessages();
  const { meta, google, names } = useRecipients();
  return (
    <div className={styles.text}>
      <p>{words.purpose(names)}</p>
      <ul>
        <li>{words.activity}</li>
        <li>{words.device}</li>
        {meta && <li>{words.pixelCookies}</li>}
        {google && <li>{words.ga4Cookies}</li>}
        {meta && serverSends && <li>{words.server}</li>}
      </ul>
      <p>{words.never}</p>
      <p>{needsYes ? words.onlyAfterYes : words.untilDeclined}</p>
      <p>
        {words.choiceCookie} {serverSends && words.browserCookie}
      </p>
    </div>
  );
}
