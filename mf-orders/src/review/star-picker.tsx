import { Star } from "lucide-react";
import { STARS } from "poshak/shared/contracts/review-limits";
import { RadioGroup } from "poshak/shared/ui/choice";
import type { ReactElement } from "react";
import { useMessages } from "../messages/use-messages";
import styles from "./star-picker.module.css";

interface StarPickerProps {
  /** Empty until a star is chosen. */
  value: string;
  onChange(value: string): void;
  error: string | undefined;
}

/** Radio buttons named `rating`. CSS fills the stars, so they answer a tap before hydration. */
export function StarPicker({ value, onChange, error }: StarPickerProps): ReactElement {
  const t = useMessages().review;
  return (
    <RadioGroup legend={t.rating} error={error}>
      <div className={styles.stars}>
        {STARS.map((stars) => (
          <input
            key={stars}
            type="radio"
            name="rating"
            value={stars}
            aria-label={t.stars(stars)}
            checked={`${stars}` === value}
            onChange={({ target }) => onChange(target.value)}
            style={{ gridColumn: stars }}
          />
        ))}
        {STARS.map((stars) => (
          <Star key={stars} size={30} strokeWidth={1.25} style={{ gridColumn: stars }} />
        ))}
      </div>
    </RadioGroup>
  );
}
