import clsx from "clsx";
import { MessageCircle, MessageCircleMore, Phone } from "lucide-react";
import { usePage } from "poshak/shared/runtime/page-context";
import type { ReactElement } from "react";
import { messengerLink, telephoneLink, whatsappLink } from "../text/contact-address";
import styles from "./contact-links.module.css";

interface ContactLinksProps {
  labels: { heading?: string; call: string; messenger: string; whatsapp: string };
  /** The first words of a WhatsApp chat, such as the product's name. */
  message?: string;
  className?: string;
}

/** The ways of reaching the shop that its owner has set; nothing when there are none. */
export function ContactLinks({
  labels,
  message,
  className,
}: ContactLinksProps): ReactElement | null {
  const { phone, messenger, whatsapp } = usePage().shop.contacts;
  const links = [
    { label: labels.call, Icon: Phone, href: phone && telephoneLink(phone) },
    {
      label: labels.messenger,
      Icon: MessageCircleMore,
      href: messenger && messengerLink(messenger),
    },
    {
      label: labels.whatsapp,
      Icon: MessageCircle,
      href: whatsapp && whatsappLink(whatsapp, message),
    },
  ].filter(({ href }) => href);
  if (links.length === 0) return null;
  return (
    <div className={clsx(styles.contacts, className)}>
      {labels.heading && <p className={styles.heading}>{labels.heading}</p>}
      {links.map(({ label, Icon, href }) => (
        <a key={label} href={href} rel="noreferrer" className={styles.link}>
          <Icon size={18} />
          <span>{label}</span>
        </a>
      ))}
    </div>
  );
}
