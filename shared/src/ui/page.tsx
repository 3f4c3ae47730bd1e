import clsx from "clsx";
import type { ComponentProps, ReactElement, ReactNode } from "react";
import styles from "./page.module.css";

interface ContainerProps extends ComponentProps<"div"> {
  /** `medium` suits forms with a summary, and `text` a single column. */
  width?: "wide" | "medium" | "text";
}

/** Centres its content between the page's gutters. */
export function Container({ width = "wide", className, ...rest }: ContainerProps): ReactElement {
  return <div className={clsx(styles.container, styles[width], className)} {...rest} />;
}

/** A container with the space that a whole page needs above and below. */
export function Page({ className, ...rest }: ContainerProps): ReactElement {
  return <Container className={clsx(styles.page, className)} {...rest} />;
}

interface PageHeadingProps {
  title: string;
  /** A small label above the title. */
  eyebrow?: string;
  text?: string;
  /** `h2` heads a section. */
  as?: "h1" | "h2";
  /** The id of the heading itself. */
  id?: string;
  className?: string;
  /** Set at the far end of the title's line: a link, a count or controls. */
  children?: ReactNode;
}

export function PageHeading(props: PageHeadingProps): ReactElement {
  const { title, eyebrow, text, as: Heading = "h1", id, className, children } = props;
  return (
    <div className={clsx(styles.heading, className)}>
      <div className={styles.words}>
        {eyebrow && <p className={styles.eyebrow}>{eyebrow}</p>}
        <Heading id={id}>{title}</Heading>
        {text && <p className={styles.lead}>{text}</p>}
      </div>
      {children}
    </div>
  );
}
