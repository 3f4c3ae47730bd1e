import { Mail, MapPin, Phone } from "lucide-react";
import type { Message } from "poshak/shared/api/messages";
import { api } from "poshak/shared/runtime/api";
import { usePage } from "poshak/shared/runtime/page-context";
import { telephoneLink } from "poshak/shared/text/contact-address";
import { PageMeta } from "poshak/shared/ui/page-meta";
import type { ReactElement } from "react";
import { LinkCards } from "../../layout/link-cards";
import { SplitPage } from "../../layout/split-page";
import { MessageForm } from "../../message-form/message-form";
import { useMessages } from "../../messages/use-messages";

export default function ContactPage(): ReactElement {
  const { shop, locale } = usePage();
  const { contact, form } = useMessages();
  const { phone, email, address } = shop.contacts;
  const cards = [
    { Icon: Phone, title: contact.phone, text: phone, to: telephoneLink(phone) },
    { Icon: Mail, title: contact.email, text: email, to: `mailto:${email}` },
    { Icon: MapPin, title: contact.address, text: address },
  ];

  async function send(message: Message, key: string): Promise<string | undefined> {
    const { sendContactMessage } = await import("poshak/shared/api/messages");
    const { accepted } = await sendContactMessage(api, message, locale, key);
    return accepted ? undefined : form.failed;
  }

  return (
    <SplitPage title={contact.title} text={contact.text} aside={<LinkCards cards={cards} />}>
      <PageMeta title={contact.title} description={contact.text} />
      <MessageForm kind="contact" send={send} />
    </SplitPage>
  );
}
