// Says who sent a link and what it claims, while Python loads. It is written into the page.
// Python reads the link again and replays it. docs/replays.md gives the format.

const hall = /** @type {HTMLElement} */ (document.getElementById("loading"));
const cabinets = [...hall.getElementsByTagName("nav")[0].querySelectorAll("a")];

// As in games/core/links/codec.py.
const LONGEST_INITIALS = 3;
const MOST_SCORE = 1e12;
const LONGEST_NAME = 27;

/** @typedef {Record<string, unknown>} Claim The link's fields, none of which is trusted. */

/** @param {string} text */
function checksum(text) {
  let crc = -1;
  for (const byte of new TextEncoder().encode(text)) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return (~crc >>> 0).toString(16).padStart(8, "0");
}

/**
 * Percent-decoded twice, since a redirect may encode it again, and without white space.
 * @param {string} text
 */
function tidied(text) {
  /** @param {string} coded */
  const decoded = (coded) =>
    coded.replace(/%([\da-f]{2})/gi, (_, hex) => String.fromCharCode(parseInt(hex, 16)));
  return decoded(decoded(text)).replace(/\s/g, "");
}

/**
 * The header of a whole link, and the bytes after it.
 * @param {string} text
 * @param {string} kind
 * @param {number} version
 */
function unseal(text, kind, version) {
  const head = new RegExp(`^${kind}${version}-(\\d+)-(.*)`);
  const [, length, rest] = text.replace(/[^\w-]/g, "").match(head) ?? [];
  const body = rest?.slice(0, Number(length));
  if (!body || !rest.startsWith(checksum(`${version}-${body}`), body.length)) {
    throw new Error("The link is damaged, or of another version.");
  }
  const contents = atob(body.replaceAll("-", "+").replaceAll("_", "/"));
  const [line] = contents.split("\n", 1);
  return { header: JSON.parse(line), packed: contents.slice(line.length + 1) };
}

/**
 * @param {string} text
 * @returns {Claim}
 */
function readRun(text) {
  const [game, mode, , , , fields] = unseal(text, "run", 2).header;
  return { ...fields, game, mode, packed: undefined, call: "Race the run!" };
}

/**
 * @param {string} text
 * @returns {Claim}
 */
function readLevel(text) {
  const { header, packed } = unseal(text, "level", 1);
  const [game, mode, , fields] = header;
  const call = "score" in fields ? "Can you beat it?" : "Can you clear it?";
  return { ...fields, game, mode, packed, call };
}

/**
 * The name that a Workshop level gives in its second line. No more than the start is unpacked.
 * @param {string} packed
 */
async function nameIn(packed) {
  const start = Uint8Array.from(packed.slice(0, 2000), (byte) => byte.charCodeAt(0));
  const unpacker = new DecompressionStream("deflate-raw");
  unpacker.writable.getWriter().write(start).catch(() => {});
  const { value } = await unpacker.readable.getReader().read();
  return new TextDecoder().decode(value).match(/^format: .*\nname: (.*)/)?.[1] ?? "";
}

/**
 * @param {string} text
 * @returns {Claim | undefined}
 */
function readChallenge(text) {
  const head = /^challenge=(\d+)-([\da-f]{8})&(.*)/;
  const [, length, check, rest] = text.replace(/&(amp;)+/g, "&").match(head) ?? [];
  const body = rest?.slice(0, Number(length));
  if (!body || checksum(body) !== check) return;
  const fields = Object.fromEntries(new URLSearchParams(body));
  const [score, speed] = [Number(fields.beat), Number(fields.speed)];
  return { mode: "classic", ...fields, score, speed, packed: undefined, call: "Can you beat it?" };
}

function readLink() {
  const text = tidied(location.hash.slice(1));
  try {
    if (text.startsWith("level=")) return readLevel(text);
    return text.startsWith("run=") ? readRun(text) : readChallenge(text);
  } catch {
    return undefined; // The arcade will say what is wrong with it.
  }
}

/** @type {(part: string, ...content: (string | Node)[]) => void} */
const fill = (part, ...content) =>
  document.getElementById(`arrival-${part}`)?.replaceChildren(...content);

/** @param {string} character */
function figure(character) {
  const span = Object.assign(document.createElement("span"), { textContent: character });
  span.style.setProperty("--place", String("0123456789,".indexOf(character)));
  span.classList.toggle("comma", character === ",");
  return span;
}

/**
 * @param {unknown} name
 * @param {string} packed
 */
async function showLevelName(name, packed) {
  const link = location.hash;
  const given = typeof name === "string" ? name : await nameIn(packed).catch(() => "");
  const shown = [...given].slice(0, LONGEST_NAME).join("").replace(/\p{C}/gu, "").trim();
  if (shown && location.hash === link) fill("who", shown);
}

function greet() {
  const { game, mode, by, score, speed, practice, bot, call, name, packed } = readLink() ?? {};
  const cabinet = cabinets.find(({ dataset }) => dataset.game === game);
  const modeName = cabinet?.dataset.modes?.split(" ").find((name) => name === mode);
  hall.dataset.sent = (modeName && cabinet?.dataset.game) ?? "";
  hall.classList.toggle("arriving", Boolean(modeName));
  if (!cabinet || !modeName) return;

  const letters = typeof by === "string" ? [...by].slice(0, LONGEST_INITIALS).join("") : "";
  const who = letters.replace(/\p{C}/gu, "").trim() || "A friend";
  const hasScore = Number.isInteger(score) && Number(score) >= 0 && Number(score) < MOST_SCORE;
  const figures = hasScore ? [...Number(score).toLocaleString("en")] : [];
  const slow = Number.isInteger(speed) && speed !== 100 ? ` at ${speed}% speed` : "";
  const marks = `${slow}${practice ? ", in practice" : ""}${bot ? ", played by a bot" : ""}`;
  const title = `${cabinet.getAttribute("aria-label")} ${modeName[0].toUpperCase()}`;
  const isLevel = typeof packed === "string";
  hall.classList.toggle("with-level", isLevel);
  if (isLevel) {
    fill("who", "A level");
    fill("deed", hasScore ? "has a score to beat" : "is waiting for you");
    showLevelName(name, packed);
  } else {
    fill("who", who);
    fill("deed", hasScore ? "says they scored" : "sent you a run");
  }
  fill("score", ...figures.map(figure));
  fill("game", `in ${title}${modeName.slice(1)}${marks}`);
  fill("call", String(call));
  hall.style.setProperty("--figure-count", String(figures.length));
}

addEventListener("popstate", greet);
greet();
