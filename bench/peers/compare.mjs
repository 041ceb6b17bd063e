// Started by scripts/compare-peers. Prints one JSON document.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { basename, extname, join } from "node:path";

const [project, tools, ...moreFiles] = process.argv.slice(2);
const { chromium } = createRequire(join(tools, "/"))("playwright-core");
const maplibre = join(tools, "node_modules/maplibre-gl");
const town = join(project, "resources/town/town.osm.pbf");
const towntour = join(project, "build/bin/towntour");
const scratch = mkdtempSync(join(tmpdir(), "towntour-peers-"));
const stepS = "2";
const roundCount = 5;

const inToolchain = (...command) =>
    execFileSync(join(project, "scripts/env"), command, { encoding: "utf8", maxBuffer: 1 << 30 });
const percentile = (values, share) =>
    Math.round(values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))]);

// Timed inside the toolchain, so that entering it does not count.
function processMs(...command) {
    const timed = 'for _ in 1 2 3 4 5 6 7; do rm -f "$0"; a=$(date +%s%N); "$@" >/dev/null 2>&1; '
        + "echo $((($(date +%s%N) - a) / 1000000)); done";
    const lines = inToolchain("bash", "-ec", timed, join(scratch, "out.gpkg"), ...command);
    return percentile(lines.trim().split("\n").map(Number), 0.5);
}

// The buildings and parts that TownTour draws, with the heights that it gives them.
function extrusions() {
    const volumes = JSON.parse(inToolchain(towntour, "inspect")).buildings
        .flatMap((building) => (building.parts.length ? building.parts : [building]));
    const byId = new Map(volumes.map((volume) => [volume.id, volume]));
    const areas = JSON.parse(inToolchain("osmium", "export", "-f", "geojson", "-a", "type,id",
        "--geometry-types=polygon", town));
    const features = areas.features.flatMap(({ geometry, properties }) => {
        const volume = byId.get(`${properties["@type"]}/${properties["@id"]}`);
        return volume
            ? [{ type: "Feature", geometry, properties: { top: volume.height_m, base: volume.min_height_m } }]
            : [];
    });
    return { type: "FeatureCollection", features };
}

async function measureMapLibre() {
    const path = inToolchain(towntour, "state", "--every", stepS).trim().split("\n").map((line) => JSON.parse(line));
    const pages = {
        "/": readFileSync(new URL("maplibre.html", import.meta.url)),
        "/buildings.json": JSON.stringify(extrusions()),
        "/path.json": JSON.stringify(path),
    };
    const server = createServer((request, reply) => {
        const url = request.url.split("?")[0];
        reply.setHeader("Content-Type", extname(url).endsWith("js") ? "text/javascript" : "text/html");
        reply.end(pages[url] ?? (url.startsWith("/maplibre") ? readFileSync(join(maplibre, "dist", basename(url))) : ""));
    });
    await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
    const browser = await chromium.launch({
        executablePath: execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
        args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
    });
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
    await page.goto(`http://127.0.0.1:${server.address().port}/`);
    const result = await (await page.waitForFunction("window.result", null, { timeout: 600_000, polling: 1000 })).jsonValue();
    await browser.close();
    server.close();
    return {
        version: JSON.parse(readFileSync(join(maplibre, "package.json"))).version,
        first_frame_ms: Math.round(result.firstFrameMs),
        median_ms: percentile(result.frameMs, 0.5),
        p95_ms: percentile(result.frameMs, 0.95),
    };
}

function measureTownTour(...options) {
    return JSON.parse(inToolchain("xvfb-run", "--auto-servernum", "env", "QSG_RHI_BACKEND=opengl",
        join(project, "build/bin/bench_frames"), "--quality", "low", "--size", "1280x720", ...options));
}

// A machine's speed drifts, so the two take turns, and only ratios within a round are compared.
async function measureRound() {
    const { all, first_frame_ms, peak_memory_mb } = measureTownTour("--every", stepS);
    return { towntour: { ...all, first_frame_ms, peak_memory_mb }, maplibre: await measureMapLibre() };
}

try {
    measureTownTour("--every", "30"); // fills the shader caches, as a first start does
    const rounds = [];
    while (rounds.length < roundCount)
        rounds.push(await measureRound());
    const medianRatio = (key) =>
        percentile(rounds.map(({ towntour, maplibre }) => 100 * towntour[key] / maplibre[key]), 0.5) / 100;
    console.log(JSON.stringify({
        note: "The software rasterizers differ: llvmpipe draws TownTour, and SwiftShader MapLibre.",
        ratios: Object.fromEntries(["median_ms", "p95_ms", "first_frame_ms"].map((key) => [key, medianRatio(key)])),
        reading: [town, ...moreFiles].map((file) => ({
            file: basename(file),
            inspect_ms: processMs(towntour, "inspect", file),
            ogr2ogr_ms: processMs("ogr2ogr", "-f", "GPKG", join(scratch, "out.gpkg"), file),
        })),
        rounds,
    }, null, 2));
} finally {
    rmSync(scratch, { recursive: true });
}
