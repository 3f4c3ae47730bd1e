import { ChevronRight } from "lucide-react";
import type { ReactElement } from "react";
import { Link } from "react-router-dom";
import { counted } from "../kit/counted";
import styles from "./reports.module.css";

/** So many of these lack a cost or a count, and the link leads to where it is entered. */
export interface Gap {
  count: number;
  noun: string;
  lacks: string;
  to: string;
  label: string;
}

export function GapList({ gaps }: { gaps: Gap[] }): ReactElement | null {
  const open = gaps.filter(({ count }) => count > 0);
  if (open.length === 0) return null;
  return (
    <ul aria-label="What the figures lack" className={styles.gaps}>
      {open.map(({ count, noun, lacks, to, label }) => (
        <li key={to}>
          <Link to={to}>
            <span>
              {`${counted(count, `${noun} has`, `${noun}s have`)} ${lacks}. `}
              <strong>{label}</strong>
            </span>
            <ChevronRight size={18} />
          </Link>
        </li>
      ))}
    </ul>
  );
}
