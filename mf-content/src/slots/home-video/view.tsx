import { ArrowRight } from "lucide-react";
import { goodsPath } from "poshak/shared/contracts/menus";
import { usePage } from "poshak/shared/runtime/page-context";
import { LinkButton } from "poshak/shared/ui/button";
import { Container } from "poshak/shared/ui/page";
import type { ReactElement } from "react";
import { useMessages } from "../../messages/use-messages";
import { LoopingVideo } from "../../video/looping-video";
import { Poster } from "../../video/poster";
import styles from "./view.module.css";

export default function HomeVideo(): ReactElement {
  const { shop } = usePage();
  const { video } = shop;
  const { hero } = useMessages();
  return (
    <section>
      {(video.url || video.poster) && (
        <div className={styles.screen}>
          <Poster className={styles.picture} />
          {video.url && <LoopingVideo src={video.url} className={styles.picture} />}
        </div>
      )}
      <Container className={styles.words}>
        <div>
          <p className={styles.eyebrow}>{hero.eyebrow}</p>
          <h2 className={styles.title}>{hero.title}</h2>
        </div>
        <LinkButton to={goodsPath(shop)}>
          <span>{hero.action}</span>
          <ArrowRight size={18} />
        </LinkButton>
      </Container>
    </section>
  );
}
