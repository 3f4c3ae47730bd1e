import { isShopPath } from "@poshak/admin-contracts/owner-link";
import { useFetched } from "poshak/shared/hooks/use-fetched";
import { SelectField, TextField } from "poshak/shared/ui/field";
import type { ReactElement, Ref } from "react";
import { type FieldValues, type Path, useController } from "react-hook-form";
import { FieldRow } from "./form";
import { fetchLinkTargets } from "./link-targets";
import type { AdminForm } from "./use-admin-form";

interface LinkChooserProps {
  value: string;
  onChange(link: string): void;
  /** What an empty link means. */
  emptyLabel?: string;
  name?: string;
  error?: string | undefined;
  ref?: Ref<HTMLInputElement>;
}

/** A link that is picked from the shop's pages, or typed. Check it with `ownerLinkSchema`. */
export function LinkChooser(props: LinkChooserProps): ReactElement {
  const { value, onChange, emptyLabel = "No link", ...input } = props;
  const { value: targets = {}, failed } = useFetched("targets", fetchLinkTargets);
  const groups = Object.entries(targets).filter(([, pages]) => pages.length > 0);
  const isListed = groups.some(([, pages]) => pages.some(({ path }) => path === value));
  return (
    <FieldRow>
      <SelectField
        label="Link to"
        value={value}
        hint={failed ? "The shop's pages could not be listed. Type the address." : undefined}
        onChange={({ target }) => onChange(target.value)}
      >
        <option value="">{emptyLabel}</option>
        {value !== "" && !isListed && <option value={value}>Another address</option>}
        {groups.map(([group, pages]) => (
          <optgroup key={group} label={group}>
            {pages.map(({ path, name }) => (
              <option key={path} value={path}>
                {name}
              </option>
            ))}
          </optgroup>
        ))}
      </SelectField>
      <TextField
        label="Link address"
        inputMode="url"
        autoCapitalize="none"
        autoComplete="off"
        placeholder="Or paste any link"
        value={value}
        onChange={({ target }) => onChange(target.value)}
        onBlur={() => withoutOwnOrigin(value) !== value && onChange(withoutOwnOrigin(value))}
        {...input}
      />
    </FieldRow>
  );
}

export function LinkField<Values extends FieldValues, Output>(props: {
  form: AdminForm<Values, Output>;
  name: Path<Values>;
  emptyLabel?: string;
}): ReactElement {
  const { form, name, emptyLabel } = props;
  const { field, fieldState } = useController({ control: form.control, name });
  const { value, onChange, ref } = field;
  const error = fieldState.error?.message;
  return <LinkChooser {...{ name, value, onChange, ref, error, emptyLabel }} />;
}

/** A link copied from the shop itself then follows the reader's language, and a change of domain. */
export function withoutOwnOrigin(link: string): string {
  const path = link.trim().replace(location.origin, "");
  return isShopPath(path) ? path : link;
}
