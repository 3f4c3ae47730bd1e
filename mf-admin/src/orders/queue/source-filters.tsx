import type { OrderCampaigns } from "@poshak/admin-contracts/landings";
import type { ReactElement } from "react";
import { FilterSelect, useFilter } from "../../kit/filters";

export function SourceFilters({ channels, campaigns }: OrderCampaigns): ReactElement {
  return (
    <>
      <GroupFilter name="channel" label="Channel" names={channels} />
      <GroupFilter name="campaign" label="Campaign" names={campaigns} />
    </>
  );
}

/** Hidden while there is nothing to choose. An order's link may name one too old to be listed. */
function GroupFilter(props: { name: string; label: string; names: string[] }): ReactElement | null {
  const { name, label } = props;
  const { value: chosen } = useFilter(name);
  const names = [...new Set([...props.names, chosen])].filter(Boolean);
  if (names.length === 0) return null;
  const options = names.map((value) => ({ value, label: value }));
  return <FilterSelect name={name} label={label} options={[{ value: "", label }, ...options]} />;
}
