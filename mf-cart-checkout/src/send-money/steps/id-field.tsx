import { MAX_TYPED_ID, readTransactionId } from "poshak/shared/contracts/send-money";
import { TextField } from "poshak/shared/ui/field";
import type { ReactElement } from "react";
import { useWords } from "./words";

interface IdFieldProps {
  value: string;
  hint?: string;
  error: string | undefined;
  onChange(typed: string): void;
}

const LONGEST_TYPED = 30;

/** A wallet's whole message, when it is pasted, shrinks to its id. */
export function IdField({ onChange, ...field }: IdFieldProps): ReactElement {
  return (
    <TextField
      {...field}
      name="transactionId"
      label={useWords().id}
      required
      autoComplete="off"
      autoCapitalize="characters"
      autoCorrect="off"
      spellCheck={false}
      maxLength={MAX_TYPED_ID}
      onChange={({ target: { value } }) =>
        onChange((value.length > LONGEST_TYPED && readTransactionId(value)) || value)
      }
    />
  );
}
