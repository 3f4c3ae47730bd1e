import { useScrollReveal } from "poshak/shared/hooks/use-scroll-reveal";
import { usePage } from "poshak/shared/runtime/page-context";
import { LinkButton } from "poshak/shared/ui/button";
import { Page } from "poshak/shared/ui/page";
import { PageMeta } from "poshak/shared/ui/page-meta";
import type { ReactElement } from "react";
import { useMessages } from "../../messages/use-messages";
import { Poster } from "../../video/poster";
import styles from "./view.module.css";

export default function AboutPage(): ReactElement {
  const { about, hero } = useMessages();
  const story = about.story(usePage().shop.name);
  const values = useScrollReveal<HTMLUListElement>();
  return (
    <Page>
      <PageMeta title={about.title} description={story} />
      <h1 className={styles.eyebrow}>{about.title}</h1>
      <p className={styles.headline}>{about.headline}</p>
      <Poster className={styles.poster} />
      <div className={styles.story}>
        <p className={styles.mission}>{story}</p>
        <div>
          <p className={styles.text}>{about.storyContinued}</p>
          <LinkButton to="/men" variant="quiet">
            {hero.action}
          </LinkButton>
        </div>
      </div>
      <ul ref={values} className={styles.values}>
        {about.values.map(({ title, text }) => (
          <li key={title}>
            <h2>{title}</h2>
            <p className={styles.text}>{text}</p>
          </li>
        ))}
      </ul>
    </Page>
  );
}
