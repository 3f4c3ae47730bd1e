import { readdirSync } from "node:fs";
import { cpus } from "node:os";
import { join, parse, resolve } from "node:path";
import { parseArgs } from "node:util";
import type { Benchmark } from "./benchmark";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { catalog: { type: "string" }, photos: { type: "string" } },
});
const options = {
  catalog: values.catalog && resolve(values.catalog),
  photos: values.photos && resolve(values.photos),
};
const known = readdirSync(join(import.meta.dirname, "benchmarks")).map((file) => parse(file).name);
const unknown = positionals.find((name) => !known.includes(name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". Choose from: ${known.join(", ")}.`);
  process.exit(1);
}

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`);
for (const name of positionals.length > 0 ? positionals : known) {
  const { run }: { run: Benchmark } = await import(`./benchmarks/${name}.ts`);
  const rows = await run(options);
  console.log(`\n### ${name}\n\n| Figure | Measured | Target |\n|---|---|---|`);
  for (const { figure, measured, target = "" } of rows)
    console.log(`| ${figure} | ${measured} | ${target} |`);
}
