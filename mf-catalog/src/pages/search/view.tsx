import { SearchX } from "lucide-react";
import { goodsPath } from "poshak/shared/contracts/menus";
import type { ViewProps } from "poshak/shared/page/loader";
import { usePage } from "poshak/shared/runtime/page-context";
import { LinkButton } from "poshak/shared/ui/button";
import { EmptyState } from "poshak/shared/ui/empty-state";
import { ErrorState } from "poshak/shared/ui/error-state";
import { Page, PageHeading } from "poshak/shared/ui/page";
import { PageMeta } from "poshak/shared/ui/page-meta";
import type { ReactElement } from "react";
import { isNarrowed } from "../../listing/list-query";
import { Listing } from "../../listing/listing";
import { Results } from "../../listing/results";
import { useMessages } from "../../messages/use-messages";
import { RecentlyViewed } from "../../saved/recently-viewed";
import { Nearest } from "../../search/nearest";
import { SearchBox } from "../../search/search-box";
import { Starters } from "../../search/starters";
import { useSearched } from "../../search/use-searched";
import type { loader } from "./loader";

export default function SearchPage({ data }: ViewProps<typeof loader>): ReactElement {
  const { text, results } = data;
  const { search } = useMessages();
  useSearched(text, results === "failed" ? undefined : results?.total);
  return (
    <Page>
      <PageMeta title={text ? search.resultsFor(text) : search.title} noindex />
      <PageHeading title={search.title} />
      <SearchBox searched={text} />
      <Outcome data={data} />
    </Page>
  );
}

function Outcome({ data: { results, starters, nearest } }: ViewProps<typeof loader>): ReactElement {
  const { search, retry } = useMessages();
  const { shop, reload } = usePage();

  if (results === null) {
    return (
      <Results>
        <Starters categories={starters} />
        <RecentlyViewed />
      </Results>
    );
  }
  if (results === "failed") {
    return (
      <Results>
        <ErrorState
          title={search.noResults}
          text={search.failedText}
          retryLabel={retry}
          onRetry={reload}
        />
      </Results>
    );
  }
  if (results.total > 0 || isNarrowed(results.query)) {
    return <Listing listing={results} order="relevance" layout="dense" />;
  }
  if (nearest.length > 0) {
    return (
      <Results>
        <Nearest tiles={nearest} />
      </Results>
    );
  }
  return (
    <Results>
      <EmptyState
        role="status"
        icon={<SearchX />}
        title={search.noResults}
        text={search.noResultsText}
      >
        <LinkButton variant="secondary" to={goodsPath(shop)}>
          {search.browse}
        </LinkButton>
      </EmptyState>
    </Results>
  );
}
