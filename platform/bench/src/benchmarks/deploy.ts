import { LocalShop } from "@poshak/e2e/local-shop";
import { type Benchmark, median, percentile, seconds } from "../benchmark";
import { ShopperTraffic } from "../load/shopper-traffic";
import { residentMegabytes } from "../shops/resident-memory";
import { Team } from "../shops/team";

const QUIET_ROUNDS = 5;
const DEPLOYS_UNDER_TRAFFIC = 200;
const DEPLOYS_PER_SAMPLE = 50;

export const run: Benchmark = async function* () {
  const shop = await LocalShop.open();
  try {
    const team = new Team(shop);
    const quiet = { deploys: [] as number[], rollbacks: [] as number[] };
    for (let round = 0; round < QUIET_ROUNDS; round++) {
      const before = await team.deploy();
      quiet.deploys.push((await team.deploy()).ms);
      quiet.rollbacks.push(await team.rollBackTo(before.release));
    }
    yield* [
      { figure: "Deploy to live", measured: seconds(median(quiet.deploys)), target: "under 2 s" },
      {
        figure: "Rollback to live",
        measured: seconds(median(quiet.rollbacks)),
        target: "under 1 s",
      },
    ];
    const { times, memory, traffic } = await deployUnderTraffic(shop, team);
    const spread = `${seconds(median(times))}, ${seconds(percentile(times, 0.95))}`;
    yield* [
      { figure: "Upload to live under traffic: median, 95th percentile", measured: spread },
      {
        figure: `Failed shopper requests over ${DEPLOYS_UNDER_TRAFFIC} deploys`,
        measured: [
          `${traffic.failures.length} of ${traffic.requests}`,
          ...traffic.failures.slice(0, 3),
        ].join("; "),
        target: "0",
      },
      {
        figure: `Resident memory, median of each ${DEPLOYS_PER_SAMPLE} deploys`,
        measured: `${memory.join(", ")} MB`,
        target: "levels off",
      },
    ];
  } finally {
    await shop.remove();
  }
};

async function deployUnderTraffic(
  shop: LocalShop,
  team: Team,
): Promise<{ times: number[]; memory: number[]; traffic: ShopperTraffic }> {
  const traffic = new ShopperTraffic(shop.url);
  const times: number[] = [];
  const memory: number[] = [];
  try {
    while (times.length < DEPLOYS_UNDER_TRAFFIC) {
      const samples: number[] = [];
      while (samples.length < DEPLOYS_PER_SAMPLE) {
        times.push(await team.deployByApi());
        samples.push(residentMegabytes(shop));
      }
      memory.push(median(samples));
    }
  } finally {
    await traffic.stop();
  }
  return { times, memory, traffic };
}
