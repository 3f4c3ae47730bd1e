import { Page, PageHeading } from "poshak/shared/ui/page";
import { PageMeta } from "poshak/shared/ui/page-meta";
import { Link } from "react-router-dom";

export default function Rules() {
  return (
    <Page>
      <PageMeta title="Rules" />
      <PageHeading title="Rules" />
      <Link to="/club/gold">Join</Link>
    </Page>
  );
}
