import { expect, test } from "vitest";
import { commandNames } from "./commands";
import { exportNames, settingNames } from "./manual";
import { lostNames } from "./read-surface";

const RELEASED = {
  help: `Usage: poshak [options] [command]

Commands:
  export [options] [file]  print the shop's data, which takes more
                           than one line
  help [command]           display help for command
`,
  exportHelp: `Usage: poshak export [options] [file]

Options:
  --courier <name>  as this courier's sheet (choices: "steadfast",
                    "pathao")
  --rows <n>        at most so many (default: 10)
  -j, --json        print JSON
`,
  settings: `
| Setting | Default | Meaning |
| --- | --- | --- |
| \`PORT\` | 3000 | |
| \`SHOP_NAME\`, \`SHOP_PHONE\` | | |
`,
  program: "const { PORT, SHOP_NAME, SHOP_PHONE } = process.env;",
  exports: `
| Module | Exports |
| --- | --- |
| \`poshak/ui\` | \`Button\`, \`Badge\` |
| \`poshak/journeys\` | |
`,
};

async function namesOf({ help, exportHelp, settings, program, exports }) {
  return [
    ...(await commandNames(async (command) => (command.length ? exportHelp : help))),
    ...settingNames(settings, program),
    ...exportNames(exports),
  ];
}

async function lostAfter(part, from, to) {
  const today = { ...RELEASED, [part]: RELEASED[part].replace(from, to) };
  return lostNames(await namesOf(RELEASED), await namesOf(today));
}

test("a renamed command is named", async () => {
  expect(await lostAfter("help", "export", "print")).toContain("command: poshak export");
});

test.each([
  ["command: poshak export, given 0 arguments", "exportHelp", "[file]", "<file>"],
  ["command: poshak export, given 1 argument", "exportHelp", " [file]", ""],
  ["flag: poshak export --json", "exportHelp", "--json", "--as-json"],
  ["flag: poshak export -j", "exportHelp", "-j, ", ""],
  ["flag: poshak export --rows VALUE", "exportHelp", " <n>", ""],
  ["flag: poshak export --rows is 10 by default", "exportHelp", "10", "20"],
  ['flag: poshak export --courier "pathao"', "exportHelp", "pathao", "redx"],
  ["setting: SHOP_PHONE", "settings", ", `SHOP_PHONE`", ""],
  ["setting: SHOP_NAME", "program", "SHOP_NAME", "SHOP_NAME_EN"],
  ["setting: PORT is 3000 by default", "settings", "3000", "8080"],
  ["module: poshak/journeys", "exports", "journeys", "qa"],
  ["export: Badge from poshak/ui", "exports", "Badge", "Tag"],
])("a loss is named: %s", async (loss, part, from, to) => {
  expect(await lostAfter(part, from, to)).toEqual([loss]);
});

test("a new flag, choice or optional argument loses nothing", async () => {
  expect(await lostAfter("exportHelp", "Options:", "Options:\n  --all  everything")).toEqual([]);
  expect(await lostAfter("exportHelp", '"pathao"', '"redx", "pathao"')).toEqual([]);
  expect(await lostAfter("exportHelp", "[file]", "[path] [more...]")).toEqual([]);
});
