// Retakes the manual's screenshot of the map page: node tests/browser/screenshot.js OUT.jpg [SEED]
import { join } from "node:path";
import { launch, run, runJson, scratchFolder, serve, tilesPainted } from "./rig.js";

const [out, seed = "7"] = process.argv.slice(2);
const world = join(scratchFolder(), "earth.db");
run("bake", world, "--seed", seed, "--radius", 1);
const peak = runJson("locate", world, "peak");
const river = runJson("locate", world, "river", "--min-width", 14, "--near", `${peak.x},${peak.z}`);
const [x, z] = [Math.round((peak.x + river.x) / 2), Math.round((peak.z + river.z) / 2)];
const area = { center: [x, z], radius: 3600, shape: "circle" };
run("bake", world, "--center", area.center, "--radius", 2500, "--shape", area.shape);

const [daemon, browser] = await Promise.all([serve([world]), launch()]);
const page = await browser.newPage({ viewport: { width: 1280, height: 760 } });
page.setDefaultTimeout(120_000);
await page.request.post(`${daemon.url}v1/worlds/earth/jobs`, { data: { ...area, max_rate: 60 } });
await page.goto(`${daemon.url}#x=${x}&z=${z}&zoom=-3&pick=${river.x},${river.z}`);
await tilesPainted(page);
await page.getByText(/chunks · .* left/).waitFor();
await page.screenshot({ path: out, quality: 80 });
await browser.close();
await daemon.stop();
