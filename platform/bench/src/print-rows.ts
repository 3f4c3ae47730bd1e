import type { Benchmark } from "./benchmark";

const [name, options = "{}"] = process.argv.slice(2);
const { run }: { run: Benchmark } = await import(`./benchmarks/${name}.ts`);
for await (const { figure, measured, target = "" } of run(JSON.parse(options))) {
  console.log(`| ${figure} | ${measured} | ${target} |`);
}
