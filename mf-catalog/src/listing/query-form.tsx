import type { ComponentProps, ReactElement, SyntheticEvent } from "react";
import { useHref } from "react-router-dom";
import { type ListQuery, listParameters, readListQuery } from "./list-query";
import type { WantedQuery } from "./use-wanted-query";

interface QueryFormProps extends Omit<ComponentProps<"form">, "onSubmit"> {
  wanted: WantedQuery;
  /** The part of the address that this form's own fields set, as it is without them. */
  sets: Partial<ListQuery>;
  onSubmitted?(): void;
}

/** A GET form that changes a list's address: in place once the page is live, else by loading it. */
export function QueryForm(props: QueryFormProps): ReactElement {
  const { wanted, sets, onSubmitted, children, ...form } = props;

  function submit(event: SyntheticEvent<HTMLFormElement, SubmitEvent>): void {
    event.preventDefault();
    const params = new URLSearchParams();
    for (const [name, value] of new FormData(event.currentTarget)) params.append(name, `${value}`);
    const button = event.nativeEvent.submitter as HTMLButtonElement | null;
    if (button?.name) params.set(button.name, button.value);
    wanted.change(readListQuery(params));
    onSubmitted?.();
  }

  return (
    <form method="get" action={useHref(wanted.path)} data-early-query {...form} onSubmit={submit}>
      {listParameters({ ...wanted.query, ...sets, page: 1 }).map(([name, value]) => (
        <input key={`${name}=${value}`} type="hidden" name={name} value={value} />
      ))}
      {children}
    </form>
  );
}
