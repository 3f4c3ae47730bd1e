import { HOME_LIMITS, STANDARD_PROMISES, type StandardPromise } from "@poshak/admin-contracts/home";
import { NO_TEXT } from "@poshak/admin-contracts/owner-text";
import { Button } from "poshak/shared/ui/button";
import { Checkbox } from "poshak/shared/ui/choice";
import type { ReactElement } from "react";
import { Actions, Stack } from "../../kit/layout";
import { OwnerTextField } from "../../kit/owner-text-field";
import type { BlockProps } from "./block-props";
import { TitleField } from "./small-fields";

const NAMES: Record<StandardPromise, string> = {
  delivery: "Delivery times",
  freeDelivery: "Free delivery",
  cash: "Cash on delivery",
  returns: "Returns",
};

export function PromisesFields(props: BlockProps<"promises">): ReactElement {
  const { form, blocks, block, index, sources } = props;
  const tick = (promise: StandardPromise, on: boolean): void =>
    blocks.change(block, ({ standard }) => ({
      standard: STANDARD_PROMISES.filter((one) => (one === promise ? on : standard.includes(one))),
    }));
  const add = (): void =>
    blocks.change(block, ({ own }) => ({ own: [...own, { title: NO_TEXT, text: NO_TEXT }] }));
  function remove(place: number): void {
    form.clearErrors(`blocks.${index}.own`);
    blocks.change(block, ({ own }) => ({ own: own.filter((_, other) => other !== place) }));
  }

  return (
    <>
      <TitleField {...props} />
      <fieldset aria-label="Standard promises">
        {STANDARD_PROMISES.map((promise) => (
          <Checkbox
            key={promise}
            label={NAMES[promise]}
            hint={sources.promises.includes(promise) ? undefined : "Left out while you offer none."}
            checked={block.standard.includes(promise)}
            onChange={({ target }) => tick(promise, target.checked)}
          />
        ))}
      </fieldset>
      {[...block.own.keys()].map((place) => (
        <Stack key={`${place} of ${block.own.length}`}>
          <OwnerTextField
            form={form}
            name={`blocks.${index}.own.${place}.title`}
            label={`Promise ${place + 1}`}
          />
          <OwnerTextField
            form={form}
            name={`blocks.${index}.own.${place}.text`}
            label={`Details of promise ${place + 1}`}
            rows={2}
          />
          <Actions>
            <Button variant="quiet" size="small" onClick={() => remove(place)}>
              {`Remove promise ${place + 1}`}
            </Button>
          </Actions>
        </Stack>
      ))}
      {block.own.length < HOME_LIMITS.ownPromises && (
        <Actions>
          <Button variant="secondary" size="small" onClick={add}>
            Add a promise of your own
          </Button>
        </Actions>
      )}
    </>
  );
}
