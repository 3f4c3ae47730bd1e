import { zodResolver } from "@hookform/resolvers/zod";
import type { Problem } from "poshak/internal/contracts/problem";
import { isApiError } from "poshak/shared/api/api-error";
import { type SyntheticEvent, useEffect, useEffectEvent, useLayoutEffect, useRef } from "react";
import {
  type DefaultValues,
  type FieldValues,
  type Path,
  type RegisterOptions,
  type UseFormRegisterReturn,
  type UseFormReturn,
  useForm,
} from "react-hook-form";
import { toast } from "react-hot-toast";
import type * as z from "zod/mini";
import { failureMessage } from "./admin-call";
import { plainMessage } from "./plain-messages";
import { type CatchingUp, type Spreading, useCatchUp } from "./use-catch-up";
import { useReload } from "./use-reload";

/** Refusals that speak of an earlier try or a colleague's answer, which the page must then show. */
const OVERTAKEN = new Set<unknown>(["key-reused", "already-decided"]);
/** Long enough to read two sentences that nobody expected. */
const LATE_REFUSAL_MS = 12_000;

export interface AdminForm<Values extends FieldValues, Output = Values>
  extends UseFormReturn<Values, unknown, Output>,
    CatchingUp<Values> {
  submit(event: SyntheticEvent<HTMLFormElement>): Promise<void>;
  /** Spread it on a `TextField`, `TextArea`, `SelectField` or `Checkbox`. */
  field(
    name: Path<Values>,
    options?: RegisterOptions<Values>,
  ): UseFormRegisterReturn & { error: string | undefined };
}

interface AdminFormOptions<Values extends FieldValues, Output> {
  schema: z.core.$ZodType<Output, Values>;
  defaultValues: NoInfer<DefaultValues<Values>>;
  /** For a form over data that the page reloads: what it would open with now. */
  latest?: NoInfer<Values>;
  spreading?: Spreading<Values>;
  /** If it throws, everything typed stays, and the server's problems appear at their fields. */
  onSubmit(values: NoInfer<Output>): Promise<unknown>;
}

export function useAdminForm<Values extends FieldValues, Output extends FieldValues = Values>(
  options: AdminFormOptions<Values, Output>,
): AdminForm<Values, Output> {
  const form = useForm<Values, unknown, Output>({
    defaultValues: options.defaultValues,
    resolver: zodResolver(options.schema, { error: plainMessage }),
  });
  const catchingUp = useCatchUp(form, options.spreading);
  const catchUp = useEffectEvent(() => options.latest && catchingUp.catchUp(options.latest));
  // biome-ignore lint/correctness/useExhaustiveDependencies: it follows the content, not the object
  useEffect(() => void catchUp(), [JSON.stringify(options.latest)]);
  const reload = useReload();
  const isOnScreen = useRef(false);
  // A layout effect, so that it has run by the time a reload is seen to have ended.
  useLayoutEffect(() => {
    isOnScreen.current = true;
    return () => {
      isOnScreen.current = false;
    };
  }, []);

  function submit(event: SyntheticEvent<HTMLFormElement>): Promise<void> {
    const { elements } = event.currentTarget;
    const isShown = ({ field = "" }: Problem): boolean => elements.namedItem(field) !== null;
    // A form in a dialog must not also submit the form that opened it.
    event.stopPropagation();

    async function send(values: Output): Promise<void> {
      if (catchingUp.clash) {
        return form.setError("root", { message: "Choose “Keep theirs” or “Use mine” first." });
      }
      try {
        await options.onSubmit(values);
      } catch (error) {
        if (isApiError(error) && OVERTAKEN.has(error.problem?.code)) await reload();
        // A reload can take the form away with its row, and that must not look like success.
        if (!isOnScreen.current) {
          return void toast.error(failureMessage(error), { duration: LATE_REFUSAL_MS });
        }
        const problems = (isApiError(error) && error.problem?.problems) || [];
        problems.filter(isShown).forEach(({ field, message }, index) => {
          form.setError(field as Path<Values>, { message }, { shouldFocus: index === 0 });
        });
        if (problems.length > 0 && problems.every(isShown)) return;
        form.setError("root", { message: failureMessage(error) });
      }
    }

    return form.handleSubmit(send, (found) => {
      const homeless = listProblems(found).find((problem) => !isShown(problem));
      if (homeless) form.setError("root", { message: homeless.message });
    })(event);
  }

  return {
    ...form,
    ...catchingUp,
    submit,
    // Whatever sets a value does so for the person, and it must count as typed.
    setValue: (name, value, how) => form.setValue(name, value, { shouldDirty: true, ...how }),
    field: (name, rules) => ({
      ...form.register(name, rules),
      error: form.getFieldState(name, form.formState).error?.message,
    }),
  };
}

function listProblems(errors: unknown, path: string[] = []): Problem[] {
  if (typeof errors !== "object" || errors === null) return [];
  if ("message" in errors && typeof errors.message === "string") {
    return [{ field: path.join("."), message: errors.message }];
  }
  return Object.entries(errors).flatMap(([key, inner]) => listProblems(inner, [...path, key]));
}
