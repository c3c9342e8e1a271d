// The map page in headless Chromium, against the real daemon.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { launch, run, runJson, scratchFolder, serve, tilesPainted } from "./rig.js";

const folder = scratchFolder();
const world = join(folder, "earth.db");
let browser, daemon;

before(async () => {
  run("bake", world, "--seed", 7, "--radius", 64);
  daemon = await serve([world]);
  browser = await launch();
});

after(async () => {
  await browser?.close();
  assert.equal(await daemon?.stop(), 0);
});

/** Opens the page for one test, which fails on any console error and any request to another host. */
async function open(t, hash, { url = daemon.url, expected = /^$/, ...options } = {}) {
  const page = await browser.newPage({
    viewport: { width: 800, height: 500 },
    reducedMotion: "reduce",
    ...options,
  });
  const faults = [];
  page.setDefaultTimeout(120_000);
  page.on(
    "console",
    (line) => line.type() === "error" && !expected.test(line.text()) && faults.push(line.text()),
  );
  page.on("pageerror", (error) => faults.push(error.stack));
  page.on(
    "request",
    (request) =>
      request
        .url()
        .replace(/^blob:/, "")
        .startsWith(url) || faults.push(request.url()),
  );
  t.after(async () => {
    await page.close();
    assert.deepEqual(faults, []);
  });
  await page.goto(`${url}#${hash}`);
  return page;
}

const chunksBaked = () => runJson("info", world).chunks;
const button = (page, name) => page.getByRole("button", { name, exact: true });
const fact = (page, term) => page.locator(`#column-facts dt:text-is("${term}") + dd`).textContent();
const addressHas = (page, text) => page.waitForURL((url) => url.hash.includes(text));

/** Clicks the map so many pixels from its middle. */
async function clickMap(page, dx, dy) {
  const { x, y, width, height } = await page.locator("#map").boundingBox();
  await page.mouse.click(x + width / 2 + dx, y + height / 2 + dy);
}

/** The 3D view as it is next drawn: the share of it that is covered, its colours, its green pixels, and a checksum. */
async function scenePixels(page) {
  await page.locator("#scene[aria-busy=false]").waitFor();
  return page.evaluate(async () => {
    const scene = document.querySelector("#scene");
    const copy = Object.assign(document.createElement("canvas"), {
      width: scene.width,
      height: scene.height,
    });
    scene.dispatchEvent(new WheelEvent("wheel", { deltaY: 1 }));
    scene.dispatchEvent(new WheelEvent("wheel", { deltaY: -1 }));
    await new Promise((resolve) =>
      requestAnimationFrame(() => resolve(copy.getContext("2d").drawImage(scene, 0, 0))),
    );
    const pixels = new Uint32Array(
      copy.getContext("2d").getImageData(0, 0, copy.width, copy.height).data.buffer,
    );
    const drawn = pixels.filter((pixel) => pixel >>> 24);
    return {
      share: drawn.length / pixels.length,
      colors: new Set(drawn).size,
      green: drawn.filter((pixel) => ((pixel >> 8) & 255) > Math.max(pixel & 255, (pixel >> 16) & 255) + 10)
        .length,
      sum: drawn.reduce((a, b) => a + b, 0),
    };
  });
}

test("loads, zooms, keeps the view in the address, and stores nothing", async (t) => {
  const stored = chunksBaked();
  const page = await open(t, "x=0&z=0&zoom=0");
  await tilesPainted(page);
  const tile = page.waitForResponse(/\/tiles\/biome\/1\/.*labels=true/);
  await page.getByRole("button", { name: "Zoom in" }).click();
  await addressHas(page, "zoom=1");
  await page.getByLabel("Layer").selectOption("biome");
  await page.getByLabel("Numbers").check();
  assert.equal((await tile).status(), 200);
  await clickMap(page, 200, 100);
  assert.match(await fact(page, "Chunk"), /not baked/);
  assert.ok((await page.locator("#legend li").count()) >= 14);
  await addressHas(page, "pick=");
  const place = await fact(page, "Place");
  await page.reload();
  assert.equal(await fact(page, "Place"), place);
  assert.equal(await page.getByLabel("Layer").inputValue(), "biome");
  assert.equal(chunksBaked(), stored);
});

