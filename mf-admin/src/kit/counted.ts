import { formatNumber } from "poshak/shared/text/number";

/** "1 product", "1,200 products". */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${formatNumber(count, "en")} ${count === 1 ? one : many}`;
}
