import type { EarlyAction } from "poshak/shared/page/early";
import { AREA_OR_FILLER } from "./live-areas";

/** An `EarlyAction` as the server's HTML holds it. */
export interface DeclaredAction extends Omit<EarlyAction, "needs"> {
  needs?: Record<string, string>;
}

export function declaredAction(control: HTMLElement): DeclaredAction | undefined {
  const json = control.dataset.intent;
  return json ? JSON.parse(json) : undefined;
}

/** Its data, with what is typed and chosen now. Undefined when that is not enough to act on. */
export function dataOf(
  control: HTMLElement,
  { data, takes = [], needs = {} }: DeclaredAction,
): Record<string, unknown> | undefined {
  const entered: Record<string, unknown> = {};
  if (control instanceof HTMLFormElement) {
    for (const [name, value] of new FormData(control)) entered[name] = String(value).trim();
  }
  const area = control.closest(AREA_OR_FILLER);
  for (const choice of area?.querySelectorAll<HTMLInputElement>("[data-choice]") ?? []) {
    if (choice.checked) Object.assign(entered, JSON.parse(choice.dataset.choice ?? ""));
  }

  const whole: Record<string, unknown> = { ...data };
  for (const key of takes) whole[key] = entered[key] ?? whole[key];
  const isEnough = Object.entries(needs).every(
    ([key, pattern]) => whole[key] !== undefined && new RegExp(pattern, "s").test(`${whole[key]}`),
  );
  return isEnough ? whole : undefined;
}
