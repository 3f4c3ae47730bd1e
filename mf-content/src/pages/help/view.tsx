import { PackageSearch, RotateCcw, Truck } from "lucide-react";
import type { Message } from "poshak/shared/api/messages";
import type { ViewProps } from "poshak/shared/page/loader";
import { api } from "poshak/shared/runtime/api";
import { usePage } from "poshak/shared/runtime/page-context";
import { ContactLinks } from "poshak/shared/ui/contact-links";
import { PageMeta } from "poshak/shared/ui/page-meta";
import type { ReactElement } from "react";
import { LinkCards } from "../../layout/link-cards";
import { SplitPage } from "../../layout/split-page";
import { MessageForm } from "../../message-form/message-form";
import { useMessages } from "../../messages/use-messages";
import { PageText } from "../../page-text/page-text";
import type { loader } from "./loader";
import styles from "./view.module.css";

export default function HelpPage({ data: { text } }: ViewProps<typeof loader>): ReactElement {
  const { locale } = usePage();
  const { help, form } = useMessages();
  const cards = [
    { ...help.tracking, Icon: PackageSearch, to: "/order-tracking" },
    { ...help.returns, Icon: RotateCcw, to: "/return-refund" },
    { ...help.terms, Icon: Truck, to: "/terms-and-conditions" },
  ];

  async function send(message: Message, key: string): Promise<string | undefined> {
    const { sendHelpRequest } = await import("poshak/shared/api/messages");
    const { accepted, reason } = await sendHelpRequest(api, message, locale, key);
    return accepted ? undefined : (reason ?? form.failed);
  }

  const aside = (
    <>
      <LinkCards cards={cards} />
      <ContactLinks labels={help.contactLinks} className={styles.contacts} />
    </>
  );
  return (
    <SplitPage title={help.title} text={help.text} aside={aside}>
      <PageMeta title={help.title} description={text?.description ?? help.text} />
      {text && <PageText text={text} className={styles.own} />}
      <MessageForm kind="help" send={send} />
    </SplitPage>
  );
}
