/**
 * Lays out the static site. Usage: node make-site.js ENGINE.js LICENCES SITE
 * ENGINE.js is the game as Emscripten links it, and LICENCES a folder of the libraries' licences.
 */
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

const HERE = path.dirname(fileURLToPath(import.meta.url));
const ROOT = path.join(HERE, "../..");
const NIGHT_SKY = "#120a20";

/** What the loading screen borrows from the title. */
const COVER = /^(font\/BluePlate|art\/screens\/(title|logo)|art\/surround\/diner\/(above|below|town_\w+))\./;

/** What is not shipped, and the languages that have a pack each. */
const APART = /^(source|text\/(?!en\/)[^/]*)\//;

/** Art that neither the title nor Options uses, and whose rig is read only to draw it. */
const SECOND = new RegExp(
  "^art/(lanes|story|badges|shelf|spices|match|screens/(shop|map_\\d)|gadgets/(?!egg_timer)" +
    "|icons/(?!jukebox|shotgun|zombie_flowers))",
);

/**
 * What the game can do without until it comes, in order. The first pattern that fits a file takes it.
 * @type {[string, RegExp][]}
 */
const LATER = [
  ["sounds", /^sounds\/[^/]*$/],
  ["menu", /^music\/menu/],
  ["scenery", /^art\/surround\/(?!diner\/(town|above|below|left_far))[^/]*\//],
  ["voices", /^sounds\//],
  ["story", /^music\/(story|win|lose)/],
  ["play", /^music\/play_a/],
  ["shop", /^music\/shop/],
  ["music", /^music\//],
];

/** @typedef {Map<string, Buffer | string>} Folder the contents of files, by their paths */

/** @param {(Buffer | string)[]} parts */
function hashOf(parts) {
  return parts.reduce((hash, part) => hash.update(part), createHash("sha256")).digest("hex").slice(0, 12);
}

/** @param {string} folder @returns {Map<string, Buffer>} */
function readFolder(folder) {
  const names = fs.readdirSync(folder, { recursive: true }).map(String).sort();
  const files = names.filter((name) => fs.statSync(path.join(folder, name)).isFile());
  return new Map(files.map((name) => [name, fs.readFileSync(path.join(folder, name))]));
}

/** @param {string} template in this folder @param {Record<string, string>} values */
function fillIn(template, values) {
  const text = fs.readFileSync(path.join(HERE, template), "utf8");
  return text.replace(/{{(\w+)}}/g, (blank, name) => {
    if (!(name in values)) {
      throw new Error(`${template}: nothing to put in ${blank}`);
    }
    return values[name];
  });
}

/** For a blank between the quotes of a script's JSON.parse(""). @param {unknown} value */
function inQuotes(value) {
  return JSON.stringify(value).replaceAll('"', '\\"');
}

/** @param {string} text */
function escapeHtml(text) {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/**
 * Packs are compressed here, since a plain host may not. They are not called .gz, since some hosts
 * would then have the browser unpack them.
 * @param {Folder} site @param {string} name @param {[string, Buffer][]} files @returns {Pack}
 */
function addPack(site, name, files) {
  const bytes = gzipSync(Buffer.concat(files.map(([, contents]) => contents)), { level: 9 });
  const url = `packs/${name}-${hashOf([bytes])}.bin`;
  site.set(url, bytes);
  return { url, size: bytes.length, files: files.map(([file, contents]) => [file, contents.length]) };
}

/** @param {Folder} site @param {Map<string, Buffer>} assets */
function addAssets(site, assets) {
  const shipped = [...assets].filter(([name]) => !APART.test(name));
  /** @param {number} pack an index of LATER, or -1 */
  const filesOf = (pack) => shipped.filter(([name]) => LATER.findIndex(([, fit]) => fit.test(name)) === pack);
  return {
    cover: addPack(site, "cover", filesOf(-1).filter(([name]) => COVER.test(name))),
    first: addPack(site, "first", filesOf(-1).filter(([name]) => !COVER.test(name) && !SECOND.test(name))),
    second: addPack(site, "second", filesOf(-1).filter(([name]) => SECOND.test(name))),
    later: LATER.map(([name], pack) => addPack(site, name, filesOf(pack))),
  };
}

/**
 * The game's name and the page's words, with English for any that a language lacks.
 * @param {Map<string, Buffer>} assets @param {string} code @returns {Record<string, string>}
 */
function wordsOf(assets, code) {
  /** @param {string} file */
  const read = (file) => JSON.parse(String(assets.get(`text/${code}/${file}.json`) ?? "{}"));
  const own = Object.entries({ name: read("title").name, ...read("page") }).filter(([, text]) => text);
  return { ...(code === "en" ? {} : wordsOf(assets, "en")), ...Object.fromEntries(own) };
}

/** @param {Folder} site @param {Map<string, Buffer>} assets @returns {Release["languages"]} */
function addLanguages(site, assets) {
  /** @type {Release["languages"]} */
  const languages = {};
  for (const { code } of JSON.parse(String(assets.get("text/languages.json")))) {
    const files = [...assets].filter(([name]) => name.startsWith(`text/${code}/`) && name.endsWith(".json"));
    if (files.length > 0) {
      languages[code] = {
        pack: code === "en" ? undefined : addPack(site, `text-${code}`, files),
        manifest: `manifest-${code}.webmanifest`,
        words: wordsOf(assets, code),
      };
    }
  }
  return languages;
}

/** @param {Buffer} icon @returns {[string, Buffer][]} */
function drawIcons(icon) {
  /** @param {string} flags */
  const draw = (flags) => execFileSync("rsvg-convert", flags.split(" "), { input: icon });
  // A phone cuts its own shape out of the padded one.
  const padding = `--page-width 512 --page-height 512 --left 76 --top 76 -b ${NIGHT_SKY}`;
  return [
    ["icon-192.png", draw("-w 192 -h 192")],
    ["icon-512.png", draw("-w 512 -h 512")],
    ["icon-padded.png", draw(`-w 360 -h 360 ${padding}`)],
  ];
}

/** @param {string} folder */
function joinLicences(folder) {
  const own = fs.readFileSync(path.join(ROOT, "LICENSE"), "utf8");
  const others = [...readFolder(folder)].map(([name, text]) => `==== ${path.parse(name).name} ====\n\n${text}`);
  return `\ufeff${[own, ...others].join("\n\n")}`; // the mark, since a plain host names no encoding
}

/** The scripts and pictures, in a folder that is named after them all. @param {Folder} site @param {Folder} files */
function addPage(site, files) {
  const page = `page-${hashOf([...files].flat())}`;
  files.forEach((contents, name) => site.set(`${page}/${name}`, contents));
  return page;
}

/**
 * Every language's has the same start_url, so a browser takes them for one app.
 * @param {string} page @param {string} lang @param {Record<string, string>} words
 */
function manifestOf(page, lang, { name, description }) {
  const icons = [
    { src: `${page}/icon-192.png`, sizes: "192x192", type: "image/png" },
    { src: `${page}/icon-512.png`, sizes: "512x512", type: "image/png" },
    { src: `${page}/icon-padded.png`, sizes: "512x512", type: "image/png", purpose: "maskable" },
  ];
  const look = { display: "standalone", background_color: NIGHT_SKY, theme_color: NIGHT_SKY };
  return JSON.stringify({ lang, name, description, start_url: ".", categories: ["games"], ...look, icons });
}

/** Without a script there is no telling which is the player's. @param {Release["languages"]} languages */
function noScriptInEach(languages) {
  return Object.entries(languages)
    .map(([code, { words }]) => `<p lang="${code}">${escapeHtml(words.no_script)}</p>`)
    .join("");
}

/** @param {Folder} site @param {string} page @param {Release} release */
function addIndex(site, page, release) {
  const words = Object.entries(release.words).map(([key, text]) => [key, escapeHtml(text)]);
  const scripts = [...site.keys()].filter((file) => file.endsWith(".js"));
  const forTitle = [release.cover, release.glue, release.engine, release.first];
  const values = {
    ...Object.fromEntries(words),
    page,
    manifest: release.languages.en.manifest,
    no_script: noScriptInEach(release.languages),
    speak: fillIn("speak.js", {}),
    head_start: fillIn("head-start.js", { urls: inQuotes(forTitle.map((pack) => pack.url)) }),
    style: fillIn("style.css", {}),
    preloads: scripts.map((file) => `<link rel="modulepreload" href="${file}">`).join("\n"),
    release: JSON.stringify(release).replaceAll("<", "\\u003c"),
  };
  const version = hashOf([fillIn("index.html", { ...values, version: "" })]);
  const optional = release.later.map((pack) => pack.url);
  const needed = [...site.keys()].filter((file) => !optional.includes(file));
  site.set("index.html", fillIn("index.html", { ...values, version }));
  site.set("worker.js", fillIn("worker.js", { site: inQuotes({ version, needed, optional }) }));
  for (const [code, language] of Object.entries(release.languages)) {
    site.set(language.manifest, manifestOf(page, code, language.words));
  }
}

/**
 * @param {string} engine @param {string} licences
 * @param {Map<string, Buffer>} assets @returns {Folder}
 */
export function makeSite(engine, licences, assets = readAssets()) {
  /** @type {Folder} */
  const site = new Map();
  const icon = /** @type {Buffer} */ (assets.get("art/screens/icon.svg"));
  /** @type {Folder} */
  const files = new Map([...readFolder(path.join(HERE, "page"))].filter(([name]) => name.endsWith(".js")));
  drawIcons(icon).forEach(([name, picture]) => files.set(name, picture));
  files.set("icon.svg", icon).set("licences.txt", joinLicences(licences));
  const page = addPage(site, files);
  addIndex(site, page, {
    glue: addPack(site, "glue", [["engine.js", fs.readFileSync(engine)]]),
    engine: addPack(site, "engine", [["engine.wasm", fs.readFileSync(engine.replace(/js$/, "wasm"))]]),
    ...addAssets(site, assets),
    languages: addLanguages(site, assets),
    words: wordsOf(assets, "en"),
  });
  return site;
}

export function readAssets() {
  return readFolder(path.join(ROOT, "assets"));
}

/** @param {Folder} site @param {string} folder which is emptied first */
function writeSite(site, folder) {
  fs.rmSync(folder, { recursive: true, force: true });
  for (const [name, contents] of site) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), contents);
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const [engine, licences, folder] = process.argv.slice(2);
  writeSite(makeSite(engine, licences), folder);
}
