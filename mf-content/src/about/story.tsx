import { goodsPath } from "poshak/shared/contracts/menus";
import { useScrollReveal } from "poshak/shared/hooks/use-scroll-reveal";
import { usePage } from "poshak/shared/runtime/page-context";
import { LinkButton } from "poshak/shared/ui/button";
import { Page } from "poshak/shared/ui/page";
import { PageMeta } from "poshak/shared/ui/page-meta";
import type { ReactElement } from "react";
import { useMessages } from "../messages/use-messages";
import { Poster } from "../video/poster";
import styles from "./story.module.css";

export interface StoryProps {
  headline: string;
  story: string;
  continued: string;
  points: { title: string; text: string }[];
  poster: boolean;
}

/** The About page of a shop whose owner has not written one. */
export function Story({ headline, story, continued, points, poster }: StoryProps): ReactElement {
  const { about, hero } = useMessages();
  const { shop } = usePage();
  const list = useScrollReveal<HTMLUListElement>();
  return (
    <Page>
      <PageMeta title={about.title} description={story} />
      <h1 className={styles.eyebrow}>{about.title}</h1>
      <p className={styles.headline}>{headline}</p>
      {poster && <Poster className={styles.poster} />}
      <div className={styles.story}>
        <p className={styles.mission}>{story}</p>
        <div>
          {continued && <p className={styles.text}>{continued}</p>}
          <LinkButton to={goodsPath(shop)} variant="quiet">
            {hero.action}
          </LinkButton>
        </div>
      </div>
      <ul ref={list} className={styles.values}>
        {points.map(({ title, text }) => (
          <li key={title}>
            <h2>{title}</h2>
            <p className={styles.text}>{text}</p>
          </li>
        ))}
      </ul>
    </Page>
  );
}