test("choosing a layer that is too fine for the zoom comes closer", async (t) => {
  const page = await open(t, "x=0&z=0&zoom=-7", { viewport: { width: 360, height: 400 } });
  await page.getByLabel("Layer").selectOption("tree_noise");
  await addressHas(page, "zoom=1");
  await page.locator("#legend li", { hasText: "maximum" }).waitFor();
});

test("a click shows what query gives", async (t) => {
  const page = await open(t, "x=0&z=0&zoom=3");
  await tilesPainted(page);
  await clickMap(page, -80, 40);
  assert.equal(await fact(page, "Place"), "-10, 5");
  const column = runJson("query", world, -10, 5);
  assert.equal(await fact(page, "Ground"), `y ${column.ground}`);
  assert.equal(await fact(page, "Biome"), column.biome);
  const runs = column.runs.slice(0, -1).reverse();
  assert.deepEqual(
    await page.locator("#column-blocks li").allTextContents(),
    runs.map(({ block, from, to }) => block + (from === to ? from : `${from}–${to}`)),
  );
});

test("search finds a river, a peak, a biome and a coordinate, and explains a miss", async (t) => {
  const page = await open(t, "x=0&z=0&zoom=2", { expected: /status of 400/ });
  const search = async (text) => {
    await page.getByLabel("Search").fill(text);
    await page.keyboard.press("Enter");
  };
  await search("river");
  const river = runJson("locate", world, "river", "--near", "0,0");
  assert.equal(await fact(page, "Place"), `${river.x}, ${river.z}`);
  assert.equal(await fact(page, "Water"), `river, up to y ${river.y}`);
  assert.match(await fact(page, "Flow"), /(north|south|east|west).* m\/s/);
  let near = river;
  for (const what of ["peak", "beach"]) {
    await search(what);
    near = runJson("locate", world, what, "--near", `${near.x},${near.z}`);
    await addressHas(page, `pick=${near.x},${near.z}`);
  }
  await search("-1.5k 200");
  await addressHas(page, "x=-1500&z=200");
  await search("atlantis");
  await page.locator("#notice", { hasText: /atlantis.*river/ }).waitFor();
});

test("each shape is drawn, estimated and baked, and the map fills in", async (t) => {
  const page = await open(t, "x=1000&z=1000&zoom=0&pick=1000,1000");
  const painted = () =>
    [...document.querySelectorAll(".leaflet-tile")].map((tile) => tile.toDataURL()).join();
  await tilesPainted(page);
  const pale = await page.evaluate(painted);
  const shapes = {
    Rectangle: [
      [-200, -100],
      [-120, -40],
    ],
    Circle: [
      [0, 0],
      [40, 0],
    ],
    Polygon: [
      [100, 60],
      [200, 60],
      [150, 150],
      [100, 60],
    ],
  };
  for (const [shape, points] of Object.entries(shapes)) {
    const stored = chunksBaked();
    await button(page, shape).click();
    for (const point of points) await clickMap(page, ...point);
    const estimate = await page.locator("#draft", { hasText: "chunks to bake" }).textContent();
    const [started] = await Promise.all([
      page.waitForResponse(/earth\/jobs$/),
      button(page, "Start baking").click(),
    ]);
    await page.getByText(`Job ${(await started.json()).id} · done`).waitFor();
    assert.equal(chunksBaked() - stored, parseInt(estimate));
  }
  while ((await page.evaluate(painted)) === pale) await page.waitForTimeout(100);
  await page.locator("#column-facts dd", { hasText: "· baked" }).waitFor();
});

