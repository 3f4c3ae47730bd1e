import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { packageRoot } from "../src/command";
import { freePort, test } from "./workplace";

const APART = ["unshare", "--mount", "--pid", "--fork", "--kill-child", "--mount-proc"];

test("the deployment guide's commands install a shop, back it up and restore it", {
  tag: "@guide",
}, async ({ workplace }) => {
  const guide = await readFile(join(packageRoot, "docs/deployment.md"), "utf8");
  const blocks = (language: string) =>
    [...guide.matchAll(/^```(\w+)\n(.*?)^```/gms)]
      .filter((block) => block[1] === language)
      .map((block) => block[2]!);
  // The other blocks are lines for `.env`.
  const [install, backUp, restore, ...unknown] = blocks("sh").filter((text) => /^[a-z]/.test(text));
  expect(unknown).toEqual([]);

  const { root } = workplace;
  await workplace.pack();
  await writeFile(join(root, "poshak.service"), blocks("ini")[0]!);
  const script = [
    await readFile(join(import.meta.dirname, "guide-machine.sh"), "utf8"),
    install,
    "stat -c '%n %U %a' .env",
    "systemd-analyze verify /etc/systemd/system/poshak.service",
    "systemctl enable --now poshak",
    "cat /var/log/poshak",
    backUp,
    `mv *.backup ${/\S+\.backup/.exec(restore!)![0]}`,
    restore,
    "systemctl stop poshak",
  ];
  const registry = await workplace.run(root, ["npm", "config", "get", "registry"]);
  const printed = await workplace.run(root, [...APART, "bash", "-c", script.join("\n")], {
    PORT: await freePort(),
    // The new user has none of this user's npm settings.
    npm_config_registry: registry.trim(),
    npm_config_nodedir: join(process.execPath, "../.."),
  });

  expect(printed).toContain(".env poshak 600");
  expect(printed, "the owner's link is at PUBLIC_URL").toContain("https://shop.example/admin");
  expect(printed.match(/^The shop is open\.$/gm)).toHaveLength(2);
});
