"""The built client needs nothing that the oldest browsers we promise lack, going by MDN's data."""

import json
import re
from functools import cache
from pathlib import Path

import pytest

WEB = Path(__file__).parents[2] / "web"
OLDEST = {"chrome": 111, "edge": 111, "firefox": 121, "safari": 16.4, "safari_ios": 16.4}
OPTIONAL = {
    *("text-wrap", "scrollbar-width", "overflow-anchor", "cursor", "-webkit-tap-highlight-color"),
    *("highlight", "Highlight"),
}
"""Finishing touches. Without them a page works the same, and the script asks before it uses one."""
UNNAMED = {
    "css": r"&|\(from |:safe ",
    "js": r"light-dark\(|checkVisibility|showPopover|startViewTransition"
    r"|\.(?:union|isSubsetOf)\(",
}
"""What cannot be looked up by name: syntax, and members of objects whose type is not written."""


@cache
def compat_data():
    return json.loads((WEB / "node_modules/@mdn/browser-compat-data/data.json").read_bytes())


def lacking(feature, prefixed=False):
    """Whether one of the oldest browsers lacks it. Of an unknown name, nothing is said."""

    def has(statement, version):
        added, removed = statement["version_added"], statement.get("version_removed")
        if added in (False, "preview") or {"flags", "alternative_name"} & set(statement):
            return False
        if "prefix" in statement and not prefixed:
            return False
        since = float(added.lstrip("≤").removesuffix(".0"))
        return since <= version and (removed in (None, "preview") or float(removed) > version)

    support = (feature or {}).get("__compat", {}).get("support", {})
    return any(
        not any(has(each, version) for each in (told if isinstance(told, list) else [told]))
        for browser, version in OLDEST.items()
        if (told := support.get(browser))
    )


def too_new_in_css(text):
    css = compat_data()["css"]
    types = css["types"]
    functions = types | types["color"] | types["easing-function"] | types["basic-shape"]
    for name, value in re.findall(r"[{;]([\w-]+):([^;{}]*)(?=[;}])", text):
        known = css["properties"].get(name, {})
        if lacking(known, prefixed=f"-webkit-{name}:" in text):
            yield name
        elif name not in OPTIONAL and lacking(known.get(value)):
            yield f"{name}: {value}"
        yield from (f for f in re.findall(r"([\w-]+)\(", value) if lacking(functions.get(f)))
        yield from (u for u in re.findall(r"\d([a-z]+)", value) if lacking(types["length"].get(u)))
    for prelude in re.findall(r"([^{};]+)\{", text):
        yield from (r for r in re.findall(r"@([\w-]+)", prelude) if lacking(css["at-rules"].get(r)))
        pseudos = re.findall(r":([a-z][\w-]*)", prelude)
        yield from (pseudo for pseudo in pseudos if lacking(css["selectors"].get(pseudo)))


def too_new_in_js(text):
    builtins, api = compat_data()["javascript"]["builtins"], compat_data()["api"]
    for owner, member in re.findall(r"\b([A-Z]\w+)\.(\w+)\(", text):
        if lacking(
            builtins.get(owner, {}).get(member) or api.get(owner, {}).get(f"{member}_static")
        ):
            yield f"{owner}.{member}"
    for made in re.findall(r"\bnew ([A-Z]\w{2,})", text):
        if lacking(builtins.get(made) or api.get(made)):
            yield made


def too_new(kind, text):
    found = {"css": too_new_in_css, "js": too_new_in_js}[kind](text)
    return sorted({*found, *re.findall(UNNAMED[kind], text)} - OPTIONAL)


@pytest.mark.parametrize(
    ("kind", "text", "named"),
    [
        ("css", "a{margin:0;zoom:.5}", "zoom"),
        ("css", "a{color:light-dark(red,blue)}", "light-dark"),
        ("css", "a{width:round(1px,2px)}", "round"),
        ("css", "a{width:2rcap}", "rcap"),
        ("css", "a{backdrop-filter:none}", "backdrop-filter"),
        ("css", "a{align-self:anchor-center}", "align-self: anchor-center"),
        ("css", "a:popover-open{top:0}", "popover-open"),
        ("css", "@starting-style{a{top:0}}", "starting-style"),
        ("js", "Object.groupBy(a,b)", "Object.groupBy"),
        ("js", "AbortSignal.any([])", "AbortSignal.any"),
        ("js", "new CloseWatcher", "CloseWatcher"),
    ],
)
def test_what_is_too_new_is_found(kind, text, named):
    assert too_new(kind, text) == [named]


def test_the_build_has_lowered_all_that_is_too_new(server):
    waiting, read = ["/"], {}
    while waiting:
        path = waiting.pop()
        read[path] = server.http.get(path).raise_for_status().text
        named = re.findall(r"[\w-]+-[\w-]{8}\.(?:js|css)", read[path])
        waiting += {f"/assets/{name}" for name in named} - {*read, *waiting}
    assert sum("kingsburg" in path for path in read) == 2
    del read["/"]
    found = {path: too_new(path.rpartition(".")[2], text) for path, text in read.items()}
    assert {path: names for path, names in found.items() if names} == {}
