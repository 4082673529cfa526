"""The built client uses nothing of note that came after Safari 16.4, unless it asks first."""

import re

TOO_NEW = {
    "css": r"light-dark\(|[^a-z-](?:round|mod|rem)\(|&|@starting-style|@scope|\(from |:safe ",
    "js": r"light-dark\(|\.groupBy\(|withResolvers|fromAsync|checkVisibility|showPopover"
    r"|AbortSignal\.any|URL\.(?:canParse|parse)|startViewTransition|\.(?:union|isSubsetOf)\(",
}


def test_the_build_has_lowered_all_that_is_too_new(server):
    waiting, read = ["/"], {}
    while waiting:
        path = waiting.pop()
        read[path] = server.http.get(path).raise_for_status().text
        named = re.findall(r"[\w-]+-[\w-]{8}\.(?:js|css)", read[path])
        waiting += {f"/assets/{name}" for name in named} - {*read, *waiting}
    assert sum("kingsburg" in path for path in read) == 2
    del read["/"]
    for path, text in read.items():
        assert re.findall(TOO_NEW[path.rpartition(".")[2]], text) == [], path
