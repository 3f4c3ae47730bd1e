import type { ComponentProps, ReactElement, SyntheticEvent } from "react";
import { useHref, useLocation, useNavigate } from "react-router-dom";
import { type ListQuery, listAddress, listParameters, readListQuery } from "./list-query";

interface QueryFormProps extends Omit<ComponentProps<"form">, "onSubmit"> {
  path: string;
  /** The part of the address that this form's own fields leave alone. */
  keeps: ListQuery;
  onSubmitted?(): void;
}

/** The address that a form's fields describe, with the button that submitted it. */
function addressOf(path: string, form: HTMLFormElement, button?: HTMLButtonElement): string {
  const params = new URLSearchParams();
  for (const [name, value] of new FormData(form)) params.append(name, String(value));
  if (button?.name) params.set(button.name, button.value);
  return listAddress(path, readListQuery(params));
}

/** A GET form that changes a list's address: in place once the page is live, else by loading it. */
export function QueryForm(props: QueryFormProps): ReactElement {
  const { path, keeps, onSubmitted, children, ...form } = props;
  const navigate = useNavigate();
  const { pathname, search } = useLocation();

  function submit(event: SyntheticEvent<HTMLFormElement, SubmitEvent>): void {
    event.preventDefault();
    const button = event.nativeEvent.submitter as HTMLButtonElement | null;
    const address = addressOf(path, event.currentTarget, button ?? undefined);
    navigate(address, { replace: address === pathname + search });
    onSubmitted?.();
  }

  return (
    <form method="get" action={useHref(path)} {...form} onSubmit={submit}>
      {listParameters({ ...keeps, page: 1 }).map(([name, value]) => (
        <input key={`${name}=${value}`} type="hidden" name={name} value={value} />
      ))}
      {children}
    </form>
  );
}
