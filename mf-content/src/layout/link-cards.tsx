import { ArrowRight, type LucideIcon } from "lucide-react";
import type { ReactElement } from "react";
import { Link } from "react-router-dom";
import styles from "./link-cards.module.css";

export interface LinkCard {
  Icon: LucideIcon;
  title: string;
  /** A card with no text is left out. */
  text: string;
  /** A path of the shop, or a `tel:` or `mailto:` address. */
  to?: string;
}

export function LinkCards({ cards }: { cards: LinkCard[] }): ReactElement {
  return (
    <ul className={styles.cards}>
      {cards
        .filter(({ text }) => text)
        .map((card) => (
          <li key={card.title}>
            <Card {...card} />
          </li>
        ))}
    </ul>
  );
}

function Card({ Icon, title, text, to }: LinkCard): ReactElement {
  const content = (
    <>
      <Icon size={22} />
      <span className={styles.words}>
        <span className={styles.title}>{title}</span> <span>{text}</span>
      </span>
    </>
  );
  if (!to) return <div className={styles.card}>{content}</div>;
  return (
    <Link to={to} className={styles.card}>
      {content}
      <ArrowRight size={18} />
    </Link>
  );
}
