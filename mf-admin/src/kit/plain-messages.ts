import type * as z from "zod/mini";

/** Words for the checks of a schema that has no message of its own. */
export function plainMessage(issue: z.core.$ZodRawIssue): string {
  const isEmpty = issue.input === undefined || issue.input === null || issue.input === "";
  if (isEmpty) return "This is required";
  switch (issue.code) {
    case "invalid_type":
      if (issue.expected === "int") return "Enter a whole number";
      return issue.expected === "number" ? "Enter a number" : "This is not valid";
    case "too_small":
      if (issue.origin === "string") return `Use at least ${issue.minimum} characters`;
      if (issue.origin === "array") return `Choose at least ${issue.minimum}`;
      return `Enter ${issue.inclusive ? "at least" : "more than"} ${issue.minimum}`;
    case "too_big":
      if (issue.origin === "string") return `Use at most ${issue.maximum} characters`;
      if (issue.origin === "array") return `Choose at most ${issue.maximum}`;
      return `Enter ${issue.inclusive ? "at most" : "less than"} ${issue.maximum}`;
    default:
      return "This is not valid";
  }
}
