import type { ViewProps } from "poshak/shared/page/loader";
import { Page } from "poshak/shared/ui/page";
import { PageMeta } from "poshak/shared/ui/page-meta";
import { Link, Route, Routes, useOutletContext, useParams } from "react-router-dom";
import { Layout } from "../../club/layout";
import { Looks } from "../../club/looks";
import type { loader } from "./loader";

export default function Club({ data }: ViewProps<typeof loader>) {
  const { tier } = useParams();
  return (
    <Page>
      <PageMeta title="Club" />
      <p>{`Tier ${tier}, loaded for "${data.rest}"`}</p>
      <Routes>
        <Route element={<Layout />}>
          <Route index element={<Looks />} />
          <Route path="rewards/:id" element={<Reward />} />
        </Route>
      </Routes>
    </Page>
  );
}

function Reward() {
  const { tier, id } = useParams();
  const stamps = useOutletContext<number>();
  return (
    <>
      <h2>{`Reward ${id} of ${tier}, with ${stamps} stamps`}</h2>
      <Link to="..">Back to the club</Link>
    </>
  );
}