test("a job is outlined in its own shape, paused, resumed and cancelled", async (t) => {
  const page = await open(t, "x=0&z=2000&zoom=0");
  const add = async (area) => {
    const data = { ...area, max_rate: 0.1 };
    return (await (await page.request.post(`${daemon.url}v1/worlds/earth/jobs`, { data })).json()).id;
  };
  const outline = page.locator("#map path");
  const triangle = await add({ polygon: "0,1800 200,2200 -200,2200" });
  assert.match(await outline.getAttribute("d"), /^M[^L]+(L[^L]+){2}z$/);
  await page.request.post(`${daemon.url}v1/jobs/${triangle}/cancel`);
  const id = await add({ shape: "circle", radius: 200, center: [0, 2000] });
  await page.locator("#map path[d*='a200,200']").waitFor();
  for (const [action, state] of [
    ["Pause", "paused"],
    ["Resume", "running"],
    ["Cancel", "cancelled"],
  ]) {
    await button(page, action).click();
    await page.getByText(`Job ${id} · ${state}`).waitFor();
    assert.equal((await (await page.request.get(`${daemon.url}v1/jobs/${id}`)).json()).state, state);
  }
  assert.equal(await outline.count(), 0);
});

test("the 3D view draws voxels, a cut-away, the work of 3D noise, and a mesh", async (t) => {
  const river = runJson("locate", world, "river");
  const page = await open(t, `view=3d&x=${river.x}&z=${river.z}&width=64`);
  const whole = await scenePixels(page);
  assert.ok(whole.share > 0.1 && whole.colors > 500, JSON.stringify(whole));
  assert.notEqual((await scenePixels(page)).sum, whole.sum, "the water moves");
  await page.getByLabel("Layer").selectOption("noise_3d");
  assert.ok((await scenePixels(page)).green < whole.green / 20);
  await page.getByLabel("Cut away").fill("20");
  const cut = await scenePixels(page);
  assert.ok(cut.share > 0.05 && cut.share < whole.share, JSON.stringify([cut, whole]));
  assert.equal((await scenePixels(page)).sum, cut.sum, "with the water cut away, nothing moves");
  await page.getByLabel("Layer").selectOption("map");
  await page.getByLabel("Width").selectOption("1024");
  const mesh = await scenePixels(page);
  assert.ok(mesh.share > 0.1 && mesh.colors > 500, JSON.stringify(mesh));
  await page.locator("#scene").press("ArrowLeft");
  assert.notEqual((await scenePixels(page)).sum, mesh.sum, "the keys orbit");
  await page.getByLabel("Width").selectOption("64");
  await scenePixels(page);
  await page.locator("#scene").dblclick({ position: { x: 320, y: 230 } });
  await page.waitForURL((url) => Number(new URLSearchParams(url.hash).get("x")) > river.x);
});

/** In the page: the shift east and south, in quarter blocks, that best carries a flat river's ripples onward. */
async function rippleShift(flow) {
  const [THREE, { waterMaterial }, { Quads }] = await Promise.all(
    ["three", "water", "quads"].map((name) => import(`/web/${name}.js`)),
  );
  const side = 128;
  const quad = new Quads(["position", "color", "current"]);
  for (const corner of [0, 1, 2, 3]) {
    quad.put(corner < 2 ? -16 : 16, 0, corner % 3 ? 16 : -16);
    quad.putColor(0x2060a0, 1);
    quad.put(...flow, 9);
  }
  const renderer = new THREE.WebGLRenderer();
  renderer.setSize(side, side);
  const camera = new THREE.OrthographicCamera(-16, 16, 16, -16, -1, 1).rotateX(-Math.PI / 2);
  const scene = new THREE.Scene().add(new THREE.Mesh(quad.toGeometry(), waterMaterial));
  const [first, second] = [0.7, 0.9].map((time) => {
    waterMaterial.uniforms.time.value = time;
    renderer.render(scene, camera);
    const copy = new OffscreenCanvas(side, side).getContext("2d");
    copy.drawImage(renderer.domElement, 0, 0);
    return copy.getImageData(0, 0, side, side).data.filter((_, i) => i % 4 === 0);
  });
  const mismatch = ([dx, dz]) =>
    first.reduce((sum, red, i) => sum + Math.abs(red - second.at((i + dz * side + dx) % first.length)), 0);
  const shifts = [-2, 0, 2].flatMap((dx) => [-2, 0, 2].map((dz) => [dx, dz]));
  return shifts.sort((a, b) => mismatch(a) - mismatch(b))[0];
}

