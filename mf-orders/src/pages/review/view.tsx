import { Star } from "lucide-react";
import type { ViewProps } from "poshak/shared/page/loader";
import { LinkButton } from "poshak/shared/ui/button";
import { EmptyState } from "poshak/shared/ui/empty-state";
import { Page, PageHeading } from "poshak/shared/ui/page";
import { PageMeta } from "poshak/shared/ui/page-meta";
import type { ReactElement } from "react";
import { useMessages } from "../../messages/use-messages";
import { ReviewForm } from "../../review/review-form";
import type { loader } from "./loader";

export default function ReviewPage({ data }: ViewProps<typeof loader>): ReactElement {
  const { token, purchases } = data;
  const { review: t, home } = useMessages();
  return (
    <Page width="text">
      <PageMeta title={t.title} noindex />
      {purchases?.length ? (
        <PageHeading title={t.title} text={t.lead} />
      ) : (
        <EmptyState heading="h1" icon={<Star />} {...(purchases ? t.nothingLeft : t.unknownLink)}>
          <LinkButton to="/">{home}</LinkButton>
        </EmptyState>
      )}
      {purchases?.map((purchase) => (
        <ReviewForm key={purchase.productId} token={token} purchase={purchase} />
      ))}
    </Page>
  );
}
