import clsx from "clsx";
import type { HomeBlock } from "poshak/shared/contracts/home-block";
import { LinkButton } from "poshak/shared/ui/button";
import { Container } from "poshak/shared/ui/page";
import type { CSSProperties, ReactElement } from "react";
import { BlockPicture } from "./block-picture";
import { aspectOf } from "./picture-shape";
import styles from "./story.module.css";
import { Words } from "./words";

interface StoryProps {
  story: HomeBlock<"story">;
  leads: boolean;
}

export function Story({ story, leads }: StoryProps): ReactElement {
  const { picture, link } = story;
  const shape = { "--aspect": aspectOf(picture) ?? 1 } as CSSProperties;
  return (
    <section style={shape}>
      <Container className={clsx(styles.story, picture ? styles[story.side] : styles.plain)}>
        {picture && (
          <BlockPicture
            src={picture}
            alt={story.alt}
            sizes="(min-width: 768px) 46vw, 92vw"
            priority={leads}
            className={styles.picture}
          />
        )}
        <Words {...story} className={styles.words}>
          {link && (
            <LinkButton to={link} variant="secondary">
              {story.action}
            </LinkButton>
          )}
        </Words>
      </Container>
    </section>
  );
}
