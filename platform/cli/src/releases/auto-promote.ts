import { type AutoPromote, autoPromoteSchema, DEFAULT_STEP } from "@poshak/gateway/deploy/contract";
import { type Command, InvalidArgumentError } from "commander";

export interface AutoPromoteOptions extends Partial<AutoPromote> {
  canary?: number;
  autoPromote?: boolean;
}

export function addAutoPromoteOptions(deploy: Command): void {
  const { stepMinutes, stepVisitors } = DEFAULT_STEP;
  deploy
    .option("--auto-promote", "widen a healthy canary in steps, and then make it live")
    .option(
      "--step-minutes <minutes>",
      `the least time at each step (default: ${stepMinutes})`,
      parserOf("stepMinutes", "Give a number from 0 to 10080."),
    )
    .option(
      "--step-visitors <count>",
      `the fewest visitors at each step (default: ${stepVisitors})`,
      parserOf("stepVisitors", "Give a whole number from 1 to 250."),
    );
}

export function autoPromoteOf(options: AutoPromoteOptions): AutoPromote | undefined {
  const { autoPromote, canary, stepMinutes, stepVisitors } = options;
  if (autoPromote && canary === undefined) throw new Error("--auto-promote goes with --canary.");
  if (autoPromote) return autoPromoteSchema.parse({ stepMinutes, stepVisitors });
  if (stepMinutes === undefined && stepVisitors === undefined) return undefined;
  throw new Error("--step-minutes and --step-visitors go with --auto-promote.");
}

export function describeSteps({ stepMinutes, stepVisitors }: AutoPromote): string {
  return `While it is healthy it promotes itself, with at least ${stepMinutes} min and ${stepVisitors} visitors at each step.`;
}

function parserOf(name: keyof AutoPromote, hint: string): (text: string) => number {
  return (text) => {
    const parsed = autoPromoteSchema.safeParse({ [name]: text.trim() ? Number(text) : null });
    if (parsed.success) return parsed.data[name];
    throw new InvalidArgumentError(hint);
  };
}
