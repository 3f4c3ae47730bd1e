import { fetchPanelProducts } from "poshak/shared/api/catalog";
import type { Page, ProductCard } from "poshak/shared/api/catalog-model";
import type { Locale } from "poshak/shared/contracts/locale";
import { useFetched } from "poshak/shared/hooks/use-fetched";
import { api } from "poshak/shared/runtime/api";
import { usePage } from "poshak/shared/runtime/page-context";
import { Badge } from "poshak/shared/ui/badge";
import { Button } from "poshak/shared/ui/button";
import { Picture } from "poshak/shared/ui/picture";
import { Price } from "poshak/shared/ui/price";
import { type ReactElement, type Ref, useState } from "react";
import { Link } from "react-router-dom";
import { useMessages } from "../../messages/use-messages";
import { Pending } from "./pending";
import styles from "./products-column.module.css";

const PAGE_SIZE = 24;

interface PageProps {
  categoryId: number;
  page: number;
  onFollow(): void;
}

export function fetchCards(
  locale: Locale,
  categoryId: number,
  page: number,
): Promise<Page<ProductCard>> {
  return fetchPanelProducts({ api, locale }, categoryId, { page, pageSize: PAGE_SIZE });
}

/** One page of a category as list items, followed by the way to the next. */
export function ProductCards({
  cards,
  ...props
}: PageProps & { cards: Page<ProductCard> }): ReactElement {
  const { page, onFollow } = props;
  // The button that asked for this page has gone, so the focus needs a new place.
  const focused = page > 1 ? cards.items.find(({ soldOut }) => !soldOut) : undefined;
  return (
    <>
      {cards.items.map((product) => (
        <Card
          key={product.id}
          product={product}
          ref={product === focused ? focus : undefined}
          onFollow={onFollow}
        />
      ))}
      {page * PAGE_SIZE < cards.total && <NextPage {...props} page={page + 1} />}
    </>
  );
}

function focus(link: HTMLAnchorElement | null): void {
  link?.focus();
}

function NextPage(props: PageProps): ReactElement {
  const { locale } = usePage();
  const { more } = useMessages().panel;
  const [wanted, setWanted] = useState<number>();
  const fetched = useFetched(wanted, (page) => fetchCards(locale, props.categoryId, page));
  if (fetched.value) return <ProductCards {...props} cards={fetched.value} />;
  return (
    <li className={styles.more}>
      {wanted ? (
        <Pending fetched={fetched} />
      ) : (
        <Button variant="secondary" block onClick={() => setWanted(props.page)}>
          {more}
        </Button>
      )}
    </li>
  );
}

interface CardProps {
  product: ProductCard;
  ref: Ref<HTMLAnchorElement> | undefined;
  onFollow(): void;
}

function Card({ product, ref, onFollow }: CardProps): ReactElement {
  const { outOfStock } = useMessages().panel;
  const content = (
    <>
      <Picture src={product.pictures[0]} alt="" sizes="(min-width: 768px) 200px, 40vw" />
      <span className={styles.name}>{product.name}</span>
      <Price amount={product.price} className={styles.price} />
    </>
  );
  return product.soldOut ? (
    <li className={styles.soldOut}>
      {content}
      <Badge tone="ink" className={styles.badge}>
        {outOfStock}
      </Badge>
    </li>
  ) : (
    <li>
      <Link ref={ref} to={product.path} className={styles.card} onClick={onFollow}>
        {content}
      </Link>
    </li>
  );
}