/** In the page: for each face on top of a river, how well the current at each corner follows the column's flow. */
async function currentsAround({ x, z }) {
  const [{ loadVoxels }, { meshVoxels }] = await Promise.all(
    ["voxels", "mesher"].map((name) => import(`/web/${name}.js`)),
  );
  const voxels = await loadVoxels({ x: (x - 16) & -32, z: (z - 16) & -32 }, 64, "map");
  const { position, current } = meshVoxels(voxels, Infinity).water.attributes;
  const cosines = [];
  for (let vertex = 0; vertex < position.count; vertex++) {
    const first = vertex & -4;
    const column = position.getZ(first) * 64 + position.getX(first);
    const [dx, dz] = voxels.flow.subarray(2 * column);
    const [cx, cz] = [current.getX(vertex), current.getY(vertex)];
    if (current.getZ(vertex) > 0 && (dx || dz))
      cosines.push((dx * cx + dz * cz) / (Math.hypot(dx, dz) * Math.hypot(cx, cz) || Infinity));
  }
  return cosines;
}

test("ripples drift along the flow, and every part of a junction has one", async (t) => {
  const rivers = join(folder, "rivers.geojson");
  run("export", world, rivers, "--format", "geojson", "--radius", 1000);
  const reaches = JSON.parse(readFileSync(rivers, "utf8")).features.filter(
    (f) => f.properties.end === "river",
  );
  const widest = reaches.sort((a, b) => b.properties.width - a.properties.width)[0];
  const [x, z] = widest.geometry.coordinates.at(-1);
  const page = await open(t, "x=0&z=0&zoom=6", { viewport: { width: 360, height: 400 } });
  await tilesPainted(page);
  assert.deepEqual(await page.evaluate(rippleShift, [1, 0]), [2, 0]);
  assert.deepEqual(await page.evaluate(rippleShift, [0, -1]), [0, -2]);
  const cosines = await page.evaluate(currentsAround, { x, z });
  assert.ok(cosines.length > 400);
  assert.ok(cosines.filter((cosine) => cosine > 0.7).length > 0.98 * cosines.length);
});

test("the designer follows a setting, and its YAML bakes that world", async (t) => {
  const page = await open(t, "view=design&seed=11&compare=12&span=131072", { expected: /status of 400/ });
  const preview = async () => {
    await page.locator("#preview[aria-busy=false]").waitFor();
    return page.locator("#preview canvas").evaluate((canvas) => canvas.toDataURL());
  };
  const first = await preview();
  const { keys } = await (await page.request.get(`${daemon.url}v1/design/schema`)).json();
  assert.deepEqual(
    (await page.locator("#settings [name]").evaluateAll((inputs) => inputs.map(({ name }) => name))).sort(),
    keys.flatMap(({ key, type }) => (["name", "table"].includes(type) ? [] : key)).sort(),
  );
  await page.locator("#seeds [aria-busy=false]").waitFor();
  await page.locator("[name='terrain.land_share']").fill("0.7");
  await page.keyboard.press("Enter");
  assert.notEqual(await preview(), first);
  await page.locator("[name='terrain.detail']").fill("99");
  await page.keyboard.press("Enter");
  await page.getByRole("alert").getByText("terrain.detail").waitFor();
  await page.locator("[name='terrain.detail']").fill("1");
  await page.keyboard.press("Enter");
  await page.locator("#design-error").waitFor({ state: "hidden" });
  await button(page, "12").click();
  assert.equal(await page.getByLabel("Seed", { exact: true }).inputValue(), "12");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Download YAML").click(),
  ]);
  await download.saveAs(join(folder, "world.yaml"));
  const settings = ["--seed", 12, "--set", "terrain.land_share=0.7"];
  assert.equal(readFileSync(join(folder, "world.yaml"), "utf8"), run("config", ...settings));
  assert.equal(
    runJson("bake", join(folder, "a.db"), "--config", join(folder, "world.yaml"), "--radius", 32).digest,
    runJson("bake", join(folder, "b.db"), ...settings, "--radius", 32).digest,
  );
});

