import clsx from "clsx";
import { LinkButton } from "poshak/shared/ui/button";
import { Container, PageHeading } from "poshak/shared/ui/page";
import { type CSSProperties, type ReactElement, useId } from "react";
import styles from "./shelf.module.css";

interface ShelfProps {
  block: { title: string; eyebrow?: string; link?: string; action?: string };
  /** On a phone they stand in one row that is swiped. */
  swipes: boolean;
  className?: string | undefined;
  /** Its `li` elements. */
  children: ReactElement[];
}

/** A block's heading, and its items in as many columns as leave the fewest over. */
export function Shelf({ block, swipes, className, children }: ShelfProps): ReactElement {
  const { title, eyebrow = "", link, action } = block;
  const id = useId();
  const columns = { "--columns": columnsFor(children.length) } as CSSProperties;
  return (
    <section className={clsx(styles.shelf, className)}>
      <Container>
        <PageHeading as="h2" {...{ id, title, eyebrow }} className={styles.heading ?? ""}>
          {link && (
            <LinkButton variant="quiet" to={link} aria-describedby={id}>
              {action}
            </LinkButton>
          )}
        </PageHeading>
        <ul className={clsx(styles.items, swipes && styles.swipes)} style={columns}>
          {children}
        </ul>
      </Container>
    </section>
  );
}

function columnsFor(count: number): number {
  return [4, 3, 5].find((columns) => count % columns === 0) ?? (count < 3 ? 3 : 4);
}

/** How wide the picture of one of this many items is shown. */
export function pictureSizes(count: number, swipes: boolean): string {
  return `(min-width: 768px) ${Math.round(92 / columnsFor(count))}vw, ${swipes ? 58 : 46}vw`;
}
