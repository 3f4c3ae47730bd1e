import { Star } from "lucide-react";
import { REVIEWS_PER_PAGE } from "poshak/shared/contracts/review-limits";
import type { ViewProps } from "poshak/shared/page/loader";
import { EmptyState } from "poshak/shared/ui/empty-state";
import type { ReactElement } from "react";
import { AdminPage } from "../../frame/admin-page";
import { Filters, FilterTabs, SearchBox } from "../../kit/filters";
import { Pager } from "../../kit/pager";
import { ReviewCard } from "../../reviews/review-card";
import type { loader } from "./loader";

const TABS = [
  { value: "", label: "All" },
  { value: "shown", label: "Shown" },
  { value: "hidden", label: "Hidden" },
];

export default function ReviewsPage({ data }: ViewProps<typeof loader>): ReactElement {
  const { staff, items, total } = data;
  return (
    <AdminPage staff={staff} title="Reviews" text="Hide abuse, and leave honest criticism." narrow>
      <Filters>
        <SearchBox label="Product, name or words" />
      </Filters>
      <FilterTabs label="Show" name="show" options={TABS} />
      {items.map((review) => (
        <ReviewCard key={review.id} review={review} />
      ))}
      {items.length === 0 && (
        <EmptyState
          icon={<Star />}
          title="No reviews here"
          text="Buyers get a link for writing one when you mark their order delivered."
        />
      )}
      <Pager total={total} pageSize={REVIEWS_PER_PAGE.backOffice} />
    </AdminPage>
  );
}
