/** Gives the output of `poshak … --help` for a command, such as `["export", "orders"]`. */
export type Help = (command: string[]) => Promise<string>;

/** Every command below `path`, with its flags, their choices and how many arguments it takes. */
export async function commandNames(help: Help, path: string[] = []): Promise<string[]> {
  const text = await help(path);
  const command = ["poshak", ...path].join(" ");
  const children = entries(text, "Commands")
    .map((entry) => entry.split(/[ |]/)[0] ?? "")
    .filter((name) => name !== "help");
  const below = await Promise.all(children.map((name) => commandNames(help, [...path, name])));
  const counts = children.length === 0 ? argumentCounts(text) : [];
  return [
    `command: ${command}`,
    ...counts.map((count) => `command: ${command}, given ${count}`),
    ...entries(text, "Options").flatMap((entry) => flagNames(command, entry)),
    ...below.flat(),
  ];
}

/** The entries under a heading, each with its wrapped lines joined. */
function entries(text: string, heading: string): string[] {
  const section = text.split("\n\n").find((part) => part.startsWith(`${heading}:`)) ?? "";
  return section
    .split(/\n {2}(?=\S)/)
    .slice(1)
    .map((entry) => entry.replace(/\n +/g, " "));
}

function argumentCounts(text: string): string[] {
  const usage = text.split("\n")[0]?.replace("[options]", "") ?? "";
  const required = usage.match(/<[^>]+>/g)?.length ?? 0;
  const optional = usage.match(/\[[^\]]+\]/g)?.length ?? 0;
  const counts = Array.from({ length: optional + 1 }, (_, extra) => required + extra);
  const worded = counts.map((count) => (count === 1 ? "1 argument" : `${count} arguments`));
  return usage.includes("...") ? [...worded, "many arguments"] : worded;
}

function flagNames(command: string, entry: string): string[] {
  const [spelling = ""] = entry.split("  ");
  const forms = [
    ...(spelling.includes("<") ? [] : [""]),
    ...(/[<[]/.test(spelling) ? [" VALUE"] : []),
  ];
  const choices = /\(choices: ((?:"[^"]*"(?:, )?)+)/.exec(entry)?.[1]?.match(/"[^"]*"/g) ?? [];
  const fallback = /[( ]default: ("[^"]*"|\d+)\)/.exec(entry)?.[1];
  return (spelling.match(/(?<![\w<[-])--?[\w-]+/g) ?? []).flatMap((flag) => [
    ...forms.map((form) => `flag: ${command} ${flag}${form}`),
    ...choices.map((choice) => `flag: ${command} ${flag} ${choice}`),
    ...(fallback ? [`flag: ${command} ${flag} is ${fallback} by default`] : []),
  ]);
}
