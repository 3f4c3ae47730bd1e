import type { ViewProps } from "poshak/shared/page/loader";
import { Notice } from "poshak/shared/ui/notice";
import type { ReactElement } from "react";
import { AdminPage } from "../../frame/admin-page";
import { FilterTabs } from "../../kit/filters";
import { PeriodPicker } from "../../reports/period-picker";
import { ProfitReport } from "../../reports/profit-report";
import { RefusalsReport } from "../../reports/refusals-report";
import { StockReport } from "../../reports/stock-report";
import type { loader } from "./loader";

const TABS = [
  { value: "", label: "Profit" },
  { value: "refusals", label: "Refusals" },
  { value: "stock", label: "Stock" },
];

export default function ReportsPage({ data }: ViewProps<typeof loader>): ReactElement {
  return (
    <AdminPage staff={data.staff} title="Reports">
      <FilterTabs label="Report" name="tab" options={TABS} />
      {"stock" in data ? (
        <StockReport {...data.stock} />
      ) : (
        <>
          <PeriodPicker from={data.report.from} to={data.report.to} />
          {data.problem && (
            <Notice tone="danger" role="alert">{`${data.problem} This month is shown.`}</Notice>
          )}
          {"campaignsWithoutCost" in data.report ? (
            <ProfitReport report={data.report} />
          ) : (
            <RefusalsReport report={data.report} />
          )}
        </>
      )}
    </AdminPage>
  );
}
