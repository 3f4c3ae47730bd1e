import { Heart } from "lucide-react";
import { goodsPath } from "poshak/shared/contracts/menus";
import { useHydrated } from "poshak/shared/hooks/use-hydrated";
import { usePage } from "poshak/shared/runtime/page-context";
import { useStore } from "poshak/shared/runtime/stored";
import { LinkButton } from "poshak/shared/ui/button";
import { EmptyState } from "poshak/shared/ui/empty-state";
import { ErrorState } from "poshak/shared/ui/error-state";
import { Page, PageHeading } from "poshak/shared/ui/page";
import { PageMeta } from "poshak/shared/ui/page-meta";
import { Spinner } from "poshak/shared/ui/spinner";
import { VisuallyHidden } from "poshak/shared/ui/visually-hidden";
import type { ReactElement } from "react";
import { Trail } from "../../listing/trail";
import { useMessages } from "../../messages/use-messages";
import { wishlist } from "../../saved/saved-products";
import { useSavedTiles } from "../../saved/use-saved-tiles";
import { TileGrid } from "../../tiles/tile-grid";

export default function WishlistPage(): ReactElement {
  const { wishlist: words } = useMessages();
  return (
    <Page>
      <PageMeta title={words.title} noindex />
      <Trail crumbs={[{ label: words.title }]} />
      <PageHeading title={words.title} text={words.text} />
      <WishedProducts />
    </Page>
  );
}

function WishedProducts(): ReactElement {
  const messages = useMessages();
  const { wishlist: words, search } = messages;
  const { tiles, status, retry } = useSavedTiles(useStore(wishlist));
  // The server cannot know the list, and must not call it empty.
  const isLive = useHydrated();
  const { shop } = usePage();

  if (status === "failed") {
    return (
      <ErrorState
        title={messages.failed}
        text={search.failedText}
        retryLabel={messages.retry}
        onRetry={retry}
      />
    );
  }
  if (tiles.length > 0) {
    return (
      <section aria-label={messages.listing.products}>
        <VisuallyHidden>
          <h2>{messages.listing.products}</h2>
        </VisuallyHidden>
        <TileGrid tiles={tiles} />
      </section>
    );
  }
  if (!isLive || status === "loading") return <Spinner label={messages.loading} />;
  return (
    <EmptyState icon={<Heart />} title={words.empty} text={words.emptyText}>
      <LinkButton to={goodsPath(shop)}>{search.browse}</LinkButton>
    </EmptyState>
  );
}
