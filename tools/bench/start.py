"""A cold start, beside that of a bare page with the same Pyodide as published."""

import shutil
import tempfile
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser

from games.site.node import find_package
from tools.bench.lab import Figure, cold_page, serving

ROUNDS = 5
BARE_PAGE = """<!doctype html><script type="module">
import { loadPyodide } from "./pyodide.mjs";
(await loadPyodide()).runPython("1 + 1");
performance.mark("first-frame");
</script>"""
MEASURE = """() => {
    const [mark] = performance.getEntriesByName("first-frame");
    if (!mark) return null;
    const files = ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type));
    const early = files.filter((file) => file.startTime < mark.startTime);
    return {
        start: mark.startTime,
        bytes: early.reduce((sum, file) => sum + file.encodedBodySize, 0),
        paint: performance.getEntriesByName("first-contentful-paint")[0]?.startTime ?? 0,
    };
}"""


def _visit(browser: Browser, url: str) -> dict[str, float]:
    with cold_page(browser) as page:
        page.goto(url, wait_until="commit")
        times: dict[str, float] = page.wait_for_function(MEASURE, polling=500).json_value()
        return times


def measure(browser: Browser, site_url: str) -> list[Figure]:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(shutil.copytree(find_package("pyodide"), Path(scratch) / "bare"))
        (folder / "index.html").write_text(BARE_PAGE, encoding="utf-8")
        with serving(folder) as bare_url:
            # The first round only lets the servers compress their files.
            _, *rounds = (
                (_visit(browser, site_url), _visit(browser, bare_url)) for _ in range(ROUNDS + 1)
            )
    ours, bare = (
        {key: median(visit[key] for visit in visits) for key in visits[0]}
        for visits in zip(*rounds, strict=True)
    )
    ratio = ours["start"] / bare["start"]
    starts = f"{ratio:.2f}× ({ours['start'] / 1000:.2f} s against {bare['start'] / 1000:.2f} s)"
    weights = f"{ours['bytes'] / 1e6:.2f} MB (bare page {bare['bytes'] / 1e6:.2f} MB)"
    return [
        Figure("First frame, cold, against the bare page", "0.5×", starts, ratio <= 0.5),
        Figure("Bytes before the first frame", "3.4 MB", weights, ours["bytes"] <= 3.4e6),
        Figure(
            "The five games show", "0.3 s", f"{ours['paint'] / 1000:.2f} s", ours["paint"] <= 300
        ),
    ]
