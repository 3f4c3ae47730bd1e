import type { Product } from "poshak/shared/api/catalog-model";
import type { Review, ReviewPage } from "poshak/shared/contracts/reviews";
import { usePage } from "poshak/shared/runtime/page-context";
import { formatDate } from "poshak/shared/text/date";
import { formatNumber } from "poshak/shared/text/number";
import { Button, LinkButton } from "poshak/shared/ui/button";
import { Rating } from "poshak/shared/ui/rating";
import { type ReactElement, useRef } from "react";
import { useSearchParams } from "react-router-dom";
import { useMessages } from "../messages/use-messages";
import type { LoadedReviews } from "./load-reviews";
import styles from "./reviews.module.css";
import { REVIEWS_PARAMETER } from "./reviews-parameter";

interface ReviewsProps {
  rating: Product["rating"];
  reviews: LoadedReviews;
}

export function Reviews({ rating, reviews }: ReviewsProps): ReactElement | null {
  const { reviews: words, tile, retry } = useMessages();
  const { locale, reload } = usePage();
  const section = useRef<HTMLElement>(null);
  if (!rating || !reviews) return null;

  /** The link that was pressed may be gone from the next page, so focus cannot stay on it. */
  function returnToTop(): void {
    section.current?.focus({ preventScroll: true });
    section.current?.scrollIntoView();
  }

  return (
    <section ref={section} tabIndex={-1} aria-label={words.title} className={styles.reviews}>
      <div className={styles.summary}>
        <h2>{words.title}</h2>
        <p className={styles.average}>
          <span aria-hidden>{formatNumber(rating.average, locale, 1)}</span>
          <Rating value={rating.average} count={rating.count} label={tile.rated(rating.average)} />
        </p>
        <p className={styles.note}>{words.source}</p>
      </div>
      {reviews === "failed" ? (
        <p className={styles.foot}>
          <span>{words.failed}</span>
          <Button variant="secondary" size="small" onClick={reload}>
            {retry}
          </Button>
        </p>
      ) : (
        <div>
          {reviews.items.map((review) => (
            <OneReview key={review.id} review={review} />
          ))}
          {reviews.pageCount > 1 && <ReviewPager reviews={reviews} onTurn={returnToTop} />}
        </div>
      )}
    </section>
  );
}

function OneReview({ review }: { review: Review }): ReactElement {
  const { reviews: words, tile } = useMessages();
  const date = formatDate(review.writtenAt, usePage().locale);
  return (
    <article className={styles.review}>
      <Rating value={review.rating} label={tile.rated(review.rating)} />
      {review.text && <p className={styles.text}>{review.text}</p>}
      <p className={styles.note}>
        <bdi>{review.name || words.buyer}</bdi>
        <span>{` · ${date}`}</span>
      </p>
    </article>
  );
}

function ReviewPager({ reviews, onTurn }: { reviews: ReviewPage; onTurn(): void }): ReactElement {
  const { page, pageCount } = reviews;
  const words = useMessages().reviews;
  const [query] = useSearchParams();

  function link(to: number, label: string): ReactElement {
    const next = new URLSearchParams(query);
    next.set(REVIEWS_PARAMETER, String(to));
    return (
      <LinkButton variant="secondary" size="small" to={`?${next}`} replace onClick={onTurn}>
        {label}
      </LinkButton>
    );
  }
  return (
    <nav aria-label={words.pages} className={styles.foot}>
      <span role="status">{words.page(page, pageCount)}</span>
      {page > 1 && link(page - 1, words.newer)}
      {page < pageCount && link(page + 1, words.older)}
    </nav>
  );
}
