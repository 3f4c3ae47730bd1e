import type { LucideIcon } from "lucide-react";
import type { ReactElement } from "react";
import styles from "./points.module.css";

interface Point {
  Icon: LucideIcon;
  title: string;
  text: string;
}

export function Points({ points }: { points: Point[] }): ReactElement {
  return (
    <ul className={styles.points} data-count={points.length}>
      {points.map(({ Icon, title, text }) => (
        <li key={title + text} className={styles.point}>
          <Icon size={28} />
          <div>
            {title && <h3>{title}</h3>}
            {text && <p>{text}</p>}
          </div>
        </li>
      ))}
    </ul>
  );
}
