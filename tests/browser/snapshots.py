"""JavaScript for the snapshot's tests, which all three engines run."""

from tests.browser.arcade import module_of

IS_MADE = "performance.getEntriesByName('snapshot-made').length > 0"
HAS_FAILED = "performance.getEntriesByName('snapshot-failed').length > 0"
WAS_USED = "performance.getEntriesByName('from-snapshot').length > 0"
NAMES = "caches.keys().then((names) => names.filter((name) => name.includes(':start-')))"


def on_the_cache(statements):
    """An expression that runs statements which may use `name`, `cache`, `at` and `read`."""
    return f"""(async () => {{
        const [name] = await {NAMES};
        const cache = await caches.open(name);
        const at = (part) => `${{name.split(":").at(-1)}}/${{part}}`;
        const read = async (part) => new Uint8Array(await (await cache.match(part)).arrayBuffer());
        {statements}
    }})()"""


HARMS = {
    "missing": on_the_cache("await caches.delete(name);"),
    "without a part": on_the_cache("await cache.delete(at('stdlib'));"),
    "with damaged code": on_the_cache("""
        const headers = { "Content-Type": "application/wasm" };
        const cut = (await read(at("wasm"))).slice(0, -9);
        await cache.put(at("wasm"), new Response(cut, { headers }));"""),
    "damaged": on_the_cache("""
        const memory = await read(at("memory"));
        memory[memory.length >> 1] ^= 1;
        await cache.put(at("memory"), new Response(memory));"""),
    "stale": on_the_cache("""
        const other = await caches.open(name.replace(/[0-9a-f]{16}$/, "0".repeat(16)));
        for (const key of await cache.keys()) await other.put(key, await cache.match(key));
        await caches.delete(name);"""),
    "without its files": on_the_cache("""
        const hashes = await (await cache.match(at("manifest"))).json();
        const files = new Uint8Array(512);
        hashes.files = new Uint8Array(await crypto.subtle.digest("SHA-256", files)).join();
        await cache.put(at("files"), new Response(files));
        await cache.put(at("manifest"), new Response(JSON.stringify(hashes)));"""),
    "refused by Pyodide": on_the_cache("""
        const memory = await read(at("memory"));
        memory[0] ^= 1;
        const hashes = await (await cache.match(at("manifest"))).json();
        hashes.memory = new Uint8Array(await crypto.subtle.digest("SHA-256", memory)).join();
        await cache.put(at("memory"), new Response(memory));
        await cache.put(at("manifest"), new Response(JSON.stringify(hashes)));"""),
}

# Keeps a sound snapshot aside, since making one takes seconds.
SET_ASIDE = on_the_cache("""
    const spare = await caches.open("spare");
    for (const key of await cache.keys()) await spare.put(key, await cache.match(key));
    await spare.put("/name", new Response(name));""")
PUT_BACK = f"""(async () => {{
    for (const name of await {NAMES}) await caches.delete(name);
    const spare = await caches.open("spare");
    const cache = await caches.open(await (await spare.match("/name")).text());
    for (const key of await spare.keys()) await cache.put(key, await spare.match(key));
}})()"""


def over_quota():
    """Storage fills up half-way through the page's own code for keeping a snapshot."""
    return f"""(async () => {{
        const build = JSON.parse(document.getElementById("build").textContent);
        const {{ keepSnapshot, placeOf }} = await {module_of("snapshot.js")};
        const {{ put }} = Cache.prototype;
        Cache.prototype.put = function (key, response) {{
            const full = new DOMException("full", "QuotaExceededError");
            return key.endsWith("memory") ? Promise.reject(full) : put.call(this, key, response);
        }};
        const parts = {{ wasm: new Uint8Array(9), memory: new Uint8Array(9) }};
        return keepSnapshot(placeOf(build), parts).catch((error) => error.name);
    }})()"""


def holds(text):
    return on_the_cache(f"""
        const latin = new TextDecoder("latin1");
        const parts = await Promise.all((await cache.keys()).map(read));
        return parts.some((part) => latin.decode(part).includes("{text}"));""")
