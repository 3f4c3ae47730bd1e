import { type ReactElement, useId } from "react";
import { Link } from "react-router-dom";
import { Muted } from "../kit/layout";
import styles from "./card-list.module.css";
import type { Card } from "./cards";

export function CardList({ title, cards }: { title: string; cards: Card[] }): ReactElement {
  const id = useId();
  return (
    <section aria-labelledby={id} className={styles.group}>
      <h2 id={id}>{title}</h2>
      <ul className={styles.cards}>
        {cards.map(({ icon: Icon, ...card }) => (
          <li key={card.to}>
            <Link to={card.to} className={styles.card}>
              <Icon size={22} />
              <span>
                {card.title}
                <Muted>{card.text}</Muted>
              </span>
            </Link>
          </li>
        ))}
      </ul>
    </section>
  );
}
