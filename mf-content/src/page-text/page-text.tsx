import clsx from "clsx";
import type { ShownText } from "poshak/shared/api/own-page";
import type { Cell, List, PagePicture, TextBlock } from "poshak/shared/contracts/page-text";
import { photoSrcSet } from "poshak/shared/contracts/photos";
import type { ReactElement } from "react";
import styles from "./page-text.module.css";
import { Spans } from "./spans";

const PICTURE_SIZES = "(min-width: 768px) 44rem, 100vw";
/** A picture among so few first blocks is on the first screen. */
const FIRST_SCREEN = 3;

interface PageTextProps {
  text: ShownText;
  className?: string | undefined;
}

export function PageText({ text, className }: PageTextProps): ReactElement {
  return (
    <article lang={text.language} className={clsx(styles.text, className)}>
      {text.blocks.map(renderBlock)}
    </article>
  );
}

function renderBlock(block: TextBlock, position: number, all: TextBlock[]): ReactElement {
  switch (block.kind) {
    case "heading": {
      // No level is skipped on the way down from the page's title.
      const isUnder = all.findIndex(({ kind }) => kind === "heading") < position;
      const Heading = block.minor && isUnder ? "h3" : "h2";
      return (
        <Heading key={position} className={block.minor && styles.minor}>
          <Spans spans={block.spans} />
        </Heading>
      );
    }
    case "list":
      return <Items key={position} {...block} />;
    case "table":
      return (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard scrolls a wide table
        <div key={position} tabIndex={0} className={styles.table}>
          <table>
            <tbody>{block.rows.map(renderRow)}</tbody>
          </table>
        </div>
      );
    case "picture":
      return <TextPicture key={position} {...block} early={position < FIRST_SCREEN} />;
    case "rule":
      return <hr key={position} />;
    default: {
      const Element = block.kind === "quote" ? "blockquote" : "p";
      return (
        <Element key={position}>
          <Spans spans={block.spans} />
        </Element>
      );
    }
  }
}

function Items({ start, items }: List): ReactElement {
  const drawn = items.map(renderItem);
  return start ? <ol start={start}>{drawn}</ol> : <ul>{drawn}</ul>;
}

function renderItem({ spans, list }: List["items"][number], position: number): ReactElement {
  return (
    <li key={position}>
      <Spans spans={spans} />
      {list && <Items {...list} />}
    </li>
  );
}

function renderRow(cells: Cell[], position: number): ReactElement {
  return <tr key={position}>{cells.map(renderCell)}</tr>;
}

function renderCell({ spans, header, columns, rows }: Cell, position: number): ReactElement {
  const Element = header && spans.length > 0 ? "th" : "td";
  return (
    <Element key={position} colSpan={columns} rowSpan={rows}>
      <Spans spans={spans} />
    </Element>
  );
}

function TextPicture(props: PagePicture & { early: boolean }): ReactElement {
  const { url, alt, width, height, early } = props;
  return (
    <picture className={styles.picture}>
      <source type="image/avif" sizes={PICTURE_SIZES} srcSet={photoSrcSet(url, "avif")} />
      <img
        alt={alt}
        width={width}
        height={height}
        loading={early ? "eager" : "lazy"}
        sizes={PICTURE_SIZES}
        srcSet={photoSrcSet(url, "webp")}
        src={url}
      />
    </picture>
  );
}
