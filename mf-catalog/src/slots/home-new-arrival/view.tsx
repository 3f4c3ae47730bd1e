import { NEW_ARRIVAL_SECTION } from "poshak/shared/contracts/product-list";
import { useScrollReveal } from "poshak/shared/hooks/use-scroll-reveal";
import type { ViewProps } from "poshak/shared/page/loader";
import { LinkButton } from "poshak/shared/ui/button";
import { Container, PageHeading } from "poshak/shared/ui/page";
import { type ReactElement, useId } from "react";
import { Carousel } from "../../carousel/carousel";
import styles from "../../carousel/carousel.module.css";
import { useMessages } from "../../messages/use-messages";
import type { loader } from "./loader";

export default function NewArrival({ data }: ViewProps<typeof loader>): ReactElement | null {
  const { carousel } = useMessages();
  const titleId = useId();
  const section = useScrollReveal<HTMLElement>();
  if (data.tiles.length === 0) return null;

  return (
    <section ref={section} aria-labelledby={titleId} className={styles.section}>
      <Container>
        <PageHeading as="h2" id={titleId} title={carousel.title}>
          <LinkButton variant="quiet" to={`/home/new-arrival/${NEW_ARRIVAL_SECTION}`}>
            {carousel.seeAll}
          </LinkButton>
        </PageHeading>
        {/* Swiper reorders the slides' elements, so another list needs new ones. */}
        <Carousel key={data.tiles.map(({ id }) => id).join()} tiles={data.tiles} />
      </Container>
    </section>
  );
}