test("works by keyboard at a phone's width", async (t) => {
  const page = await open(t, "x=0&z=0&zoom=2", { viewport: { width: 360, height: 640 } });
  await tilesPainted(page);
  const focused = (id) => page.evaluate((wanted) => document.activeElement.id === wanted, id);
  for (let presses = 0; presses < 10 && !(await focused("map")); presses++) await page.keyboard.press("Tab");
  await page.keyboard.press("ArrowRight");
  await addressHas(page, "x=20&");
  await page.keyboard.press("Enter");
  assert.equal(await fact(page, "Place"), "20, 0");
  await button(page, "Circle").press("Enter");
  await page.keyboard.press("Enter");
  await page.keyboard.press("ArrowDown");
  await addressHas(page, "z=20&");
  await page.keyboard.press("Enter");
  await page.locator("#draft", { hasText: "baked already" }).waitFor();
  const tooWide = () =>
    ["html", "header", "aside"].filter((tag) => document.querySelector(tag).scrollWidth > 360);
  assert.deepEqual(await page.evaluate(tooWide), []);
  assert.ok((await page.locator("#map").boundingBox()).height > 300);
  await page.goto(`${daemon.url}#view=design&seed=1&span=131072`);
  await page.getByRole("slider", { name: "terrain.mountains" }).press("ArrowRight");
  await addressHas(page, "set=terrain.mountains");
  assert.deepEqual(await page.evaluate(tooWide), []);
});

test("asks for the token, keeps names as text, and says when the daemon is away", async (t) => {
  const name = "<img src=x onerror=alert(1)> & #100%";
  const biome = "<b onclick=alert(1)>moor";
  const token = "a-token-for-this-test-alone";
  const [path, settings, tokenFile] = [`${name}.db`, "odd.yaml", "token"].map((file) => join(folder, file));
  writeFileSync(
    settings,
    run("config", "--seed", 7).replaceAll(
      /\bdeep_ocean\b|\bocean\b(?!:)|(?<=^ {2})ocean(?=:)/gm,
      JSON.stringify(biome),
    ),
  );
  writeFileSync(tokenFile, token, { mode: 0o600 });
  run("bake", path, "--config", settings, "--radius", 32);
  let guarded = await serve([path, "--token-file", tokenFile]);
  const page = await open(t, "zoom=4&layer=biome", {
    url: guarded.url,
    expected: /status of (401|503)|ERR_(CONN|EMPTY)/,
  });
  t.after(() => guarded.stop());
  await page.getByLabel("Token", { exact: true }).fill("wrong");
  await page.keyboard.press("Enter");
  await page.getByText("That token was not accepted").waitFor();
  await page.getByLabel("Token", { exact: true }).fill(token);
  await page.keyboard.press("Enter");
  await tilesPainted(page);
  assert.equal(await page.locator("#world option").textContent(), name);
  await page.locator("#legend li", { hasText: biome }).waitFor();
  assert.equal(await page.locator("img[src=x], b").count(), 0);
  await guarded.stop();
  await page.getByText("The daemon is not answering").waitFor();
  guarded = await serve([path, "--token-file", tokenFile], guarded.address);
  await page.getByText("The daemon is not answering").waitFor({ state: "hidden" });
});
